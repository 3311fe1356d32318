//! A game on a board of one's own.

mod screen;

use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, new_match, open_games, pad};
use crate::game::Rules;
use crate::matches::{BoardView, Format, Kind, Private};
use crate::vocabulary::{Options, PadNote};

/// Starts a solo game. A typed command cannot be answered in private, so in a shared channel it gets a Play button
/// instead.
pub fn offer(call: &mut Call, options: Options) -> Result<Effects> {
    let rules = call.rules(options)?;
    if call.context.may_play_own_board() {
        return play(call, rules);
    }
    Ok(Answer::Public(Reply::new(move |ui| screen::offer(ui, rules))).into())
}

/// Gives back the asker's open game with these rules in this channel, or else starts one.
pub fn play(call: &mut Call, rules: Rules) -> Result<Effects> {
    let mut open = open_games::of_asker(call)?.into_iter();
    let solo =
        match open.find(|open| open.format() == Format::Solo && open.rules == rules && open.is_in(call.channel())) {
            Some(solo) => solo,
            None => {
                let mut new = new_match(call, Kind::Private(Private::Solo), rules)?;
                new.open_own_board(&call.context.player, call.draw(rules), call.now());
                call.commit(None, new)?
            }
        };
    Ok(Answer::over_own_message(call.context, pad(call, solo.own_board(call.asker())?, None)).into())
}

pub fn pad(call: &Call, view: BoardView, note: Option<PadNote>) -> Confidential {
    pad::of_board(call, view, note, screen::ending)
}
