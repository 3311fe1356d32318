//! Discord's limit of 50 requests a second for the whole bot.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A little under the limit, for `mastermind check` or a restart within the same second.
const PER_SECOND: usize = 45;
const KEPT_FOR_QUIET: usize = 5;

pub struct Throttle {
    all: Arc<Semaphore>,
    /// A busy server's request needs one of these as well.
    for_busy: Arc<Semaphore>,
}

/// The right to one of a second's requests. Dropping it unused gives it back at once.
pub struct Permit {
    _held: [Option<OwnedSemaphorePermit>; 2],
}

impl Throttle {
    pub fn new() -> Self {
        let (all, for_busy) = (Semaphore::new(PER_SECOND), Semaphore::new(PER_SECOND - KEPT_FOR_QUIET));
        Self { all: Arc::new(all), for_busy: Arc::new(for_busy) }
    }

    pub async fn permit(&self, is_quiet: bool) -> Permit {
        let for_busy = if is_quiet { None } else { Arc::clone(&self.for_busy).acquire_owned().await.ok() };
        Permit { _held: [for_busy, Arc::clone(&self.all).acquire_owned().await.ok()] }
    }
}

impl Permit {
    /// Keeps it taken until a second after its answer, so that no delay on the way can bunch requests up.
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
    async fn a_quiet_server_passes_a_flood_which_is_still_served_in_order() {
        let (throttle, began) = (Throttle::new(), Instant::now());
        let seconds_waited = async |is_quiet| {
            throttle.permit(is_quiet).await.spend();
            began.elapsed().as_secs()
        };
        let flood = join_all((0..120).map(|_| seconds_waited(false)));
        let quiet = join_all((0..6).map(|_| seconds_waited(true)));
        let (flood, quiet) = tokio::join!(flood, quiet);
        assert_eq!(quiet, [0, 0, 0, 0, 0, 1]);
        assert_eq!(flood, [[0; 40], [1; 40], [2; 40]].concat());
    }
}
