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
        let running = self.0.subscribe();
        tokio::spawn(async move {
            let _running = running;
            work.await
        })
    }

    pub async fn finished(&self) {
        self.0.closed().await;
    }
}
