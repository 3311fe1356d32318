//! `admin`: changing a server's settings.

pub mod screen;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::admin::screen::AdminCard;
use crate::engine::{Answer, Call, Effects, Reply, Result};
use crate::ids::PlayerId;
use crate::matches::{Leaving, Place};
use crate::preferences::{MOST_BANS, MOST_CHANNELS, RecapPlace, RecapSetting, ServerSettings};
use crate::vocabulary::{AdminChange, RequestRefusal, Topic, Who};

/// Makes all of the changes or none, and shows the settings as they then are.
pub fn change(call: &mut Call, changes: &[AdminChange]) -> Result<Effects> {
    let context = call.context;
    let policy = call.policy;
    let settings = Arc::clone(&call.settings);
    let before = settings.as_ref();
    let server = context.place.server().ok_or(RequestRefusal::AdminNeedsServer)?;
    if !context.manages_server && context.may_ban && changes.is_empty() {
        return Err(RequestRefusal::AdminUsage(Topic::Ban).into());
    }
    let is_allowed_as_moderator = context.may_ban && changes.iter().all(AdminChange::is_about_bans);
    if !context.manages_server && !is_allowed_as_moderator {
        return Err(RequestRefusal::NotAnAdmin.into());
    }
    let mut after = before.clone();
    for change in changes {
        apply(call, change, &mut after)?;
    }
    let is_reset = changes.contains(&AdminChange::Reset { confirmed: true });
    let player_to_reset = |confirmed: bool| {
        changes.iter().find_map(|change| match *change {
            AdminChange::ResetPlayer { who: Who::Mentioned(id), confirmed: is } if is == confirmed => Some(id),
            _ => None,
        })
    };
    let today = policy.time_zone.to_datetime(call.now()).date();
    if is_reset || player_to_reset(true).is_some() || after != *before {
        let mut left = Vec::new();
        for &player in after.banned.difference(&before.banned) {
            left.extend(call.parts.matches.without_player(call.store, player, Leaving::Banned, call.now())?);
        }
        left.retain(|(played, _)| played.place.and_then(Place::server) == Some(server));
        call.parts.matches.commit_unasked(call.store, &left, || {
            if is_reset {
                call.store.reset_tables(server, None, today)?;
            }
            if let Some(player) = player_to_reset(true) {
                call.store.reset_tables(server, Some(player), today)?;
            }
            call.store.save_settings(server, before, &after)
        })?;
        call.parts.servers.note_stored(server, after.clone());
    }
    if changes.contains(&AdminChange::Reset { confirmed: false }) {
        return Ok(Answer::in_place(Reply::new(move |ui| screen::confirm_reset(ui, None))).into());
    }
    if let Some(player) = player_to_reset(false) {
        return Ok(Answer::in_place(Reply::new(move |ui| screen::confirm_reset(ui, Some(player)))).into());
    }
    if !context.manages_server {
        let changes = changes.to_vec();
        return Ok(Answer::private(Reply::new(move |ui| screen::bans_changed(ui, &changes))).into());
    }
    let card = AdminCard {
        mode: after.mode.unwrap_or(policy.default_mode),
        prefix: after.prefix.clone().unwrap_or_else(|| policy.prefix.clone()),
        language: after.language_in(context.place.audience, context.server_locale, policy.language),
        settings: after,
        changes: changes.into(),
    };
    Ok(Answer::in_place(Reply::new(move |ui| screen::card(ui, &card))).into())
}

fn apply(call: &mut Call, change: &AdminChange, settings: &mut ServerSettings) -> Result<()> {
    if change.channels().iter().any(|channel| call.context.foreign_channels.contains(channel)) {
        return Err(RequestRefusal::ForeignChannel.into());
    }
    match *change {
        AdminChange::Channels(ref channels) => settings.channels = channels.iter().copied().collect(),
        AdminChange::Mode(mode) => settings.mode = mode,
        AdminChange::Prefix(ref prefix) => settings.prefix.clone_from(prefix),
        AdminChange::Language(language) => settings.language = language,
        AdminChange::Bare(is_on) => settings.takes_bare_guesses = is_on,
        AdminChange::Ban(ref who) => {
            settings.banned.insert(picked(who, Topic::Ban)?);
        }
        AdminChange::Unban(ref who) => {
            settings.banned.remove(&picked(who, Topic::Unban)?);
        }
        AdminChange::Reset { .. } => {}
        AdminChange::ResetPlayer { ref who, .. } => {
            picked(who, Topic::Reset)?;
        }
        AdminChange::Recap(RecapPlace::Chosen(channel))
            if call.context.channels_without_messages.contains(&channel) =>
        {
            return Err(RequestRefusal::ChannelHoldsNoMessages.into());
        }
        AdminChange::Recap(place) => {
            // The first recap in a new place is of the day that is still running. If a recap was due in a chosen
            // channel, it moves to the new place instead.
            let is_moved = settings.recap.place.chosen().is_some() && !settings.recap.has_failed;
            let ended = call.store.latest_day_over(call.now())?.map(|day| day.id);
            let done_up_to = if is_moved { settings.recap.done_up_to } else { ended };
            settings.recap = RecapSetting { place, done_up_to, has_failed: false };
        }
        AdminChange::UnknownTopic => return Err(RequestRefusal::UnknownTopic.into()),
        AdminChange::Mistyped(topic) => return Err(RequestRefusal::AdminUsage(topic).into()),
    }
    if settings.channels.len() > MOST_CHANNELS || settings.banned.len() > MOST_BANS {
        return Err(RequestRefusal::AdminLimit.into());
    }
    Ok(())
}

/// Gives the id of the player who is meant. Several players can share a name, so a ban or a reset needs a mention or an
/// id.
fn picked(who: &Who, topic: Topic) -> Result<PlayerId> {
    if let Who::Mentioned(id) = *who { Ok(id) } else { Err(RequestRefusal::AdminUsage(topic).into()) }
}
