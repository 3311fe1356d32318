//! Letting go: of players who ask, of servers that removed the bot, and of what has expired.

use jiff::{SignedDuration, Timestamp};

use super::challenge::PING_GAP;
use super::{App, Handled};
use crate::command::{Context, Reply};
use crate::ids::ServerId;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const SERVER_GRACE_DAYS: i64 = 30;

/// How long a game with no move stays in memory. The store has it either way.
const KEPT_IN_MEMORY: SignedDuration = SignedDuration::from_mins(10);

impl App {
    pub(super) fn forget(&mut self, context: &Context) -> Handled {
        self.store.forget(context.player.id, context.now)?;
        self.tables.clear();
        self.noted.clear();
        Ok(Reply::Forgotten)
    }

    pub fn server_present(&mut self, server: ServerId) {
        self.quietly(|app| Ok(app.store.note_present(server)?));
    }

    pub fn server_removed(&mut self, server: ServerId, now: Timestamp) {
        self.quietly(|app| Ok(app.store.note_removed(server, now)?));
    }

    /// Notices the servers that removed the bot while it was away.
    pub fn roll_call(&mut self, is_gone: impl Fn(ServerId) -> bool, now: Timestamp) {
        self.quietly(|app| {
            let mut gone = app.store.servers()?.into_iter().filter(|&server| is_gone(server));
            Ok(gone.try_for_each(|server| app.store.note_removed(server, now))?)
        });
    }

    /// Does a little housekeeping, and says whether more is waiting.
    pub fn tidy(&mut self, now: Timestamp) -> bool {
        self.noted.clear();
        self.tables.retain(|_, table| now.duration_since(table.last_move_at()) < KEPT_IN_MEMORY);
        self.quietly(|app| {
            app.close_lapsed_dailies(now)?;
            app.store.drop_expired(now, now - PING_GAP)?;
            Ok(app.store.purge_some(now - SignedDuration::from_hours(24 * SERVER_GRACE_DAYS))?)
        })
    }

    /// Nobody is waiting for upkeep, and it comes round again, so a fault is only logged.
    fn quietly<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> Handled<T>) -> T {
        work(self).unwrap_or_else(|fault| {
            tracing::warn!("upkeep failed. Database {}: {fault}", self.store.location().display());
            T::default()
        })
    }
}
