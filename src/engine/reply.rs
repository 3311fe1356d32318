//! What the app has to say.

use std::sync::Arc;

use super::LiveScreen;
use crate::ui::{Composer, Screen};

/// A screen that anyone may see. It is put into words once its reader's language is known.
#[derive(Clone)]
pub struct Reply {
    screen: Arc<dyn Fn(&Composer) -> Screen + Send + Sync>,
}

/// What only one player may see.
#[derive(Clone)]
pub struct Confidential {
    pub(super) reply: Reply,
    /// What a channel is shown in its place.
    pub(super) offer: Reply,
    /// What is needed to draw the screen again, or `None` for a screen that never changes by itself.
    pub live: Option<Box<LiveScreen>>,
}

impl Confidential {
    pub fn new(reply: Reply, offer: Reply) -> Self {
        Self { reply, offer, live: None }
    }

    pub fn screen(&self, ui: &Composer) -> Screen {
        self.reply.screen(ui)
    }

    pub fn kept_up(self, live: Option<LiveScreen>) -> Self {
        Self { live: live.map(Box::new), ..self }
    }
}

impl Reply {
    pub fn new(screen: impl Fn(&Composer) -> Screen + Send + Sync + 'static) -> Self {
        Self { screen: Arc::new(screen) }
    }

    pub fn screen(&self, ui: &Composer) -> Screen {
        (self.screen)(ui)
    }
}
