//! What a server's admins have ruled out.

use crate::app::parts::Players;
use crate::app::{Call, Result};
use crate::vocabulary::{Answer, Reply, Request, RequestRefusal};

/// The answer to a request that is ruled out, if it is.
pub fn barred(call: &Call, players: &mut Players, request: &Request) -> Result<Option<Answer>> {
    let (context, settings) = (call.context, &call.settings);
    let refusal = if request.works_everywhere() {
        return Ok(None);
    } else if !settings.plays_in(context.place.channel, context.parent) {
        let channels = settings.channels.iter().copied().collect();
        context.is_interaction().then_some(RequestRefusal::WrongChannel(channels))
    } else if settings.banned.contains(&call.asker()) {
        // In the channel they are told once a minute, so that they cannot flood it through the bot.
        let is_command = !matches!(request, Request::BareGuess { .. });
        let is_told = context.is_interaction() || is_command && players.note_told_of_ban(call.asker());
        is_told.then_some(RequestRefusal::Banned)
    } else {
        return Ok(None);
    };
    Ok(Some(refusal.map_or(Answer::Silence, |refusal| Answer::private(Reply::Refused(refusal)))))
}
