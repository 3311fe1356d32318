//! A contest as everyone may see it. It holds a round's code only once that round is over, and guesses only at the end.

use jiff::{SignedDuration, Timestamp};

use super::{Clock, CodeSource, Contest, Edition, Phase, Round, open_table};
use crate::game::{Clue, Code, Rules, Secret};
use crate::matches::{
    Board, BoardView, Cause, Format, Kind, Match, Move, NotAllowed, Person, Practice, Role, RoundId, Viewer,
};

#[derive(Clone, Debug, PartialEq)]
pub struct ContestView {
    /// Names the match, and the round that the card shows.
    pub id: RoundId,
    pub format: Format,
    pub rules: Rules,
    pub practice: Option<Practice>,
    pub phase: Phase,
    pub rounds: Vec<RoundName>,
    pub kind: Option<RoundKind>,
    pub stakes: Stakes,
    pub is_round_over: bool,
    /// Whether the rounds are of several kinds, or `None` if they could only be races.
    pub has_mixed_rounds: Option<bool>,
    /// All the guesses of an open table.
    pub table: Option<BoardView>,
    pub clock: Clock,
    pub ends: Option<Ends>,
    pub is_closing: bool,
    pub allows_watching: bool,
    /// Whether the match is over because its time ran out.
    pub is_time_up: bool,

    pub host: Person,
    pub friend: Option<Person>,
    pub has_begun: bool,
    /// Why the match ended, or `None` while it runs.
    pub cause: Option<Cause>,
    pub stopped_by: Option<Role>,
    /// The code of the latest round, once that round is over and if all its boards shared one.
    pub secret: Option<Code>,
    /// The players, best first. Anyone who left a party without taking part is left out.
    pub entrants: Vec<Entrant>,
    /// The players in first place, who may be several. The list is empty until the match is over.
    pub winners: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub person: Person,
    /// In a party, `place`, `points`, `guesses` and `has_taken_part` cover only the rounds that are over.
    pub place: usize,
    pub points: usize,
    pub guesses: usize,
    pub has_taken_part: bool,
    /// Whether the latest round waits for them even before they guess.
    pub is_expected: bool,
    /// The points of the latest round, once it is over.
    pub gained: usize,
    /// The player's result in the latest round, or `None` if they have no board in it.
    pub latest: Option<RoundResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundResult {
    pub board: BoardView,
    /// The board's place in the round, which may still change while the round runs.
    pub place: usize,
    /// Whether they were still thinking about the puzzle when its round ended.
    pub is_out_of_time: bool,
    /// How many guesses earned a point at the open table, once its round is over.
    pub fitting_guesses: usize,
}

/// What the latest round of a party pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub edition: Edition,
    /// Every point of the round is paid this many times.
    pub multiplier: usize,
    /// The points for cracking the open table now, already multiplied.
    pub table_prize: usize,
}

/// A round as the lobby lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundName {
    Race,
    Puzzle,
    OpenTable,
    FriendsCode,
}

/// What players are told of a party's round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundKind {
    Race,
    Puzzle(Vec<Clue>),
    FriendsCode { setter: Person, is_set: bool },
    SwappedCodes { setters: [Person; 2], still_choosing: Vec<Person> },
    OpenTable { attempts_each: usize, edition: Edition },
}

/// When the time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    At(Timestamp),
    /// The clock starts when the card is shown, and runs for this long.
    After(SignedDuration),
}

impl Round {
    fn name(&self) -> RoundName {
        match self.code {
            CodeSource::Riddle(_) => RoundName::Puzzle,
            CodeSource::Drawn(_) if self.open_table().is_some() => RoundName::OpenTable,
            CodeSource::Drawn(_) | CodeSource::SetByEachOther => RoundName::Race,
            CodeSource::LastPlace(_) | CodeSource::AwaitedFrom(..) | CodeSource::SetBy(..) | CodeSource::Swapped(_) => {
                RoundName::FriendsCode
            }
        }
    }
}

impl Contest {
    fn is_round_over(&self, played: &Match) -> bool {
        self.finished_rounds(played) == self.rounds_begun()
    }

    fn stakes(&self, played: &Match) -> Stakes {
        let multiplier = self.multiplier(self.rounds_begun());
        let players = match self.latest_round().and_then(Round::open_table) {
            None => 0,
            Some(table) if self.edition == Edition::First || self.is_round_over(played) => table.players,
            Some(_) => self.players_at_table(played),
        };
        Stakes { edition: self.edition, multiplier, table_prize: multiplier * players }
    }

    fn round_result(&self, played: &Match, board: &Board) -> RoundResult {
        let number = self.rounds_begun();
        let boards = self.boards_in(played, number);
        let out_of_time = self.latest_round().map_or(&[][..], |round| &round.out_of_time);
        let has_paid_for_fitting =
            played.is_open_table(number) && self.edition == Edition::Second && self.is_round_over(played);
        RoundResult {
            board: played.view_of_own_rows(board, Viewer::Channel),
            place: self.place_in(boards, board),
            is_out_of_time: board.owner.is_some_and(|seat| out_of_time.contains(&seat)),
            fitting_guesses: if has_paid_for_fitting {
                open_table::fitting_guesses(played.rules, boards, board)
            } else {
                0
            },
        }
    }

    fn entrants(&self, played: &Match) -> Vec<Entrant> {
        let number = self.rounds_begun();
        let gains = self.is_round_over(played).then(|| self.points_in(played, number));
        let mut entrants = Vec::new();
        for total in self.totals(played) {
            if self.has_lobby && !total.has_taken_part && played.seats[total.seat.0].has_left {
                continue;
            }
            let board = self.boards_in(played, number).iter().find(|board| board.owner == Some(total.seat));
            entrants.push(Entrant {
                person: played.person_in(total.seat).clone(),
                place: total.place,
                points: total.points,
                guesses: total.guesses,
                has_taken_part: total.has_taken_part,
                is_expected: self.is_expected(played, number, total.seat),
                gained: gains.as_ref().map_or(0, |gains| gains[total.seat.0]),
                latest: board.map(|board| self.round_result(played, board)),
            });
        }
        entrants
    }
}

impl Match {
    /// Describes a round of a party. Gives `None` for round 0, which is the lobby or a match without rounds.
    pub(in crate::matches) fn kind_of_round(&self, number: usize) -> Option<RoundKind> {
        let contest = self.contest()?;
        let round = contest.round(number)?;
        Some(if let Some(riddle) = round.riddle() {
            RoundKind::Puzzle(riddle.clues(self.rules))
        } else if let CodeSource::Swapped(swap) = round.code {
            let person = |seat| self.person_in(seat).clone();
            RoundKind::SwappedCodes {
                setters: swap.setters().map(|setter| person(setter.seat)),
                still_choosing: round.code.awaited_setters().into_iter().map(person).collect(),
            }
        } else if let Some(setter) = round.code.lone_setter() {
            RoundKind::FriendsCode { setter: self.person_in(setter).clone(), is_set: round.code.secret().is_some() }
        } else if let Some(table) = round.open_table() {
            RoundKind::OpenTable { attempts_each: table.attempts_each, edition: contest.edition }
        } else {
            RoundKind::Race
        })
    }

    /// Gives the points that a row of this round's open table earns by fitting the rows above it.
    pub(in crate::matches) fn points_for_fitting(&self, round: usize, row: (Move, Clue)) -> usize {
        match self.contest() {
            Some(contest)
                if contest.edition == Edition::Second
                    && open_table::is_fitting(self.rules, self.boards_in(round), row) =>
            {
                contest.multiplier(round)
            }
            _ => 0,
        }
    }

    pub(in crate::matches) fn ends(&self) -> Option<Ends> {
        let contest = self.contest()?;
        if contest.awaits_card { Some(Ends::After(contest.length())) } else { self.deadline.map(Ends::At) }
    }

    /// The clues of the puzzle that is being played, or the guesses so far at the open table.
    pub fn rows_shown_to_all(&self) -> Vec<Clue> {
        let round = self.round_id().round;
        if self.contest().is_none_or(|contest| contest.is_round_over(self)) {
            Vec::new()
        } else if self.is_open_table(round) {
            open_table::rows(self.boards_in(round)).into_iter().map(|(_, clue)| clue).collect()
        } else {
            self.riddle_in(round).map(|riddle| riddle.clues(self.rules)).unwrap_or_default()
        }
    }

    /// The clues of each of a party's puzzles whose round is over.
    pub fn revealed_puzzles(&self) -> Vec<Vec<Clue>> {
        let finished = self.contest().map_or(0, |contest| contest.finished_rounds(self));
        (1..=finished).filter_map(|round| Some(self.riddle_in(round)?.clues(self.rules))).collect()
    }

    /// Gives the contest as it stood in the break after an earlier round.
    pub fn contest_view_after(&self, round: usize) -> Option<ContestView> {
        let mut earlier = self.clone();
        let Kind::Contest(contest) = &mut earlier.kind else { return None };
        earlier.boards.truncate(*contest.first_boards.get(round)?);
        contest.first_boards.truncate(round);
        contest.phase = if round == 0 { Phase::Lobby } else { Phase::Break };
        earlier.contest_view().ok()
    }

    pub fn contest_view(&self) -> Result<ContestView, NotAllowed> {
        let contest = self.contest().ok_or(NotAllowed::WrongKind)?;
        let latest = contest.boards_in(self, contest.rounds_begun());
        let is_round_over = contest.is_round_over(self);
        let shared_secret = contest.source().and_then(CodeSource::secret);
        let secret = if is_round_over { shared_secret.map(Secret::expose) } else { None };
        let table = match latest.first() {
            Some(board) if self.is_open_table(self.round_id().round) => Some(self.board_view(board, Viewer::Channel)),
            _ => None,
        };
        Ok(ContestView {
            id: self.round_id(),
            format: contest.format(),
            rules: self.rules,
            practice: self.practice(),
            phase: contest.phase,
            rounds: contest.rounds.iter().map(Round::name).collect(),
            kind: self.kind_of_round(self.round_id().round),
            stakes: contest.stakes(self),
            is_round_over,
            has_mixed_rounds: contest.can_mix_rounds().then_some(contest.has_mixed_rounds),
            table,
            clock: contest.clock,
            ends: self.ends(),
            is_closing: contest.is_closing,
            allows_watching: contest.allows_watching,
            is_time_up: self.end.zip(self.deadline).is_some_and(|(end, deadline)| end.at >= deadline),
            host: self.person_in(contest.host).clone(),
            friend: self.person_with(Role::Friend).cloned(),
            has_begun: contest.has_begun(self),
            cause: self.end.map(|end| end.cause),
            stopped_by: self.stopped_by(),
            secret,
            entrants: contest.entrants(self),
            winners: contest.winners(self).into_iter().map(|seat| self.person_in(seat).clone()).collect(),
        })
    }
}
