//! Each server's settings.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;

use crate::engine::Result;
use crate::ids::ServerId;
use crate::matches::Place;
use crate::preferences::ServerSettings;
use crate::store::Store;

/// The settings of every server that has any. An adapter holds a handle too, to know what to listen for.
#[derive(Clone)]
pub struct Servers(Arc<RwLock<HashMap<ServerId, Arc<ServerSettings>>>>);

impl Servers {
    pub fn new(all: HashMap<ServerId, ServerSettings>) -> Self {
        let all = all.into_iter().map(|(server, settings)| (server, Arc::new(settings)));
        Self(Arc::new(RwLock::new(all.collect())))
    }

    /// Gives a server's settings. A DM has no server, and gets the defaults.
    pub fn settings(&self, server: Option<ServerId>) -> Arc<ServerSettings> {
        let all = self.0.read();
        server.and_then(|server| all.get(&server).cloned()).unwrap_or_default()
    }

    pub fn find<T>(&self, wanted: impl Fn(ServerId, &ServerSettings) -> Option<T>) -> Option<T> {
        let all = self.0.read();
        all.iter().find_map(|(&server, settings)| wanted(server, settings))
    }

    /// Gives the chosen recap channel of each server whose recap could not be posted.
    pub fn with_failed_recaps(&self) -> Vec<Place> {
        let all = self.0.read();
        let failed = all.iter().filter(|(_, settings)| settings.recap.has_failed);
        failed
            .filter_map(|(&server, settings)| Some(Place::in_server(server, settings.recap.place.chosen()?)))
            .collect()
    }

    pub fn change(&self, store: &Store, server: ServerId, change: impl FnOnce(&mut ServerSettings)) -> Result<()> {
        let before = self.settings(Some(server));
        let mut after = ServerSettings::clone(&before);
        change(&mut after);
        if after != *before {
            store.save_settings(server, &before, &after)?;
            self.note_stored(server, after);
        }
        Ok(())
    }

    pub fn note_stored(&self, server: ServerId, settings: ServerSettings) {
        self.0.write().insert(server, Arc::new(settings));
    }

    pub fn note_purged(&self, server: ServerId) {
        self.0.write().remove(&server);
    }
}
