//! What the app has to say.

use std::sync::{Arc, LazyLock};

use crate::ui::{Composer, Screen};

/// A screen that anyone may see. It is put into words once its reader's language is known.
#[derive(Clone)]
pub struct Reply {
    screen: Arc<dyn Fn(&Composer) -> Screen + Send + Sync>,
    /// Wording it would run this, so whoever has others to serve runs it on another thread first.
    pub search: Option<Arc<dyn Fn() + Send + Sync>>,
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
        Self { screen: Arc::new(screen), search: None }
    }

    /// Only for a notice that is handed out unasked.
    pub fn after_search<T: Send + Sync + 'static>(
        search: impl FnOnce() -> T + Send + 'static,
        screen: impl Fn(&Composer, &T) -> Screen + Send + Sync + 'static,
    ) -> Self {
        let found = Arc::new(LazyLock::new(search));
        let to_find = Arc::clone(&found);
        let search = move || {
            LazyLock::force(&to_find);
        };
        Self { search: Some(Arc::new(search)), ..Self::new(move |ui| screen(ui, &found)) }
    }

    pub fn screen(&self, ui: &Composer) -> Screen {
        (self.screen)(ui)
    }
}
