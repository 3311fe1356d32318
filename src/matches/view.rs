//! A match as one viewer may see it. Nothing else decides who sees a guess or a secret.

use jiff::SignedDuration;

use super::bot_duel::BotBoard;
use super::contest::{Ends, RoundKind, open_table};
use super::run::{self, RunScore};
use super::{Board, Cause, Family, Format, Kind, Match, Move, NotAllowed, Person, Practice, Private, Role, RoundId};
use crate::game::{Clue, Code, Difficulty, Fact, Feedback, Outcome, Rules};
use crate::ids::{MatchId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Everyone who can read the channel.
    Channel,
    /// One player, where nobody else can look.
    Player(PlayerId),
    /// Someone who knows a daily's code, and from whom its player does not hide their guesses.
    FellowPlayer,
}

/// One board, with what is needed to show it alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub id: MatchId,
    /// The board's index in `Match::boards`.
    pub number: usize,
    pub family: Family,
    pub format: Format,
    pub rules: Rules,
    pub practice: Option<Practice>,
    pub starter: Person,
    pub friend: Option<Person>,
    pub owner: Option<Person>,
    /// A puzzle's clues.
    pub given: Vec<Clue>,
    pub rows: Vec<RowView>,
    /// The bot's side of a duel against the bot, which only its player sees.
    pub bot: Option<BotBoard>,
    /// The board's round, numbered as in a `RoundId`.
    pub round: usize,
    pub last_round: usize,
    pub kind_of_round: Option<RoundKind>,
    pub attempts_left: usize,
    /// In a party, when the time of the present phase is up.
    pub ends: Option<Ends>,
    pub run: Option<RunScore>,
    pub offers_hints: bool,
    /// The facts that nudges have given.
    pub told: Vec<Fact>,
    /// How the board's game ended, or `None` while it takes guesses.
    pub outcome: Option<Outcome>,
    /// The code, or `None` while the viewer may not know it.
    pub secret: Option<Code>,
    pub time_taken: SignedDuration,
    /// Why the match ended, or `None` while it runs.
    pub cause: Option<Cause>,
    /// Who stopped the match, if they had a seat in it.
    pub stopped_by: Option<Role>,
    /// Who has asked for a hint since the latest guess, and is waiting for another guesser to agree.
    pub hint_wanted_by: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowView {
    /// The guess, or `None` if the viewer may not see it.
    pub guess: Option<Code>,
    pub feedback: Feedback,
    pub player: Person,
    /// What the guess earned at an open table, apart from the prize for cracking the code.
    pub points: usize,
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
    /// Gives the puzzle as everyone may see it, or `None` if the match is not an open puzzle.
    pub fn puzzle_view(&self) -> Option<PuzzleView> {
        let Kind::OpenPuzzle(riddle) = &self.kind else { return None };
        let solvers = self.boards.iter().filter(|board| board.is_won()).filter_map(|board| board.owner);
        let solvers = solvers.map(|seat| self.person_in(seat).clone()).collect();
        let difficulty = riddle.difficulty;
        let clues = riddle.clues(self.rules);
        Some(PuzzleView { id: self.id, rules: self.rules, difficulty, clues, solvers })
    }

    /// Whether the match's card, if it has one, is out of date since an earlier state.
    pub fn looks_different_in_public(&self, before: &Self) -> bool {
        match self.family() {
            Family::Private => false,
            Family::OpenPuzzle => self.puzzle_view() != before.puzzle_view(),
            Family::Channel | Family::Contest => true,
        }
    }

    /// The first board, as the channel may see it.
    pub fn public_board(&self) -> Result<BoardView, NotAllowed> {
        Ok(self.board_view(self.boards.first().ok_or(NotAllowed::WrongKind)?, Viewer::Channel))
    }

    /// The board that the player plays, as they may see it in private.
    pub fn own_board(&self, player: PlayerId) -> Result<BoardView, NotAllowed> {
        Ok(self.board_view(self.board_of(player).ok_or(self.why_no_board())?, Viewer::Player(player)))
    }

    /// Gives a board as the viewer may see it. At an open table, the view has everyone's rows.
    pub fn board_view(&self, board: &Board, viewer: Viewer) -> BoardView {
        let mut view = self.view_of_own_rows(board, viewer);
        if self.is_open_table(view.round) {
            view.rules = self.rules;
            let with_points = |row| RowView { points: self.points_for_fitting(view.round, row), ..self.row(row, true) };
            view.rows = open_table::rows(self.boards_in(view.round)).into_iter().map(with_points).collect();
        }
        view
    }

    fn row(&self, (made, clue): (Move, Clue), shows_guess: bool) -> RowView {
        RowView {
            guess: shows_guess.then_some(clue.guess),
            feedback: clue.feedback,
            player: self.person_in(made.seat).clone(),
            points: 0,
        }
    }

    pub(super) fn view_of_own_rows(&self, board: &Board, viewer: Viewer) -> BoardView {
        let number = self.boards.iter().position(|other| std::ptr::eq(other, board)).unwrap_or(0);
        let round = self.round_of_board(number);
        // A racer who is out of attempts could still tell a friend, so the whole round must be over.
        let is_over = match &self.kind {
            Kind::OpenPuzzle(_) => !board.is_running(),
            Kind::Contest(contest) => contest.round_of_board(number) <= contest.finished_rounds(self),
            Kind::Channel(_) | Kind::Private(_) => !self.is_running(),
        };

        // A solo game's and a puzzle's guesses stay their player's for good.
        let is_owner = match (board.owner, viewer) {
            (None, _) => true,
            (Some(owner), Viewer::Player(who)) => self.person_in(owner).id() == Some(who),
            (Some(_), Viewer::Channel | Viewer::FellowPlayer) => false,
        };
        let is_shown_to_fellow = viewer == Viewer::FellowPlayer && matches!(self.format(), Format::Daily(_));
        let is_watched = match (viewer, self.contest()) {
            (Viewer::Player(who), Some(contest)) if !is_over && !is_owner => contest.may_watch(self, who, board),
            _ => false,
        };
        let is_revealed = is_over && (self.family() == Family::Contest || is_shown_to_fellow);
        let sees_guesses = is_owner || is_watched || is_revealed;
        let with_lobby = self.contest().filter(|contest| contest.has_lobby);
        BoardView {
            id: self.id,
            number,
            round,
            kind_of_round: self.kind_of_round(round),
            attempts_left: board.game().attempts_left(),
            last_round: with_lobby.map_or(0, |contest| contest.rounds.len()),
            ends: with_lobby.and(self.ends()),
            family: self.family(),
            run: run::score(self),
            format: self.format(),
            rules: board.game().rules(),
            practice: self.practice(),
            starter: self.starter(),
            friend: self.person_with(Role::Friend).cloned(),
            owner: board.owner.map(|seat| self.person_in(seat).clone()),
            given: self.riddle_in(round).map(|riddle| riddle.clues(self.rules)).unwrap_or_default(),
            offers_hints: !self.forbids_hints(),
            told: if sees_guesses { board.told.clone() } else { Vec::new() },
            rows: board.rows().map(|row| self.row(row, sees_guesses)).collect(),
            bot: match &self.kind {
                Kind::Private(Private::BotDuel(duel)) if sees_guesses => Some(duel.bot_board(self, board)),
                _ => None,
            },
            outcome: board.game().outcome(),
            secret: (sees_guesses && is_over).then(|| board.game().secret().expose()),
            time_taken: board.time_taken(),
            cause: self.end.map(|end| end.cause),
            stopped_by: self.stopped_by(),
            hint_wanted_by: self.seats.iter().find(|seat| seat.wants_hint).map(|seat| seat.person.clone()),
        }
    }

    fn starter(&self) -> Person {
        self.person_with(Role::Starter).cloned().unwrap_or(Person::Forgotten)
    }

    pub(super) fn stopped_by(&self) -> Option<Role> {
        Some(self.seats.get(self.ended_by()?.0)?.role)
    }
}

impl PuzzleView {
    pub fn round_id(&self) -> RoundId {
        RoundId { of: self.id, round: 0 }
    }
}

impl BoardView {
    pub fn round_id(&self) -> RoundId {
        RoundId { of: self.id, round: self.round }
    }

    pub fn is_open_table(&self) -> bool {
        matches!(self.kind_of_round, Some(RoundKind::OpenTable { .. }))
    }

    /// Whether the board began with no clues and has only its own guesses, unlike a puzzle or an open table.
    pub fn is_whole_game(&self) -> bool {
        self.given.is_empty() && !self.is_open_table()
    }

    /// Whether several players guess on this board.
    pub fn is_shared(&self) -> bool {
        self.family == Family::Channel || self.is_open_table()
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
