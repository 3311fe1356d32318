//! Starting a duel against the bot.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::new_match::new_match;
use super::{open_games, own_pad};
use crate::app::parts::{Drafts, Matches};
use crate::app::{Call, Finding, Result, Step};
use crate::game::{Difficulty, Rules, Secret};
use crate::matches::bot_duel::BotDuel;
use crate::matches::{Kind, Private};
use crate::solver::play_as;
use crate::vocabulary::{Answer, Effects, Reply};

/// Whoever sets a code on it gets a duel of their own.
pub fn offer(call: &Call, level: Difficulty, rules: Rules) -> Answer {
    Answer::over_private_message(call.context, Reply::BotDuelOffer(level, rules))
}

pub fn may_set_code(call: &Call, matches: &mut Matches) -> Result<()> {
    open_games::require_room_for_asker(call, matches)
}

/// The solver is given the feedback, and never the code.
pub fn set_code(matches: &mut Matches, level: Difficulty, rules: Rules, secret: Secret) -> Step {
    let mut rng = StdRng::from_rng(&mut matches.rng);
    Step::search(move || {
        let guesses = play_as(level, rules, &mut rng, |guess| rules.score(secret.expose(), guess));
        Finding::BotDuel(rules, BotDuel { level, secret, guesses })
    })
}

pub fn begin(call: &Call, matches: &mut Matches, drafts: &mut Drafts, rules: Rules, duel: BotDuel) -> Result<Effects> {
    let mut new = new_match(call, matches, Kind::Private(Private::BotDuel(duel)), rules)?;
    new.open_own_board(&call.context.player, rules.draw(&mut matches.rng), call.now());
    let begun = matches.commit(call, None, new)?;
    drafts.clear(call.context);
    Ok(own_pad::show(call, drafts, &begun, None)?.into())
}
