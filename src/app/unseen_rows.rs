//! Holding back a guess that was made without knowing of another player's.

use crate::engine::{Answer, Call, Draft, Result, Step};
use crate::features;
use crate::game::Code;
use crate::matches::{BoardView, Match};
use crate::typed::Typed;
use crate::vocabulary::{Form, PadNote};

/// Puts the guess on the player's pad if the board has rows that they have not seen, so that they can send it again or
/// change it. Gives `None` if the guess is to be played.
///
/// `rows_seen` is how many rows the pad or the box showed, if its id said so.
pub fn hold_back(call: &mut Call, played: &Match, code: &Typed, rows_seen: Option<usize>) -> Result<Option<Step>> {
    if played.may_guess(call.asker()).is_err() || played.board_of(call.asker()).is_none() {
        return Ok(None);
    }
    let view = played.own_board(call.asker())?;
    let Ok(code) = code.guess(view.rules) else { return Ok(None) };
    if !view.is_shared() || !must_look_first(call, &view, code, rows_seen) {
        return Ok(None);
    }
    if call.context.is_from_private_message() {
        call.parts.drafts.put(call.context, Form::of_board(&view), Draft { code, ..Draft::EMPTY });
    }
    let pad = features::screen(call, played, Some(PadNote::UnseenRow(code)))?;
    Ok(Some(Answer::over_private_message(call.context, pad).into()))
}

fn must_look_first(call: &Call, view: &BoardView, code: Code, rows_seen: Option<usize>) -> bool {
    let is_ruled_out_after = |seen: usize| view.clues().iter().skip(seen).any(|clue| !clue.allows(view.rules, code));
    match rows_seen {
        // At an open table time counts, so a guess that the new rows leave possible goes ahead.
        Some(seen) if view.is_open_table() => is_ruled_out_after(seen),
        Some(seen) => view.rows.len() > seen,
        // Without a count, assume that the player last saw the board just after their own latest guess.
        None => {
            let own_latest = view.rows.iter().rposition(|row| row.player.id() == Some(call.asker()));
            is_ruled_out_after(own_latest.map_or(0, |row| row + 1))
        }
    }
}
