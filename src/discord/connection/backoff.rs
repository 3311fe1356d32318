//! Waiting longer after each failure, and saying so.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::{sleep, sleep_until};

use super::{Error, RestError};

/// A wait that is longer than this is logged, with its cause and its end.
pub const LOGGED_WAIT: Duration = Duration::from_secs(5);

pub struct Backoff {
    first: Duration,
    longest: Duration,
    next: Duration,
}

impl Backoff {
    pub fn new(first: Duration, longest: Duration) -> Self {
        Self { first, longest, next: first }
    }

    /// Gives the next wait. Up to a quarter is added at random, so that requests that failed together are not repeated
    /// together.
    pub fn wait(&mut self) -> Duration {
        let wait = self.next;
        self.next = (2 * wait).min(self.longest);
        wait.mul_f64(rand::random_range(1.0..1.25))
    }

    pub fn reset(&mut self) {
        self.next = self.first;
    }
}

/// Describes a wait that begins now, as in "3600 s, until 2027-01-04 13:00:00 UTC".
pub fn describe_wait(wait: Duration) -> String {
    let end = Timestamp::now().checked_add(wait).unwrap_or(Timestamp::MAX);
    format!("{} s, until {}", wait.as_secs().max(1), end.strftime("%F %T UTC"))
}

/// Repeats a request that the bot cannot do without, and logs each failure. Only a refused token ends the tries.
pub async fn until_reached<T, F>(request: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(120));
    loop {
        match request().await {
            Ok(value) => return Ok(value),
            Err(RestError::TokenRefused) => return Err(Error::TokenRefused),
            // The limit was logged when it was met.
            Err(RestError::Limited(until)) => sleep_until(until).await,
            Err(error) => {
                let wait = backoff.wait();
                tracing::warn!("cannot reach Discord: {error}. Waiting {}", describe_wait(wait));
                sleep(wait).await;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_the_longest_with_a_little_added_at_random() {
        let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(5));
        let waits = [(); 5].map(|()| backoff.wait().as_secs_f64());
        for (wait, least) in waits.into_iter().zip([1.0, 2.0, 4.0, 5.0, 5.0]) {
            assert!((least..=least * 1.25).contains(&wait), "{waits:?}");
        }
        assert_ne!(waits[3], waits[4]);
        backoff.reset();
        assert_eq!(backoff.wait().as_secs(), 1);
    }
}
