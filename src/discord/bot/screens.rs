//! Drawing private screens again when their match or their day changes.
//!
//! A redraw takes its place among the taps on its screen, so neither can land on top of a later one.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use super::Bot;
use crate::discord::connection::{LONGEST_SHORT_WAIT, clock};
use crate::discord::outgoing::{EditToken, OpenScreen, Redrawn};
use crate::engine::{Change, Seen};
use crate::ids::MessageId;
use crate::language::Language;
use crate::ui::{Composer, Dialect, Screen};
use crate::vocabulary::Context;

/// Changes that come this close together are shown by one edit.
const MERGE_WAIT: Duration = Duration::from_millis(150);

/// With this gap between two edits, a token makes at most 5 requests in 2 seconds, its first answer included.
const REDRAW_GAP: Duration = Duration::from_millis(600);

/// A redraw is given up after this long, because the player's taps wait behind it.
const LONGEST_REDRAW: Duration = Duration::from_secs(5);

/// After this many redraws in a row with no clear answer from Discord, a screen changes only when its player taps.
const MOST_FAILURES: usize = 3;

impl Bot {
    pub async fn keep_screens_up(self: &Arc<Self>, mut changes: mpsc::UnboundedReceiver<Change>) {
        while let Some(change) = changes.recv().await {
            for message in self.screens.note_change(change) {
                self.begin_redrawing(message);
            }
        }
    }

    /// Notes that the token's message now shows `seen`, in answer to a request that came at `asked_at`. The player's
    /// other screen of the same match or day is closed.
    pub(super) fn note_screen(
        self: &Arc<Self>,
        context: Arc<Context>,
        asked_at: Instant,
        token: EditToken,
        seen: &Seen,
        language: Language,
    ) {
        let message = token.message;
        let screen = seen.live().map(|live| OpenScreen::new(context, asked_at, token, live.clone(), seen.clone()));
        let after = self.screens.note_answer(message, asked_at, screen);
        if after.is_outdated {
            self.begin_redrawing(message);
        }
        if let Some((older, screen)) = after.replaced {
            self.tasks.spawn(Arc::clone(self).close_screen(older, screen, language));
        }
    }

    fn begin_redrawing(self: &Arc<Self>, message: MessageId) {
        if self.screens.begin_redrawing(message) {
            self.tasks.spawn(Arc::clone(self).redraw_while_outdated(message));
        }
    }

    async fn redraw_while_outdated(self: Arc<Self>, message: MessageId) {
        let mut failures = 0;
        while let Some(screen) = self.screens.outdated_or_finish(message) {
            if failures >= MOST_FAILURES {
                self.screens.stop_following(message);
                continue;
            }
            let Some(time) = self.time_for_edit(&screen) else {
                self.screens.stop_following(message);
                continue;
            };
            sleep_until(time).await;
            let mut turn = self.redraws.next(message);
            turn.wait_for_earlier_ones().await;
            let Some(screen) = self.screens.take_for_redraw(message) else { continue };
            match Box::pin(self.redraw(message, screen)).await {
                Redrawn::Done => failures = 0,
                Redrawn::Refused => self.screens.stop_following(message),
                Redrawn::Unknown => {
                    failures += 1;
                    // The edit may still land on top of a waiting tap's answer, so the screen is drawn again after those.
                    drop(turn);
                    self.redraws.next(message).wait_for_earlier_ones().await;
                    self.screens.update(message, |screen| {
                        screen.shown = None;
                        screen.drawn_at = Instant::now();
                        screen.is_outdated = true;
                    });
                }
            }
        }
    }

    /// Gives the earliest time for the screen's next edit, or `None` if its token has lapsed or is under a long rate
    /// limit.
    fn time_for_edit(&self, screen: &OpenScreen) -> Option<Instant> {
        let soonest = (Instant::now() + MERGE_WAIT).max(screen.drawn_at + REDRAW_GAP);
        let time = match self.delivery.token_held_until(&screen.token) {
            Some(until) => until.max(soonest),
            None => soonest,
        };
        let is_soon_enough = time < Instant::now() + LONGEST_SHORT_WAIT;
        (screen.token.is_live() && is_soon_enough).then_some(time)
    }

    async fn redraw(self: &Arc<Self>, message: MessageId, screen: OpenScreen) -> Redrawn {
        let context = Arc::new(Context { now: clock::now(), ..Context::clone(&screen.context) });
        let asked_at = Instant::now();
        let asked = self.app.ask({
            let context = Arc::clone(&context);
            let live = screen.live.clone();
            move |app| app.redraw(&context, &live)
        });
        let Ok(Some((confidential, style))) = asked.await else { return Redrawn::Done };
        let seen = Seen::from(confidential);
        let composer = Composer::for_asker(style.own, &Dialect::Slash, style.words, &context);
        let new = seen.screen(&composer);

        let may_move = screen.is_pushed_away && seen.live().is_some_and(|live| !live.is_in_use());
        if may_move && let Some(token) = self.post_again(&screen, &new).await {
            self.note_screen(Arc::clone(&context), asked_at, token, &seen, style.own);
            return Redrawn::Done;
        }
        let is_same = screen.shown.as_ref().is_some_and(|shown| shown.screen(&composer) == new);
        if !is_same {
            let result = self.edit_screen(&screen, &new).await;
            if result != Redrawn::Done {
                return result;
            }
            self.screens.update(message, |screen| screen.drawn_at = Instant::now());
        }
        match seen.live().cloned() {
            Some(live) => self.screens.update(message, |screen| {
                screen.live = live;
                screen.shown = Some(seen);
            }),
            None => self.screens.stop_following(message),
        }
        Redrawn::Done
    }

    /// Posts the screen as a new message at the bottom of its channel. Gives `None` if Discord does not take it.
    async fn post_again(&self, old: &OpenScreen, new: &Screen) -> Option<EditToken> {
        timeout(LONGEST_REDRAW, self.delivery.post_privately_by(old.context.place, &old.token, new)).await.ok()?
    }

    async fn edit_screen(&self, old: &OpenScreen, new: &Screen) -> Redrawn {
        let edit = self.delivery.redraw_by(old.context.place, &old.token, new);
        timeout(LONGEST_REDRAW, edit).await.unwrap_or(Redrawn::Unknown)
    }

    /// Replaces an older screen with a note that it has moved, and tries only once. If its player presses it meanwhile,
    /// it becomes their latest screen again and stays open.
    async fn close_screen(self: Arc<Self>, message: MessageId, screen: OpenScreen, language: Language) {
        let Some(time) = self.time_for_edit(&screen) else { return };
        sleep_until(time).await;
        let mut turn = self.redraws.next(message);
        turn.wait_for_earlier_ones().await;
        if !self.screens.was_answered_after(message, screen.asked_at) {
            let closed = Composer::new(language, &Dialect::Slash, clock::now()).screen_has_moved();
            self.edit_screen(&screen, &closed).await;
        }
    }
}
