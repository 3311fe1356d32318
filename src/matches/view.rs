//! A match as one viewer may see it. Nothing else decides who sees a guess or a secret.

use jiff::{SignedDuration, Timestamp};

use super::{Board, Format, Match, Person, Practice, Role};
use crate::game::{Clue, Code, Difficulty, Fact, Feedback, Outcome, Rules};
use crate::ids::{MatchId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Everyone who can read the channel.
    Channel,
    /// One player, where nobody else can look.
    Player(PlayerId),
}

/// One board, with what is needed to show it alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub id: MatchId,
    /// Its place among the match's boards.
    pub number: usize,
    pub format: Format,
    pub rules: Rules,
    pub practice: Option<Practice>,
    pub starter: Person,
    pub friend: Option<Person>,
    pub owner: Option<Person>,
    /// A puzzle's clues.
    pub given: Vec<Clue>,
    pub rows: Vec<Row>,
    /// The facts that nudges have given.
    pub told: Vec<Fact>,
    /// `None` while the board takes guesses.
    pub outcome: Option<Outcome>,
    /// `None` while the viewer may not know it.
    pub secret: Option<Code>,
    pub time_taken: SignedDuration,
    pub is_match_over: bool,
    /// Who stopped the match, if they had a seat in it.
    pub stopped_by: Option<Role>,
    /// Who has asked for a hint in this round and is waiting for a second voice.
    pub hint_wanted_by: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// `None` if the viewer may not see it.
    pub guess: Option<Code>,
    pub feedback: Feedback,
    pub player: Person,
}

/// A race or a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchView {
    pub id: MatchId,
    pub format: Format,
    pub rules: Rules,
    pub practice: Option<Practice>,
    pub starter: Person,
    pub friend: Option<Person>,
    pub deadline: Option<Timestamp>,
    pub has_begun: bool,
    pub is_over: bool,
    pub stopped_by: Option<Role>,
    /// Each with its place as things stand, best first.
    pub boards: Vec<(usize, BoardView)>,
    /// `None` until the match is over, and after a draw.
    pub winner: Option<Person>,
    /// A race's code, once it is over.
    pub secret: Option<Code>,
}

/// A puzzle as everyone may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    pub id: MatchId,
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub clues: Vec<Clue>,
    pub solvers: Vec<Person>,
}

impl Match {
    pub fn puzzle_view(&self, difficulty: Difficulty) -> PuzzleView {
        let solvers = self.boards.iter().filter(|board| board.is_won()).filter_map(|board| board.owner);
        let solvers = solvers.map(|seat| self.person_in(seat).clone()).collect();
        PuzzleView { id: self.id, rules: self.rules, difficulty, clues: self.given_clues(), solvers }
    }

    fn given_clues(&self) -> Vec<Clue> {
        let clue =
            |&guess: &Code| Some(Clue { guess, feedback: self.rules.score(self.common_secret?.expose(), guess) });
        self.given.iter().filter_map(clue).collect()
    }

    pub fn view(&self, viewer: Viewer) -> MatchView {
        let mut boards: Vec<_> =
            self.boards.iter().map(|board| (self.place_of(board), self.board_view(board, viewer))).collect();
        boards.sort_by_key(|&(place, _)| place);
        let winner = self.winning_board().filter(|_| !self.is_running()).and_then(|board| board.owner);
        MatchView {
            id: self.id,
            format: self.format,
            rules: self.rules,
            practice: self.practice(),
            starter: self.starter(),
            friend: self.person_with(Role::Friend).cloned(),
            deadline: self.deadline,
            has_begun: self.has_begun(),
            is_over: !self.is_running(),
            stopped_by: self.stopped_by(),
            boards,
            winner: winner.map(|seat| self.person_in(seat).clone()),
            secret: self.common_secret.filter(|_| !self.is_running()).map(|secret| secret.expose()),
        }
    }

    pub fn board_view(&self, board: &Board, viewer: Viewer) -> BoardView {
        let sees_guesses = self.shows_guesses(board, viewer);
        let row = |(clue, made): (&Clue, &super::Move)| Row {
            guess: sees_guesses.then_some(clue.guess),
            feedback: clue.feedback,
            player: self.person_in(made.seat).clone(),
        };
        // A racer who is out of attempts could still tell a friend, so the whole match must be over.
        let is_over = if let Format::Puzzle(_) = self.format { !board.is_running() } else { !self.is_running() };
        BoardView {
            id: self.id,
            number: self.boards.iter().position(|other| other.owner == board.owner).unwrap_or(0),
            format: self.format,
            rules: self.rules,
            practice: self.practice(),
            starter: self.starter(),
            friend: self.person_with(Role::Friend).cloned(),
            owner: board.owner.map(|seat| self.person_in(seat).clone()),
            given: self.given_clues(),
            told: if sees_guesses { board.told.clone() } else { Vec::new() },
            rows: board.game().clues().iter().zip(board.moves()).map(row).collect(),
            outcome: board.game().outcome(),
            secret: (sees_guesses && is_over).then(|| board.game().secret().expose()),
            time_taken: board.time_taken(),
            is_match_over: !self.is_running(),
            stopped_by: self.stopped_by(),
            hint_wanted_by: self.seats.iter().find(|seat| seat.wants_hint).map(|seat| seat.person.clone()),
        }
    }

    /// A daily's, a solo game's and a puzzle's guesses stay their player's for good.
    fn shows_guesses(&self, board: &Board, viewer: Viewer) -> bool {
        let Some(owner) = board.owner else { return true };
        let is_owner = self.person_in(owner).id().map(Viewer::Player) == Some(viewer);
        is_owner || self.format.is_contest() && !self.is_running()
    }

    fn starter(&self) -> Person {
        self.person_with(Role::Starter).cloned().unwrap_or(Person::Forgotten)
    }

    fn stopped_by(&self) -> Option<Role> {
        Some(self.seats.get(self.end?.stopped_by?.0)?.role)
    }
}

impl BoardView {
    pub fn attempts_left(&self) -> usize {
        self.rules.attempts() - self.rows.len()
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// The clues whose guess the viewer may see.
    pub fn clues(&self) -> Vec<Clue> {
        self.rows.iter().filter_map(|row| Some(Clue { guess: row.guess?, feedback: row.feedback })).collect()
    }

    /// Everyone who has guessed, in the order of their first guess.
    pub fn guessers(&self) -> Vec<&Person> {
        let mut guessers = Vec::new();
        for row in &self.rows {
            if !guessers.contains(&&row.player) {
                guessers.push(&row.player);
            }
        }
        guessers
    }
}
