//! The `clues` command, which solves a riddle or helps with a game on a real board.
//!
//! A player could bring the clues of a game that they are playing with the bot, so the rules on hints apply here too.

mod question;
mod read;
mod screen;
mod sheet;
#[cfg(test)]
mod tests;
mod unread;

use self::screen::CluesCard;
use self::sheet::Sheet;
use crate::engine::{Answer, Call, Effects, Reply, Result, Step, open_games, public_rows};
use crate::game::{Clue, Code, Rules};
use crate::matches::{Coaching, Family, Help, Match};
use crate::solver::{self, Fit, Position};
use crate::typed::Typed;
use crate::vocabulary::{CluesBox, Explained, Explanation, MOST_PACKED, Options, PackedClues, RequestRefusal, TextBox};

/// With no text, a slash command opens a box, and a typed command starts a game on a real board.
pub fn command(call: &mut Call, options: Options, text: Option<Typed>) -> Result<Step> {
    let clues_box = CluesBox::New(options);
    match text {
        Some(text) => solve(call, clues_box, &text),
        None if call.context.is_interaction() => Ok(open_box(clues_box).into()),
        None => solve(call, clues_box, &"".into()),
    }
}

pub fn open_box(clues_box: CluesBox) -> Answer {
    Answer::Box(TextBox::Clues(clues_box), None)
}

pub fn solve(call: &mut Call, typed_in: CluesBox, text: &Typed) -> Result<Step> {
    let reading = read::read(typed_in, text)?;
    if reading.unread.is_empty() {
        return go_on(call, reading.sheet, reading.impossible);
    }
    require_help_is_allowed(call, &reading.sheet)?;
    Ok(Answer::over_own_message(call.context, Reply::new(move |ui| unread::card(ui, &reading, typed_in))).into())
}

pub fn tap(call: &mut Call, taps: Code, packed: PackedClues) -> Result<Step> {
    go_on(call, Sheet::tapped(packed, taps), Vec::new())
}

pub fn offer_correction(call: &Call, packed: PackedClues) -> Answer {
    Answer::over_own_message(call.context, Reply::new(move |ui| question::which_to_correct(ui, &Sheet::of(packed))))
}

fn require_help_is_allowed(call: &mut Call, sheet: &Sheet) -> Result<()> {
    open_games::require_no_unaided_board(call, sheet.rules.length())?;
    public_rows::require_none_among(call, &sheet.clues())
}

/// Asks for the next answer that is missing. Once every guess has its answer, it says which codes fit.
fn go_on(call: &mut Call, sheet: Sheet, impossible: Vec<Clue>) -> Result<Step> {
    require_help_is_allowed(call, &sheet)?;
    if sheet.unanswered().is_some() {
        let card = Reply::new(move |ui| question::card(ui, &sheet, &impossible));
        return Ok(Answer::over_own_message(call.context, card).into());
    }
    let search = Step::search(move || {
        let clues = sheet.clues();
        let fit = Fit::of(sheet.rules, &clues);
        let to_explain = clues_to_explain(sheet.rules, &clues, &fit);
        CluesCard { sheet, fit, to_explain, made_practice: false }
    });
    Ok(search.then(show))
}

/// Gives the clues for the Explain button, or `None` if there is nothing to explain or they do not fit in a button.
/// This runs the solver, so call it off the app's thread.
fn clues_to_explain(rules: Rules, clues: &[Clue], fit: &Fit) -> Option<PackedClues> {
    let packed = match fit {
        Fit::None(_) => return None,
        _ if clues.len() <= MOST_PACKED => PackedClues::new(rules, clues)?,
        _ => PackedClues::new(rules, &solver::needed_clues(rules, clues))?,
    };
    let has_pages = matches!(fit, Fit::One(_)) || !solver::explain(rules, &packed.clues()).is_empty();
    has_pages.then_some(packed)
}

fn show(call: &mut Call, mut card: CluesCard) -> Result<Effects> {
    if let Fit::One(code) = card.fit {
        call.is_own_secret(&code.into())?;
    }
    card.made_practice = count_as_hint(call, &card.sheet.clues(), card.fit.listed())?;
    Ok(Answer::over_own_message(call.context, Reply::new(move |ui| screen::what_fits(ui, &card))).into())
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
        // The explanation opens in a new message, since a game on a real board goes on from the card of its clues.
        Ok(if is_opening { Answer::private(card) } else { Answer::over_own_message(call.context, card) }.into())
    }))
}

/// Counts the clues as a hint on each running board that they come from, and says whether there was such a board.
///
/// The clues are refused if one of those boards may not give the asker a hint now.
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

/// Whether the clues were copied from the match. One clue in common may be chance, unless no other was brought.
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
