//! Drawing pictures off the network thread.

use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::picture::Picture;

/// After waiting this long for its turn, a message goes without its picture so that it is not late.
const LONGEST_WAIT: Duration = Duration::from_millis(750);

/// Pictures are drawn one at a time, since each takes some megabytes while it is drawn.
static DRAWING: Semaphore = Semaphore::const_new(1);

/// Draws the picture. Gives `None` if too many others are waiting to be drawn.
pub async fn png(picture: &Picture) -> Option<Vec<u8>> {
    let _drawing = timeout(LONGEST_WAIT, DRAWING.acquire()).await.ok()?;
    let picture = picture.clone();
    tokio::task::spawn_blocking(move || picture.png()).await.ok()?
}
