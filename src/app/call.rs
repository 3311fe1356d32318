//! What every handler may read.

use std::sync::Arc;

use jiff::Timestamp;

use super::Policy;
use crate::game::{Mode, Rules};
use crate::ids::PlayerId;
use crate::preferences::ServerSettings;
use crate::store::Store;
use crate::vocabulary::{Context, Options, RequestRefusal, Style};

/// One request's surroundings. Whatever a handler changes in memory, it is lent apart from this.
pub struct Call<'a> {
    pub context: &'a Context,
    pub store: &'a Store,
    pub policy: &'a Policy,
    /// Of the server that the request came from.
    pub settings: Arc<ServerSettings>,
    pub style: Style,
}

impl Call<'_> {
    pub fn asker(&self) -> PlayerId {
        self.context.player.id
    }

    pub fn now(&self) -> Timestamp {
        self.context.now
    }

    pub fn default_mode(&self) -> Mode {
        self.settings.mode.unwrap_or(self.policy.default_mode)
    }

    pub fn rules(&self, options: Options) -> Result<Rules, RequestRefusal> {
        Ok(options.rules(self.default_mode())?)
    }
}
