//! Waiting longer after each failure.

use std::time::Duration;

use super::rest::RestError;
use crate::discord::Error;

pub struct Backoff {
    first: Duration,
    longest: Duration,
    next: Duration,
}

impl Backoff {
    pub fn new(first: Duration, longest: Duration) -> Self {
        Self { first, longest, next: first }
    }

    pub fn wait(&mut self) -> Duration {
        let wait = self.next;
        self.next = (2 * wait).min(self.longest);
        wait
    }

    pub fn reset(&mut self) {
        self.next = self.first;
    }
}

/// Repeats a request that the bot cannot do without, saying so each time, unless the token is refused.
pub async fn until_reached<T, F>(request: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, RestError>>,
{
    let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(120));
    loop {
        match request().await {
            Ok(value) => return Ok(value),
            Err(RestError::TokenRefused) => return Err(Error::TokenRefused),
            Err(error) => {
                let wait = backoff.wait();
                tracing::warn!("cannot reach Discord: {error}. Trying again in {} s", wait.as_secs());
                tokio::time::sleep(wait).await;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_the_longest() {
        let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(5));
        assert_eq!([(); 5].map(|()| backoff.wait().as_secs()), [1, 2, 4, 5, 5]);
        backoff.reset();
        assert_eq!(backoff.wait().as_secs(), 1);
    }
}
