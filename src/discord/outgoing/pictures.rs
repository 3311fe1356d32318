//! Drawing pictures off the network thread, for the places that take them.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

use crate::ids::{ChannelId, ServerId};
use crate::matches::Place;
use crate::picture::Picture;

/// A server may grant the permission in a way that the bot is not told of, so it asks again after this.
const ASK_AGAIN: Duration = Duration::from_secs(24 * 60 * 60);

/// In a rush a message goes without its picture, rather than too late.
const LONGEST_WAIT: Duration = Duration::from_millis(750);

pub struct Pictures {
    /// One at a time, since each takes some megabytes while it is drawn.
    drawing: Semaphore,
    denials: Mutex<HashMap<ServerId, Denial>>,
}

/// A server where the bot lacks Attach Files, except in the channels where it is known to have it.
struct Denial {
    since: Instant,
    except: HashSet<ChannelId>,
}

impl Pictures {
    pub fn new() -> Self {
        Self { drawing: Semaphore::new(1), denials: Mutex::default() }
    }

    /// `None` where the picture would be refused, or too many are waiting to be drawn.
    pub async fn png(&self, place: Place, picture: &Picture) -> Option<Vec<u8>> {
        if self.is_denied(place) {
            return None;
        }
        let (_drawing, picture) = (timeout(LONGEST_WAIT, self.drawing.acquire()).await.ok()?, picture.clone());
        tokio::task::spawn_blocking(move || picture.png()).await.ok()?
    }

    fn is_denied(&self, place: Place) -> bool {
        let applies = |denial: &Denial| denial.since.elapsed() < ASK_AGAIN && !denial.except.contains(&place.channel);
        place.server().is_some_and(|server| self.denials().get(&server).is_some_and(applies))
    }

    /// Each interaction says whether the bot may attach files there, and so does a refused upload.
    pub fn note_permission(&self, place: Place, may_attach: bool) {
        let (Some(server), mut denials) = (place.server(), self.denials()) else { return };
        if !may_attach {
            let denial = denials.entry(server).or_insert_with(|| {
                tracing::info!("server {server} gets no pictures until the bot has the Attach Files permission there");
                Denial { since: Instant::now(), except: HashSet::new() }
            });
            denial.since = Instant::now();
            denial.except.remove(&place.channel);
        } else if let Some(denial) = denials.get_mut(&server) {
            denial.except.insert(place.channel);
        }
    }

    pub fn forget_permissions(&self, server: ServerId) {
        self.denials().remove(&server);
    }

    fn denials(&self) -> MutexGuard<'_, HashMap<ServerId, Denial>> {
        self.denials.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
