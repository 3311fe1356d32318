//! Discord's limit of 50 requests a second for the whole bot.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The bot stays a little under the limit, to leave room for `mastermind check` or a restart within the same second.
const PER_SECOND: usize = 45;

pub struct Throttle(Arc<Semaphore>);

/// The right to one of a second's requests. Dropping it unused gives it back at once.
pub struct Permit {
    _held: Option<OwnedSemaphorePermit>,
}

impl Throttle {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(PER_SECOND)))
    }

    pub async fn permit(&self) -> Permit {
        Permit { _held: Arc::clone(&self.0).acquire_owned().await.ok() }
    }
}

impl Permit {
    /// Keeps the permit for one more second after the request's answer, so that no delay on the way can bunch requests
    /// up.
    pub fn spend(self) {
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_secs(1)).await;
            drop(self);
        });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_flood_is_served_in_order_at_the_rate_of_the_limit() {
        let throttle = Throttle::new();
        let began = Instant::now();
        let seconds_waited = async |_| {
            throttle.permit().await.spend();
            began.elapsed().as_secs()
        };
        assert_eq!(join_all((0..135).map(seconds_waited)).await, [[0; 45], [1; 45], [2; 45]].concat());
    }
}
