//! The ending of a contest.

use super::awards::{self, Award};
use super::card;
use super::rows::{self, duellists, entrant_row, name_width};
use crate::game::Code;
use crate::ids::PlayerId;
use crate::matches::contest::Edition;
use crate::matches::{Cause, ContestView, Entrant, Format, Person, Role};
use crate::picture::{Heading, Picture, PodiumPlace};
use crate::ui::{Accent, Block, Composer, Control, Row, Screen, Text, lines, say};
use crate::vocabulary::Button;

/// How many points of rating each player gained or lost. It lists only the players for whom the contest was rated.
pub type RatingChanges = Vec<(PlayerId, i64)>;

/// Draws a contest's result. `score` is given for a duel: the starter's wins and the friend's, over all their duels.
pub fn results(
    ui: &Composer,
    view: &ContestView,
    score: Option<[usize; 2]>,
    changes: &RatingChanges,
    awards: &[Award],
) -> Screen {
    let rematch = Control::main(say!(ui, "button-rematch"), Button::Rematch(view.id.of));
    // A party's last code is on the card of its round.
    let code = view.secret.filter(|_| view.format != Format::Party);
    let players: Vec<_> = view.entrants.iter().filter(|entrant| entrant.has_taken_part).collect();
    if let Some(line) = without_result(ui, view, code, &players) {
        return Screen::from(line).with_buttons(vec![rematch]);
    }
    let mut news = vec![Block::Banner(verdict(ui, view))];
    news.extend(lines(code.map(|code| ui.code_was(view.rules, code))));

    let is_party = view.format == Format::Party;
    let listed = view.entrants.iter().filter(|entrant| entrant.has_taken_part || !is_party);
    let width = name_width(view);
    let mut state = Vec::from_iter(podium(ui, view, &players));
    state.push(Block::List(listed.map(|entrant| result_row(ui, view, entrant, width, changes)).collect()));
    if !is_party && changes.iter().any(|&(_, change)| change != 0) {
        state.push(Block::Note(say!(ui, "rating-legend")));
    }
    state.extend(lines(score.map(|score| duel_score(ui, view, score))));
    if is_party {
        state.extend(lines(awards.iter().map(|award| awards::line(ui, view.rules, award))));
    } else {
        state.extend(rows::boards_picture(ui, view));
    }
    state.extend(why_unrated(ui, view, &players, changes).map(Block::Note));
    state.extend(ui.practice(view.practice));
    let review = Control::new(say!(ui, "button-review"), Button::Review(view.id.of));
    Screen::card(Accent::Contest, news, state).with_buttons(vec![rematch, review])
}

/// Says why no rating changed. Gives `None` if one did, or if the note on practice already says why.
fn why_unrated(ui: &Composer, view: &ContestView, players: &[&Entrant], changes: &RatingChanges) -> Option<Text> {
    if view.practice.is_some() || changes.iter().any(|&(_, change)| change != 0) {
        return None;
    }
    let rivals = if view.format == Format::Duel { &view.entrants.iter().collect::<Vec<_>>() } else { players };
    Some(if rivals.len() < 2 {
        say!(ui, "unrated-alone")
    } else if !changes.is_empty() {
        say!(ui, "unrated-even")
    } else if rivals.iter().filter(|rival| rival.person != Person::Forgotten).count() < 2 {
        say!(ui, "unrated-forgotten")
    } else {
        say!(ui, "unrated-too-often")
    })
}

/// Gives the one line that ends a contest which was called off or never played, or `None` if it has a result.
fn without_result(ui: &Composer, view: &ContestView, code: Option<Code>, players: &[&Entrant]) -> Option<Text> {
    // When its own players call a duel off, the line says that it was declined or withdrawn.
    let is_declined = view.format == Format::Duel && !view.has_begun && view.stopped_by.is_some();
    if matches!(view.cause, Some(Cause::CalledOff(_))) && !is_declined {
        let line = say!(ui, "contest-called-off", title = card::title(ui, view).bold());
        let code = code.map(|code| ui.code_was(view.rules, code));
        return Some(Text::join([line, code.unwrap_or_default()], " "));
    }
    if !players.is_empty() {
        return None;
    }
    let [starter, friend] = duellists(view).map(|person| ui.person(person));
    Some(match (view.format, view.stopped_by) {
        (Format::Duel, Some(Role::Friend)) => say!(ui, "duel-declined", starter = starter, friend = friend),
        (Format::Duel, Some(_)) => say!(ui, "duel-withdrawn", starter = starter, friend = friend),
        (Format::Duel, None) => say!(ui, "duel-lapsed", starter = starter, friend = friend),
        (Format::Party, _) => say!(ui, "party-never-played"),
        _ => say!(ui, "race-nobody-joined", code = code.map(|code| ui.code(view.rules, code)).unwrap_or_default()),
    })
}

fn verdict(ui: &Composer, view: &ContestView) -> Text {
    match (view.format, &view.winners[..]) {
        (Format::Duel, [winner]) => say!(ui, "duel-won", name = ui.person(winner)),
        (Format::Duel, _) => say!(ui, "duel-drawn"),
        (Format::Party, []) => say!(ui, "party-no-winner"),
        (Format::Party, [winner]) => say!(ui, "party-won", name = ui.person(winner)),
        (Format::Party, winners) => say!(ui, "party-tied", names = ui.people(&Vec::from_iter(winners))),
        (_, []) => say!(ui, "race-no-winner"),
        (_, [winner]) => say!(ui, "race-won", name = ui.person(winner)),
        (_, _) => say!(ui, "race-tied"),
    }
}

fn result_row(ui: &Composer, view: &ContestView, entrant: &Entrant, width: usize, changes: &RatingChanges) -> Row {
    let board = entrant.latest.as_ref().map(|latest| &latest.board);
    let mut details = Vec::new();
    if view.format == Format::Party {
        details.push(ui.points(entrant.points));
        // The guesses are shown only where they break a tie.
        if view.stakes.edition == Edition::First {
            details.push(say!(ui, "entrant-guessing", guesses = entrant.guesses));
        }
    } else if view.format == Format::Duel {
        details.push(rows::status(ui, view, entrant));
        details.extend(board.and_then(|board| board.secret).map(|code| ui.code(view.rules, code)));
    } else {
        details.push(rows::status(ui, view, entrant));
        details.extend(board.filter(|board| board.is_won()).map(|board| rows::race_time(ui, board.time_taken)));
    }
    details.extend(rating_change(&entrant.person, changes).filter(|_| view.format != Format::Party));
    let sign = rows::place_sign(ui, entrant.place, has_scored(entrant));
    entrant_row(&sign, ui.person_within(&entrant.person, width), details)
}

fn duel_score(ui: &Composer, view: &ContestView, [starter_wins, friend_wins]: [usize; 2]) -> Text {
    let [starter, friend] = duellists(view).map(|person| ui.person(person));
    say!(ui, "duel-score", starter = starter, starter_wins = starter_wins, friend = friend, friend_wins = friend_wins)
}

/// Gives the picture of the podium, or `None` if nobody has points.
fn podium(ui: &Composer, view: &ContestView, players: &[&Entrant]) -> Option<Block> {
    if players.first()?.points == 0 {
        return None;
    }
    let place = |entrant: &&Entrant| PodiumPlace {
        place: entrant.place,
        heading: Heading { with_name: ui.person(&entrant.person).plain(), without_name: format!("#{}", entrant.place) },
        points: ui.points(entrant.points).plain(),
    };
    let picture = Picture::of_podium(view.rules, players.iter().take(3).map(place).collect());
    Some(Block::picture(picture, say!(ui, "picture-podium"), Vec::new()))
}

/// Whether the player has earned a medal, which takes a point or a cracked code.
fn has_scored(entrant: &Entrant) -> bool {
    entrant.points > 0 || entrant.latest.as_ref().is_some_and(|latest| latest.board.is_won())
}

fn rating_change(person: &Person, changes: &RatingChanges) -> Option<Text> {
    let &(_, change) = changes.iter().find(|&&(player, _)| Some(player) == person.id())?;
    Some(match change {
        0 => "(±0)".into(),
        ..0 => format!("(−{})", -change).into(),
        1.. => format!("(+{change})").into(),
    })
}
