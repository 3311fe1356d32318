//! The application's own emoji, which the bot draws and uploads in the background.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Deserialize;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::{ApplicationId, EmojiId};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::discord::connection::{Rest, RestError, data_uri};
use crate::picture::Tile;

/// The emoji are listed again this often, because Discord does not refuse a text with a deleted emoji in it.
const LIST_EVERY: Duration = Duration::from_secs(30 * 60);
const LEAST_BETWEEN_DOUBTS: Duration = Duration::from_secs(60);

/// This pause leaves most of each second's requests to the players.
const BETWEEN_UPLOADS: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub struct EmojiSet(HashMap<Tile, (String, String)>);

impl EmojiSet {
    /// Gives the id and the name of the tile's emoji.
    pub fn get(&self, tile: Tile) -> Option<(&str, &str)> {
        self.0.get(&tile).map(|(id, name)| (id.as_str(), name.as_str()))
    }

    pub fn insert(&mut self, tile: Tile, id: EmojiId) {
        self.0.insert(tile, (id.to_string(), tile.name()));
    }
}

#[derive(Default)]
pub struct Emoji {
    uploaded: Mutex<Arc<EmojiSet>>,
    doubted: Notify,
}

#[derive(Deserialize)]
struct Described {
    id: EmojiId,
    name: String,
}

impl Emoji {
    /// Gives the emoji that are uploaded, or `None` while there are none.
    pub fn uploaded(&self) -> Option<Arc<EmojiSet>> {
        let set = Arc::clone(&self.uploaded.lock());
        if set.0.is_empty() { None } else { Some(set) }
    }

    /// Has the emoji listed again after Discord refused a message with some. The refusal may have another cause, so
    /// only a new list can tell.
    pub fn doubt(&self) {
        self.doubted.notify_one();
    }

    pub async fn keep_uploaded(self: Arc<Self>, rest: Arc<Rest>, application_id: ApplicationId) {
        let mut next_doubt = Instant::now();
        loop {
            match self.upload_missing(&rest, Route::Emojis { application_id }).await {
                Ok(0) => {}
                Ok(count) => tracing::info!("the boards' emoji are ready, with {count} newly uploaded"),
                Err(RestError::Limited(until)) => {
                    sleep_until(until).await;
                    continue;
                }
                Err(error) => {
                    tracing::info!("some boards are text for now, as an emoji could not be uploaded: {error}")
                }
            }
            if timeout(LIST_EVERY, self.doubted.notified()).await.is_ok() {
                sleep_until(next_doubt).await;
                next_doubt = Instant::now() + LEAST_BETWEEN_DOUBTS;
            }
        }
    }

    /// Uploads the emoji that Discord does not have, and gives how many those were.
    async fn upload_missing(&self, rest: &Rest, route: Route<'_>) -> Result<usize, RestError> {
        #[derive(Deserialize)]
        struct Listed {
            items: Vec<Described>,
        }

        let listed: Listed = rest.get(route).await?;
        let ids: HashMap<_, _> = listed.items.into_iter().map(|emoji| (emoji.name, emoji.id)).collect();
        let mut found = EmojiSet::default();
        let mut missing = Vec::new();
        for tile in Tile::all() {
            match ids.get(&tile.name()) {
                Some(&id) => found.insert(tile, id),
                None => missing.push(tile),
            }
        }
        *self.uploaded.lock() = Arc::new(found);
        for &tile in &missing {
            let Ok(Some(png)) = tokio::task::spawn_blocking(move || tile.png()).await else { continue };
            let body = serde_json::json!({"name": tile.name(), "image": data_uri(&png)});
            let request = Request::new(route, LightMethod::Post).body(Some(body.to_string().into_bytes()));
            let created: Described = rest.ask(&request).await?;
            Arc::make_mut(&mut self.uploaded.lock()).insert(tile, created.id);
            sleep(BETWEEN_UPLOADS).await;
        }
        Ok(missing.len())
    }
}
