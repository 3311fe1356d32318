//! What a server's admins have ruled out.

use std::sync::Arc;

use crate::engine::{Answer, Call, Result, open_games};
use crate::vocabulary::{Request, RequestRefusal, Subject};

/// Gives the answer to a request that the server's settings rule out, or `None` if the request may go ahead.
pub fn barred(call: &mut Call, request: &Request) -> Result<Option<Answer>> {
    let context = call.context;
    let settings = Arc::clone(&call.settings);
    let refusal = if request.works_everywhere() {
        return Ok(None);
    } else if !settings.plays_in([Some(context.place.channel), context.parent, context.category])
        && !works_in_closed_channel(call, request)?
    {
        let channels = settings.channels.iter().copied().collect();
        context.is_interaction().then_some(RequestRefusal::WrongChannel(channels))
    } else if settings.banned.contains(&call.asker()) {
        // A banned player who types is told only once a minute, so that they cannot flood the channel through the bot.
        let is_command = !matches!(request, Request::BareGuess { .. });
        let is_told = context.is_interaction() || (is_command && call.parts.players.note_told_of_ban(call.asker()));
        is_told.then_some(RequestRefusal::Banned)
    } else {
        return Ok(None);
    };
    Ok(Some(refusal.map_or(Answer::Silence, Answer::Refused)))
}

/// Buttons work in a channel that an admin has closed, because the bot posted them there. So do the commands that
/// finish a game which began before the channel was closed.
fn works_in_closed_channel(call: &mut Call, request: &Request) -> Result<bool> {
    if call.context.source().is_some() || matches!(request, Request::Press(_) | Request::Submit(..)) {
        return Ok(true);
    }
    if request.subject() != Subject::GameHere {
        return Ok(false);
    }
    let channel = call.channel();
    Ok(call.running_channel_game()?.is_some() || open_games::of_asker(call)?.iter().any(|open| open.is_in(channel)))
}
