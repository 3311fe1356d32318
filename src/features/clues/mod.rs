//! Clues that a player brings from elsewhere. They must not get round the rules on hints.

mod read;
mod screen;
mod taps;
#[cfg(test)]
mod tests;

use self::screen::CluesCard;
use self::taps::Sheet;
use crate::engine::{Answer, Call, Effects, Reply, Result, Step, open_games, public_rows};
use crate::game::{Clue, Code};
use crate::matches::{Coaching, Family, Help, Match};
use crate::solver::{self, Fit, Position};
use crate::typed::Typed;
use crate::vocabulary::{
    CluesError, Explained, Explanation, MOST_PACKED, Options, PackedClues, RequestRefusal, TextBox, answered,
};

pub fn open_box(options: Options) -> Answer {
    Answer::Box(TextBox::Clues(options), None)
}

pub fn solve(call: &mut Call, options: Options, text: &Typed) -> Result<Step> {
    let (rules, entries) = read::clues(options, text)?;
    let sheet = Sheet::new(rules, entries, Code::EMPTY);
    if let Some(place) = sheet.unanswered().filter(|_| !sheet.fits()) {
        return Err(RequestRefusal::from(CluesError::Unreadable(place + 1)).into());
    }
    go_on(call, sheet, options)
}

pub fn tap(call: &mut Call, taps: Code, packed: PackedClues) -> Result<Step> {
    go_on(call, Sheet::new(packed.rules(), packed.entries(), taps), Options::default())
}

fn go_on(call: &mut Call, sheet: Sheet, options: Options) -> Result<Step> {
    let rules = sheet.rules;
    open_games::require_no_unaided_board(call, rules.length())?;
    public_rows::require_none_among(call, &answered(&sheet.entries))?;
    if sheet.unanswered().is_some() {
        return Ok(Answer::over_own_message(call.context, Reply::new(move |ui| sheet.card(ui))).into());
    }
    let search = Step::search(move || {
        let clues = answered(&sheet.entries);
        let fit = Fit::of(rules, &clues);
        let to_explain = match fit {
            Fit::None(_) => None,
            _ if clues.len() <= MOST_PACKED => PackedClues::new(rules, &clues),
            _ => PackedClues::new(rules, &solver::needed_clues(rules, &clues)),
        };
        let has_steps =
            |packed: &PackedClues| matches!(fit, Fit::One(_)) || !solver::explain(rules, &packed.clues()).is_empty();
        let to_explain = to_explain.filter(has_steps);
        CluesCard { sheet, fit, to_explain, made_practice: false }
    });
    Ok(search.then(move |call, card| show(call, card, options)))
}

fn show(call: &mut Call, mut card: CluesCard, options: Options) -> Result<Effects> {
    if let Fit::One(code) = card.fit {
        call.is_own_secret(&code.into())?;
    }
    card.made_practice = count_as_hint(call, &answered(&card.sheet.entries), card.fit.listed())?;
    Ok(Answer::over_own_message(call.context, Reply::new(move |ui| screen::what_fits(ui, &card, options))).into())
}

pub fn explain(call: &mut Call, packed: PackedClues, page: usize, is_opening: bool) -> Result<Step> {
    // A party's next round begins while its players are still reading why the puzzle had that answer.
    if !public_rows::are_of_revealed_puzzle(call, &packed.clues())? {
        open_games::require_no_unaided_board(call, packed.rules().length())?;
    }
    let search = Step::search(move || {
        let rules = packed.rules();
        let clues = packed.clues();
        let answer = match *Position::new(rules, &clues).candidates() {
            [] => return None,
            [only] => Some(only),
            _ => None,
        };
        Some(Explanation { answer, ..Explanation::new(Explained::Clues(packed), rules, clues, page) })
    });
    Ok(search.then(move |call, explanation| {
        let explanation = explanation.ok_or(RequestRefusal::Unknown)?;
        // Anyone may press another's button, so the clues are checked again.
        count_as_hint(call, &explanation.clues, explanation.answer.as_slice())?;
        let card = Reply::new(move |ui| ui.explanation(&explanation));
        // The card of the clues stays, since the game on the table goes on from it.
        Ok(if is_opening { Answer::private(card) } else { Answer::over_own_message(call.context, card) }.into())
    }))
}

/// Refuses clues from a running board that has no hint for the asker now. Says whether it made any board practice.
fn count_as_hint(call: &mut Call, clues: &[Clue], fitting: &[Code]) -> Result<bool> {
    let mut ids = call.store.running_with(call.asker())?;
    ids.extend(call.store.puzzles_here_or_with(call.channel(), fitting)?);
    let mut running = call.load_all(ids)?;
    running.extend(call.running_channel_game()?);

    running.retain(|played| is_source_of(call, played, clues));
    running.sort_by_key(|played| played.id);
    running.dedup_by_key(|played| played.id);
    if running.iter().any(|played| played.may_be_coached(call.asker()) != Ok(Coaching::Now)) {
        return Err(RequestRefusal::CluesOfOwnBoard.into());
    }
    for before in &running {
        call.change(before, |played| played.give_hint(call.context.player.id, Help::Guess))?;
    }
    Ok(!running.is_empty())
}

/// One clue in common may be chance, unless it is the only one that was brought.
fn is_source_of(call: &Call, played: &Match, brought: &[Clue]) -> bool {
    let mut own = match played.board_of(call.asker()) {
        Some(board) if board.is_running() => board.game().clues().to_vec(),
        None if played.family() == Family::OpenPuzzle => Vec::new(),
        _ => return false,
    };
    own.extend(played.kind.riddle().into_iter().flat_map(|riddle| riddle.clues(played.rules)));
    let in_common = own.iter().filter(|clue| brought.contains(clue)).count();
    in_common >= 2 || in_common == 1 && brought.iter().all(|clue| own.contains(clue))
}
