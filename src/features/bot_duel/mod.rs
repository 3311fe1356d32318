//! A duel against the bot.

mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, Step, new_match, open_games, pad};
use crate::game::{Difficulty, Rules, Secret};
use crate::matches::bot_duel::BotDuel;
use crate::matches::{BoardView, Format, Kind, Match, NotAllowed, Origin, Private};
use crate::solver::play_as;
use crate::standings::BotScore;
use crate::store;
use crate::vocabulary::PadNote;

/// Shows the card that offers a duel. Each player who sets a code on that card gets a duel of their own.
pub fn offer(call: &Call, level: Difficulty, rules: Rules) -> Answer {
    Answer::over_private_message(call.context, Reply::new(move |ui| screen::offer(ui, level, rules)))
}

pub fn may_set_code(call: &mut Call) -> Result<()> {
    open_games::require_room_for_asker(call)
}

/// Works out the bot's guesses at the player's code, and then begins the duel. The solver is given only the feedback,
/// never the code.
pub fn set_code(call: &mut Call, level: Difficulty, rules: Rules, secret: Secret, origin: Option<Origin>) -> Step {
    let mut rng = call.own_rng();
    let search = Step::search(move || play_as(level, rules, &mut rng, |guess| rules.score(secret.expose(), guess)));
    search.then(move |call, guesses| begin(call, rules, BotDuel { level, secret, guesses }, origin))
}

/// Shows the duel that this box has already begun, running or not. Gives `None` if it has begun none.
pub fn begun_by(call: &mut Call, origin: Option<Origin>) -> Result<Option<Effects>> {
    let Some(origin) = origin else { return Ok(None) };
    let Some(id) = call.store.match_from(origin)? else { return Ok(None) };
    let duel = call.reachable(id)?;
    if duel.format() != Format::BotDuel {
        return Err(NotAllowed::WrongKind.into());
    }
    show(call, &duel).map(Some)
}

/// Shows the asker's newest open duel in this channel that has these settings and, if one is given, this code.
pub fn open_one(call: &mut Call, level: Difficulty, rules: Rules, secret: Option<Secret>) -> Result<Option<Effects>> {
    for open in open_games::of_asker(call)? {
        if let Kind::Private(Private::BotDuel(duel)) = &open.kind
            && duel.level == level
            && secret.is_none_or(|secret| secret == duel.secret)
            && open.rules == rules
            && open.is_in(call.channel())
        {
            return show(call, &open).map(Some);
        }
    }
    Ok(None)
}

/// Stores and shows the new duel. If a second press began the same duel while the bot was thinking, that duel is shown
/// instead.
fn begin(call: &mut Call, rules: Rules, duel: BotDuel, origin: Option<Origin>) -> Result<Effects> {
    if let Some(begun) = begun_by(call, origin)? {
        return Ok(begun);
    }
    if let Some(begun) = open_one(call, duel.level, rules, Some(duel.secret))? {
        return Ok(begun);
    }
    let mut new = new_match(call, Kind::Private(Private::BotDuel(duel)), rules)?;
    new.origin = origin;
    new.open_own_board(&call.context.player, call.draw(rules), call.now());
    let begun = call.commit(None, new)?;
    call.parts.drafts.clear(call.context);
    show(call, &begun)
}

fn show(call: &Call, duel: &Match) -> Result<Effects> {
    Ok(Answer::over_own_message(call.context, pad(call, duel.own_board(call.asker())?, None)).into())
}

pub fn pad(call: &Call, view: BoardView, note: Option<PadNote>) -> Confidential {
    let level = view.bot.as_ref().filter(|bot| bot.result.is_some()).map(|bot| bot.level);
    let read = |level| store::or_logged(call.store.score_against_bot(call.context.place.server(), call.asker(), level));
    let score = level.and_then(read).filter(|score| *score != BotScore::default());
    pad::of_board(call, view, note, move |ui, view| screen::ending(ui, view, score))
}
