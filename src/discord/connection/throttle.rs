//! Discord's limit of 50 requests a second for the whole bot, which serenity does not keep.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep, sleep_until};

/// A little under the limit, for `mastermind check` or a restart within the same second.
const PER_SECOND: usize = 45;

pub struct Throttle {
    slots: Arc<Semaphore>,
    paused_until: watch::Sender<Instant>,
}

impl Throttle {
    pub fn new() -> Self {
        Self { slots: Arc::new(Semaphore::new(PER_SECOND)), paused_until: watch::Sender::new(Instant::now()) }
    }

    /// After a global 429, serenity holds back only the request that met it.
    pub fn pause(&self, duration: Duration) {
        self.paused_until.send_modify(|until| *until = (*until).max(Instant::now() + duration));
    }

    /// A slot is taken until a second after its answer, so no delay on the way can bunch requests up.
    pub async fn run<T>(&self, request: impl Future<Output = T>) -> T {
        let slot = Arc::clone(&self.slots).acquire_owned().await;
        while let Some(until) = self.pause_end() {
            sleep_until(until).await;
        }
        let answer = request.await;
        tokio::spawn(async move {
            sleep(Duration::from_secs(1)).await;
            drop(slot);
        });
        answer
    }

    fn pause_end(&self) -> Option<Instant> {
        Some(*self.paused_until.borrow()).filter(|&until| until > Instant::now())
    }
}
