//! `admin`: changing a server's settings.

use super::{App, Handled};
use crate::ids::{DayId, PlayerId};
use crate::preferences::{MOST_BANS, MOST_CHANNELS, RecapSetting, ServerSettings};
use crate::vocabulary::{AdminCard, AdminChange, Answer, Context, Reply, RequestRefusal, Topic, Who};

impl App {
    /// Makes all of the changes or none, and shows the settings as they then are.
    pub(super) fn admin(&mut self, context: &Context, changes: &[AdminChange]) -> Handled {
        let server = context.place.server().ok_or(RequestRefusal::AdminNeedsServer)?;
        if !context.manages_server {
            return Err(RequestRefusal::NotAnAdmin.into());
        }
        let before = self.servers.settings(Some(server));
        let mut after = ServerSettings::clone(&before);
        for change in changes {
            self.apply_change(context, change, &mut after)?;
        }
        let is_reset = changes.contains(&AdminChange::Reset { confirmed: true });
        if is_reset || after != *before {
            let today = self.policy.time_zone.to_datetime(context.now).date();
            self.store.save_settings(server, &before, &after, is_reset.then_some(today))?;
            self.servers.set(server, Some(after.clone()));
        }
        let reply = if changes.contains(&AdminChange::Reset { confirmed: false }) {
            Reply::ConfirmReset
        } else {
            let prefix = after.prefix.clone().unwrap_or_else(|| self.policy.prefix.clone());
            let (mode, language) =
                (self.default_mode(context), self.channel_language(context.place, context.server_locale));
            Reply::Admin(Box::new(AdminCard { settings: after, mode, prefix, language, changes: changes.into() }))
        };
        Ok(if context.source().is_some() { Answer::in_place(reply) } else { Answer::private(reply) }.into())
    }

    fn apply_change(&self, context: &Context, change: &AdminChange, settings: &mut ServerSettings) -> Handled<()> {
        if change.channels().iter().any(|channel| context.foreign_channels.contains(channel)) {
            return Err(RequestRefusal::ForeignChannel.into());
        }
        match *change {
            AdminChange::Channels(ref channels) => settings.channels = channels.iter().copied().collect(),
            AdminChange::Mode(mode) => settings.mode = mode,
            AdminChange::Prefix(ref prefix) => settings.prefix.clone_from(prefix),
            AdminChange::Language(language) => settings.language = language,
            AdminChange::Bare(is_on) => settings.takes_bare_guesses = is_on,
            AdminChange::Ban(ref who) => drop(settings.banned.insert(picked(who, Topic::Ban)?)),
            AdminChange::Unban(ref who) => drop(settings.banned.remove(&picked(who, Topic::Unban)?)),
            AdminChange::Reset { .. } => {}
            AdminChange::Recap(channel) => {
                // The first recap is of a day that is still to end, and moving a recap does not repeat it.
                let ended = self.store.latest_day_over(context.now)?.map_or(DayId(0), |day| day.id);
                let done_up_to =
                    settings.recap.filter(|recap| !recap.has_failed).map_or(ended, |recap| recap.done_up_to);
                settings.recap = channel.map(|channel| RecapSetting { channel, done_up_to, has_failed: false });
            }
            AdminChange::Mistyped(topic) => return Err(RequestRefusal::AdminUsage(topic).into()),
        }
        if settings.channels.len() > MOST_CHANNELS || settings.banned.len() > MOST_BANS {
            return Err(RequestRefusal::AdminLimit.into());
        }
        Ok(())
    }
}

/// A name may be anyone's, so a ban needs a mention or an id.
fn picked(who: &Who, topic: Topic) -> Result<PlayerId, RequestRefusal> {
    if let Who::Mentioned(id) = *who { Ok(id) } else { Err(RequestRefusal::AdminUsage(topic)) }
}
