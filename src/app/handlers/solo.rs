//! Starting a solo game.

use super::new_match::new_match;
use super::{open_games, own_pad};
use crate::app::parts::{Drafts, Matches};
use crate::app::{Call, Result};
use crate::game::Rules;
use crate::matches::{Format, Kind, Private};
use crate::vocabulary::{Answer, Effects, Options, Reply};

/// A typed command cannot be answered in private, so among others it gets a button that can.
pub fn offer(call: &Call, matches: &mut Matches, drafts: &Drafts, options: Options) -> Result<Effects> {
    let rules = call.rules(options)?;
    if call.context.may_play_own_board() {
        return play(call, matches, drafts, rules);
    }
    Ok(Answer::Public(Reply::SoloOffer(rules)).into())
}

/// Gives back the asker's open game with these rules in this channel, or else starts one.
pub fn play(call: &Call, matches: &mut Matches, drafts: &Drafts, rules: Rules) -> Result<Effects> {
    let mut open = open_games::of_asker(call, matches)?.into_iter();
    let solo = match open
        .find(|open| open.format() == Format::Solo && open.rules == rules && open.is_in(call.context.place.channel))
    {
        Some(solo) => solo,
        None => {
            let mut new = new_match(call, matches, Kind::Private(Private::Solo), rules)?;
            new.open_own_board(&call.context.player, rules.draw(&mut matches.rng), call.now());
            matches.commit(call, None, new)?
        }
    };
    Ok(own_pad::show(call, drafts, &solo, None)?.into())
}
