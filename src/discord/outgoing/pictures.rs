//! Drawing pictures off the network thread.

use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::picture::Picture;

/// In a rush a message goes without its picture, rather than too late.
const LONGEST_WAIT: Duration = Duration::from_millis(750);

/// One at a time, since each takes some megabytes while it is drawn.
static DRAWING: Semaphore = Semaphore::const_new(1);

/// `None` if too many are waiting to be drawn.
pub async fn png(picture: &Picture) -> Option<Vec<u8>> {
    let _drawing = timeout(LONGEST_WAIT, DRAWING.acquire()).await.ok()?;
    let picture = picture.clone();
    tokio::task::spawn_blocking(move || picture.png()).await.ok()?
}
