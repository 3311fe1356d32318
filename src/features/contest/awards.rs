//! What a party's podium names besides its places. An award that nobody earned is left out.

use std::cmp::Reverse;

use crate::matches::{BoardView, Match, Person, Viewer};
use crate::solver;
use crate::ui::{Composer, Text, say};

/// Judging a game takes a search, so only so many are judged: those won in the fewest guesses.
const GAMES_JUDGED: usize = 12;
/// A shorter game shows luck, and too little of its player's reasoning.
const FEWEST_GUESSES_OF_SKILL: usize = 3;
const LEAST_SKILL: u8 = 85;
/// A winning guess is lucky if it found the code among at least so many.
const FEWEST_CODES_OF_LUCK: usize = 5;

pub enum Award {
    Sharpest { who: Person, round: usize, skill: u8 },
    Luckiest { who: Person, round: usize, codes: usize },
    Comeback { who: Person, from: usize, to: usize },
}

struct JudgedGame {
    who: Person,
    round: usize,
    guesses: usize,
    skill: u8,
    /// Before its winning guess.
    codes_left: usize,
}

/// It searches.
pub fn of(party: &Match) -> Vec<Award> {
    let games = judged_games(party);
    let mut awards = Vec::new();
    let skilled = games.iter().filter(|game| game.guesses >= FEWEST_GUESSES_OF_SKILL && game.skill >= LEAST_SKILL);
    if let Some(game) = skilled.min_by_key(|game| Reverse(game.skill)) {
        awards.push(Award::Sharpest { who: game.who.clone(), round: game.round, skill: game.skill });
    }
    let lucky = games.iter().filter(|game| game.codes_left >= FEWEST_CODES_OF_LUCK);
    if let Some(game) = lucky.min_by_key(|game| Reverse(game.codes_left)) {
        awards.push(Award::Luckiest { who: game.who.clone(), round: game.round, codes: game.codes_left });
    }
    let comebacks = party.contest().map(|contest| contest.comebacks(party)).unwrap_or_default();
    if let Some(best) = comebacks.iter().max_by_key(|climb| (climb.from - climb.to, Reverse(climb.to))) {
        awards.push(Award::Comeback { who: party.person_in(best.seat).clone(), from: best.from, to: best.to });
    }
    awards
}

fn judged_games(party: &Match) -> Vec<JudgedGame> {
    let won = party.boards.iter().filter(|board| board.is_won());
    let mut views: Vec<_> =
        won.map(|board| party.board_view(board, Viewer::Channel)).filter(BoardView::is_whole_game).collect();
    views.sort_by_key(|view| view.rows.len());
    let judge = |view: BoardView| {
        let (skill, steps) = solver::skill(view.rules, &view.clues());
        Some(JudgedGame {
            who: view.owner?,
            round: view.round,
            guesses: steps.len(),
            skill,
            codes_left: steps.last()?.before,
        })
    };
    views.into_iter().take(GAMES_JUDGED).filter_map(judge).collect()
}

pub fn line(ui: &Composer, award: &Award) -> Text {
    match *award {
        Award::Sharpest { ref who, round, skill } => {
            say!(ui, "award-sharpest", name = ui.person(who), round = round, skill = usize::from(skill))
        }
        Award::Luckiest { ref who, round, codes } => {
            say!(ui, "award-luckiest", name = ui.person(who), round = round, codes = codes)
        }
        Award::Comeback { ref who, from, to } => {
            say!(ui, "award-comeback", name = ui.person(who), from = from, to = to)
        }
    }
}
