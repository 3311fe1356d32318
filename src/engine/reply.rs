//! What the app has to say: facts, for `screen` to put into words.

use std::sync::Arc;

use crate::ids::MatchId;
use crate::ui::{Composer, Screen};
use crate::vocabulary::Endings;

/// What anyone may see.
#[derive(Clone)]
pub enum Reply {
    Worded(Arc<dyn Fn(&Composer) -> Screen + Send + Sync>),

    ConfirmEnd(Endings),
    /// For a private board, by a command that the channel sees.
    GaveUpOwnBoard(MatchId),
    CalledOff,
    KeptPlaying,
}

/// What only one player may see.
#[derive(Clone)]
pub struct Confidential {
    pub(super) reply: Reply,
    /// What a channel is shown in its place.
    pub(super) offer: Reply,
}

impl Confidential {
    pub fn new(reply: Reply, offer: Reply) -> Self {
        Self { reply, offer }
    }
}

impl Reply {
    pub fn new(screen: impl Fn(&Composer) -> Screen + Send + Sync + 'static) -> Self {
        Self::Worded(Arc::new(screen))
    }

    pub fn screen(&self, ui: &Composer) -> Screen {
        ui.compose(self)
    }
}
