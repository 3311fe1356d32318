//! Each player's line on a contest's card, and the picture of their boards.

use std::cmp::Reverse;

use jiff::SignedDuration;

use crate::game::{Clue, Outcome};
use crate::matches::contest::{RoundKind, RoundResult};
use crate::matches::{ContestView, Entrant, Person};
use crate::picture::{Heading, Panel, Picture};
use crate::ui::{Block, Composer, NAME_IN_A_LIST, Row, Text, feedback_alone, panel, say, telling_width_of};

/// More boards than this would be too small to read on a phone.
const BOARDS_IN_PICTURE: usize = 6;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Lists the players while a round runs, with those closest to the code first. The list shows no guess.
pub fn progress(ui: &Composer, view: &ContestView) -> Block {
    let width = name_width(view);
    let is_race = !matches!(view.kind, Some(RoundKind::Puzzle(_) | RoundKind::OpenTable { .. }));
    let mut entrants: Vec<_> = view.entrants.iter().collect();
    entrants.sort_by_key(|entrant| Reverse(entrant.latest.as_ref().map(closeness)));
    let row = |entrant: &Entrant| {
        let board = entrant.latest.as_ref().map(|latest| &latest.board);
        let mut details = vec![status(ui, view, entrant)];
        let sign = match board.map(|board| board.outcome) {
            None => "",
            Some(None) => {
                let latest = board.and_then(|board| board.rows.last()).filter(|_| is_race && !ui.words);
                details.extend(latest.map(|row| feedback_alone(row.feedback)));
                "✏️"
            }
            Some(Some(Outcome::Won)) => "✅",
            Some(Some(Outcome::Lost | Outcome::Stopped)) => "❌",
        };
        if view.id.round > 1 {
            details.push(say!(ui, "party-points-before", count = entrant.points));
        }
        entrant_row(sign, ui.person_within(&entrant.person, width), details)
    };
    Block::List(entrants.into_iter().map(row).collect())
}

/// Ranks a board for the list of a running round. Cracked boards come first by their place, and then the running ones
/// by their latest feedback.
fn closeness(latest: &RoundResult) -> impl Ord + use<> {
    let is_guessing = latest.board.outcome.is_none();
    let feedback = match latest.board.rows.last() {
        Some(row) if is_guessing => Some((row.feedback.matches(), row.feedback.placed())),
        _ => None,
    };
    (Reverse(latest.place), is_guessing, feedback)
}

/// Lists how a finished round went. Medals stand beside the results of that round, and the party's totals come after
/// them.
pub fn reveal(ui: &Composer, view: &ContestView) -> Vec<Block> {
    let width = name_width(view);
    let name = |entrant: &Entrant| ui.person_within(&entrant.person, width);
    let by_place = by_place_in_round(view);
    let row = |&entrant: &&Entrant| {
        let won = entrant.latest.as_ref().filter(|latest| latest.board.is_won());
        let fitting = entrant.latest.as_ref().map_or(0, |latest| latest.fitting_guesses);
        let mut details = Vec::new();
        if fitting == 0 || won.is_some() {
            details.push(status(ui, view, entrant));
        }
        if fitting > 0 {
            details.push(say!(ui, "round-fitting", guesses = fitting));
        }
        if let Some(won) = won
            && is_decided_by_time(view, won)
        {
            details.push(race_time(ui, won.board.time_taken));
        }
        if entrant.gained > 0 {
            details.push(format!("+{}", entrant.gained).into());
        }
        entrant_row(&won.map_or("–".into(), |won| place_sign(ui, won.place, true)), name(entrant), details)
    };
    let mut blocks = vec![Block::List(by_place.iter().map(row).collect())];
    blocks.extend(boards_picture(ui, view));
    if view.id.round > 1 && view.cause.is_none() {
        let total =
            |entrant: &Entrant| entrant_row(&format!("#{}", entrant.place), name(entrant), [ui.points(entrant.points)]);
        blocks
            .extend([Block::Line(say!(ui, "party-standing")), Block::List(view.entrants.iter().map(total).collect())]);
    }
    blocks
}

fn by_place_in_round(view: &ContestView) -> Vec<&Entrant> {
    let mut entrants: Vec<_> = view.entrants.iter().collect();
    entrants.sort_by_key(|entrant| {
        (entrant.latest.as_ref().map_or(usize::MAX, |latest| latest.place), Reverse(entrant.gained))
    });
    entrants
}

fn is_decided_by_time(view: &ContestView, won: &RoundResult) -> bool {
    let boards = view.entrants.iter().filter_map(|entrant| Some(&entrant.latest.as_ref()?.board));
    boards.filter(|board| board.is_won() && board.rows.len() == won.board.rows.len()).count() > 1
}

/// Gives the picture of the latest round's boards, or `None` if nobody guessed in that round.
pub fn boards_picture(ui: &Composer, view: &ContestView) -> Option<Block> {
    if let Some(table) = &view.table {
        let secret = view.secret.filter(|_| !table.clues().last().is_some_and(Clue::wins));
        let picture = Picture::new(view.rules, vec![Panel::new(table.clues(), secret)]);
        let instead = ui.board(table);
        return (!instead.is_empty()).then(|| Block::picture(picture, say!(ui, "picture-open-table"), instead));
    }
    let named_panel = |entrant: &Entrant| {
        let latest = entrant.latest.as_ref().filter(|latest| !latest.board.rows.is_empty())?;
        let without_name = format!("#{}", latest.place);
        let with_name = format!("{without_name} {}", ui.person(&entrant.person).plain());
        let heading = Some(Heading { with_name, without_name });
        Some(Panel { heading, is_winner: latest.place == 1 && latest.board.is_won(), ..panel(&latest.board) })
    };
    let panels: Vec<_> = by_place_in_round(view).into_iter().filter_map(named_panel).take(BOARDS_IN_PICTURE).collect();
    (!panels.is_empty())
        .then(|| Block::picture(Picture::new(view.rules, panels), say!(ui, "picture-contest"), Vec::new()))
}

/// Says in a few words how the player stands in the latest round.
pub fn status(ui: &Composer, view: &ContestView, entrant: &Entrant) -> Text {
    let Some(latest) = &entrant.latest else { return status_without_board(ui, view, entrant) };
    let guesses = latest.board.rows.len();
    match (latest.board.outcome, &view.kind) {
        (None, Some(RoundKind::OpenTable { .. })) => ui.attempts_left(&latest.board),
        (Some(Outcome::Won), Some(RoundKind::OpenTable { .. })) => say!(ui, "round-cracked-table"),
        (Some(_), Some(RoundKind::OpenTable { .. })) => say!(ui, "entrant-guessing", guesses = guesses),
        (Some(Outcome::Won), Some(RoundKind::Puzzle(_))) => say!(ui, "round-solved"),
        (Some(Outcome::Lost), Some(RoundKind::Puzzle(_))) => say!(ui, "round-wrong"),
        _ if latest.is_out_of_time => say!(ui, "round-out-of-time"),
        (Some(Outcome::Stopped), Some(RoundKind::Puzzle(_))) if entrant.is_expected => say!(ui, "entrant-forfeited"),
        (None, _) if guesses == 0 => say!(ui, "entrant-ready"),
        (None, _) => say!(ui, "entrant-guessing", guesses = guesses),
        (Some(Outcome::Won), _) => say!(ui, "entrant-cracked", guesses = guesses),
        (Some(Outcome::Lost), _) => say!(ui, "entrant-lost"),
        (Some(Outcome::Stopped), Some(_)) if guesses == 0 => say!(ui, "party-away"),
        (Some(Outcome::Stopped), _) => say!(ui, "entrant-forfeited"),
    }
}

fn status_without_board(ui: &Composer, view: &ContestView, entrant: &Entrant) -> Text {
    let person = &entrant.person;
    match &view.kind {
        Some(RoundKind::FriendsCode { setter, .. }) if setter == person => say!(ui, "round-setter"),
        Some(RoundKind::FriendsCode { is_set: false, .. }) if entrant.is_expected => say!(ui, "entrant-ready"),
        Some(RoundKind::SwappedCodes { still_choosing, .. }) if still_choosing.contains(person) => {
            say!(ui, "duel-code-missing")
        }
        Some(RoundKind::SwappedCodes { setters, .. }) if setters.contains(person) && entrant.is_expected => {
            say!(ui, "duel-code-ready")
        }
        _ => say!(ui, "party-away"),
    }
}

pub fn place_sign(ui: &Composer, place: usize, earns_medal: bool) -> String {
    let medal = MEDALS.get(place - 1).filter(|_| earns_medal && !ui.words);
    medal.map_or_else(|| format!("#{place}"), |&medal| medal.into())
}

pub fn entrant_row(sign: &str, name: Text, details: impl IntoIterator<Item = Text>) -> Row {
    let name = if sign.is_empty() { name.bold() } else { Text::join([sign.into(), name.bold()], " ") };
    Row::Sentence(Text::dotted([name].into_iter().chain(details)))
}

pub fn duellists(view: &ContestView) -> [&Person; 2] {
    [&view.host, view.friend.as_ref().unwrap_or(&Person::Forgotten)]
}

pub fn name_width(view: &ContestView) -> usize {
    let entrants = view.entrants.iter().map(|entrant| &entrant.person);
    telling_width_of(entrants.chain([&view.host]).chain(&view.friend), NAME_IN_A_LIST)
}

pub fn race_time(ui: &Composer, time: SignedDuration) -> Text {
    let seconds = time.as_secs();
    say!(ui, "race-time", minutes = (seconds / 60).to_string(), seconds = format!("{:02}", seconds % 60))
}
