//! Keeping private screens up to date. An adapter remembers which are on show, and the app draws them again.

use super::App;
use crate::engine::{AppError, Call, Change, Confidential, Followed, LiveScreen, Reply, Result, Style};
use crate::features::{self, daily};
use crate::vocabulary::{Context, RequestRefusal};

impl App {
    /// Gives the changes since the last call. The adapter then redraws the private screens that they concern.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.parts.matches.changes.take_for_screens()
    }

    /// Draws the screen as its player would get it by asking now. `context` is the request that last drew it. After a
    /// fault this gives `None`, and the adapter leaves the screen as it is.
    pub fn redraw(&mut self, context: &Context, live: &LiveScreen) -> Option<(Confidential, Style)> {
        let mut call = Call { redrawn: Some(live), ..self.call(context) };
        let screen = match screen(&mut call, live.follows) {
            Ok(screen) => screen,
            Err(AppError::Refused(refusal)) => {
                let reply = Reply::new(move |ui| ui.refusal(&refusal));
                Confidential::new(reply.clone(), reply)
            }
            Err(fault) => {
                tracing::warn!("could not draw a screen again: {fault}");
                return None;
            }
        };
        Some((screen, call.style))
    }
}

fn screen(call: &mut Call, followed: Followed) -> Result<Confidential> {
    if call.settings.banned.contains(&call.asker()) {
        return Err(RequestRefusal::Banned.into());
    }
    match followed {
        Followed::Day(day) => daily::screen_now(call, day),
        Followed::Match(id) => {
            let played = call.reachable(id)?;
            features::screen(call, &played, None)
        }
    }
}
