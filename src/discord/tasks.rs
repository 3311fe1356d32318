//! Work that a clean stop waits for.

use tokio::sync::watch;
use tokio::task::JoinHandle;

#[derive(Clone)]
pub struct Tasks(watch::Sender<()>);

impl Tasks {
    pub fn new() -> Self {
        Self(watch::Sender::new(()))
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl Future<Output = T> + Send + 'static) -> JoinHandle<T> {
        // Unboxed, the work would take up room twice in the task below.
        let (running, work) = (self.0.subscribe(), Box::pin(work));
        tokio::spawn(async move {
            let _running = running;
            work.await
        })
    }

    pub async fn finished(&self) {
        self.0.closed().await;
    }
}
