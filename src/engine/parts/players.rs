//! What is kept in memory about players, so that a move need not ask the store.

use std::collections::{HashMap, HashSet};

use crate::engine::{Result, Style};
use crate::ids::{PlayerId, ServerId};
use crate::language::Language;
use crate::preferences::Prefs;
use crate::store::{self, Activity, Store};
use crate::vocabulary::Context;

const MOST_DM_LOCALES: usize = 10_000;

#[derive(Default)]
pub struct Players {
    saved_names: HashMap<(ServerId, PlayerId), String>,
    /// The server in which each player's latest move was saved to have been.
    last_played_in: HashMap<PlayerId, ServerId>,
    prefs: HashMap<PlayerId, Prefs>,
    /// The language of each player's latest interaction in their DM. A typed command does not carry one.
    dm_locales: HashMap<PlayerId, Language>,
    told_of_ban: HashSet<PlayerId>,
}

impl Players {
    /// Saves the player as a member of the server. Says whether this makes their dailies visible there for the first
    /// time. A fault does not fail the command, since the standings can wait for the next one.
    pub fn note_member(&mut self, store: &Store, context: &Context, activity: Activity) -> bool {
        let (Some(server), player) = (context.place.server(), &context.player) else { return false };
        let is_name_saved = self.saved_names.get(&(server, player.id)) == Some(&player.name);
        let is_new_place = activity == Activity::Played && self.last_played_in.get(&player.id) != Some(&server);
        if is_name_saved && !is_new_place {
            return false;
        }
        let is_newly_shown = match store.note_member(server, player, activity, context.now) {
            Ok(is_newly_shown) => is_newly_shown,
            Err(error) => {
                tracing::debug!("could not note a member: {error}");
                return false;
            }
        };
        self.saved_names.insert((server, player.id), player.name.clone());
        if is_new_place {
            self.last_played_in.insert(player.id, server);
        }
        is_newly_shown
    }

    pub fn prefs(&mut self, store: &Store, player: PlayerId) -> store::Result<Prefs> {
        if let Some(&prefs) = self.prefs.get(&player) {
            return Ok(prefs);
        }
        let stored = store.prefs(player)?;
        self.prefs.insert(player, stored);
        Ok(stored)
    }

    pub fn set_prefs(&mut self, store: &Store, player: PlayerId, prefs: Prefs) -> Result<()> {
        store.set_prefs(player, prefs)?;
        self.prefs.insert(player, prefs);
        Ok(())
    }

    /// Decides how the player's answers are worded. `channel` is the channel's language, which in a DM with the bot is
    /// only the fallback.
    pub fn style(&mut self, store: &Store, context: &Context, channel: Language) -> Style {
        let player = context.player.id;
        // If the preferences cannot be read, an answer in the usual style is better than none.
        let Prefs { words, language, .. } = store::or_logged(self.prefs(store, player)).unwrap_or_default();
        if !context.place.is_bot_dm() {
            return Style { words, own: language.or(context.locale).unwrap_or(channel), channel };
        }
        if let Some(locale) = context.locale {
            if self.dm_locales.len() >= MOST_DM_LOCALES {
                self.dm_locales.clear();
            }
            self.dm_locales.insert(player, locale);
        }
        let own = language.or(self.dm_locales.get(&player).copied()).unwrap_or(channel);
        Style { words, own, channel: own }
    }

    /// Notes that the player is told of their ban. Says whether that is the first time since the last `drop_unused`.
    pub fn note_told_of_ban(&mut self, player: PlayerId) -> bool {
        self.told_of_ban.insert(player)
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.saved_names.retain(|&(_, other), _| other != player);
        self.last_played_in.remove(&player);
        self.prefs.remove(&player);
        self.dm_locales.remove(&player);
    }

    pub fn drop_unused(&mut self) {
        self.saved_names.clear();
        self.last_played_in.clear();
        self.prefs.clear();
        self.told_of_ban.clear();
    }
}
