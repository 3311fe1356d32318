//! Each server's settings: keeping them, and what they mean for a request.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::{App, Handled};
use crate::game::Mode;
use crate::ids::ServerId;
use crate::language::Language;
use crate::matches::{Audience, Place};
use crate::preferences::ServerSettings;
use crate::vocabulary::{Answer, Context, Reply, Request, RequestRefusal, Style};

/// How many players' locales are kept for their typed commands in DMs, which do not say it.
const LOCALES_KEPT: usize = 10_000;

/// The settings of every server that has any. An adapter holds a copy, to know what to listen for.
#[derive(Clone)]
pub struct ServerDirectory(Arc<RwLock<HashMap<ServerId, Arc<ServerSettings>>>>);

impl ServerDirectory {
    pub(super) fn new(all: HashMap<ServerId, ServerSettings>) -> Self {
        Self(Arc::new(RwLock::new(all.into_iter().map(|(server, settings)| (server, Arc::new(settings))).collect())))
    }

    /// A DM has the defaults.
    pub fn settings(&self, server: Option<ServerId>) -> Arc<ServerSettings> {
        let all = self.0.read().unwrap_or_else(PoisonError::into_inner);
        server.and_then(|server| all.get(&server).cloned()).unwrap_or_default()
    }

    pub(super) fn find<T>(&self, wanted: impl Fn(ServerId, &ServerSettings) -> Option<T>) -> Vec<T> {
        let all = self.0.read().unwrap_or_else(PoisonError::into_inner);
        all.iter().filter_map(|(&server, settings)| wanted(server, settings)).collect()
    }

    pub(super) fn set(&self, server: ServerId, settings: Option<ServerSettings>) {
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        match settings {
            Some(settings) => all.insert(server, Arc::new(settings)),
            None => all.remove(&server),
        };
    }
}

impl App {
    pub fn servers(&self) -> &ServerDirectory {
        &self.servers
    }

    /// What typed commands begin with where a server has not chosen otherwise.
    pub fn default_prefix(&self) -> &str {
        &self.policy.prefix
    }

    /// Memory changes only once the write has succeeded.
    pub(super) fn change_settings(
        &mut self,
        server: ServerId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Handled<()> {
        let before = self.servers.settings(Some(server));
        let mut after = ServerSettings::clone(&before);
        change(&mut after);
        if after != *before {
            self.store.save_settings(server, &before, &after, None)?;
            self.servers.set(server, Some(after));
        }
        Ok(())
    }

    pub(super) fn default_mode(&self, context: &Context) -> Mode {
        self.servers.settings(context.place.server()).mode.unwrap_or(self.policy.default_mode)
    }

    /// The answer to a request that this server's admins have ruled out, if they have.
    pub(super) fn barred(&mut self, context: &Context, request: &Request) -> Option<Answer> {
        let settings = self.servers.settings(context.place.server());
        let refuse = |refusal| Answer::private(Reply::Refused(refusal));
        if request.works_everywhere() {
            None
        } else if !settings.plays_in(context.place.channel, context.parent) {
            let elsewhere = RequestRefusal::WrongChannel(settings.channels.iter().copied().collect());
            Some(if context.is_interaction() { refuse(elsewhere) } else { Answer::Silence })
        } else if settings.banned.contains(&context.player.id) {
            // In the channel they are told once a minute, so that they cannot flood it through the bot.
            let is_command = !matches!(request, Request::BareGuess { .. });
            let is_told = context.is_interaction() || is_command && self.memory.told_of_ban.insert(context.player.id);
            Some(if is_told { refuse(RequestRefusal::Banned) } else { Answer::Silence })
        } else {
            None
        }
    }

    /// The language of what everyone in a server's channel sees. `locale` is the server's, if it was just given.
    pub fn channel_language(&self, place: Place, locale: Option<Language>) -> Language {
        let settings = self.servers.settings(place.server());
        let unchosen =
            if place.audience == Audience::Terminal { self.policy.language } else { locale.unwrap_or(settings.locale) };
        settings.language.unwrap_or(unchosen)
    }

    pub(super) fn style(&mut self, context: &Context) -> Style {
        let (player, prefs) = (context.player.id, self.prefs_of(context.player.id));
        let channel = self.channel_language(context.place, context.server_locale);
        if !context.place.is_bot_dm() {
            return Style { words: prefs.words, own: prefs.language.or(context.locale).unwrap_or(channel), channel };
        }
        if let Some(locale) = context.locale {
            if self.dm_locales.len() >= LOCALES_KEPT {
                self.dm_locales.clear();
            }
            self.dm_locales.insert(player, locale);
        }
        let own = prefs.language.or(self.dm_locales.get(&player).copied()).unwrap_or(self.policy.language);
        Style { words: prefs.words, own, channel: own }
    }
}
