//! Housekeeping: deleting the data of servers that removed the bot, and whatever has expired.

use jiff::{SignedDuration, Timestamp};

use super::people::PING_GAP;
use super::{App, Handled};
use crate::ids::ServerId;
use crate::language::Language;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const SERVER_GRACE_DAYS: i64 = 30;

impl App {
    pub fn server_present(&mut self, server: ServerId, locale: Language) {
        self.quietly(|app| {
            app.store.note_present(server)?;
            app.change_settings(server, |settings| settings.locale = locale)
        });
    }

    pub fn server_removed(&mut self, server: ServerId, now: Timestamp) {
        self.quietly(|app| Ok(app.store.note_removed(server, now)?));
    }

    /// Notices the servers that removed the bot while it was away.
    pub fn note_missing_servers(&mut self, is_gone: impl Fn(ServerId) -> bool, now: Timestamp) {
        self.quietly(|app| {
            let mut gone = app.store.servers()?.into_iter().filter(|&server| is_gone(server));
            Ok(gone.try_for_each(|server| app.store.note_removed(server, now))?)
        });
    }

    /// Does a little housekeeping, and says whether more is waiting.
    pub fn tidy(&mut self, now: Timestamp) -> bool {
        self.memory.drop_unused(now);
        self.drafts.drop_expired(now);
        self.shown_daily.retain(|_, ends_at| now < *ends_at);
        self.quietly(|app| {
            app.limit_deadlines(now)?;
            if !app.is_clock_trusted(now) {
                return Ok(false);
            }
            app.store.drop_old_upgrade_copies(now);
            app.store.limit_departures(now)?;
            app.close_lapsed_dailies(now)?;
            app.store.drop_expired(now, now - PING_GAP)?;
            let purged = app.store.purge_some(now - SignedDuration::from_hours(24 * SERVER_GRACE_DAYS))?;
            Ok(purged.inspect(|&server| app.servers.set(server, None)).is_some())
        })
    }

    /// Nobody is waiting for upkeep, and it comes round again, so a fault is only logged.
    pub(super) fn quietly<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> Handled<T>) -> T {
        work(self).unwrap_or_else(|fault| {
            tracing::warn!("upkeep failed. Database {}: {fault}", self.store.location().display());
            T::default()
        })
    }
}
