//! A contest as everyone may see it. It holds a round's code only once that round is over, and guesses only at the end.

use jiff::{SignedDuration, Timestamp};

use super::{Clock, Phase, Source};
use crate::game::{Clue, Code, Rules, Secret};
use crate::matches::{
    Board, BoardView, Cause, Format, Kind, Match, NotAllowed, Person, Practice, Role, RoundId, Viewer,
};

#[derive(Clone, Debug, PartialEq)]
pub struct ContestView {
    /// The round is that of the card.
    pub id: RoundId,
    pub format: Format,
    pub rules: Rules,
    pub practice: Option<Practice>,
    pub phase: Phase,
    pub rounds: usize,
    pub kind: Option<RoundKind>,
    pub counts_double: bool,
    /// `None` where its rounds could only be races.
    pub has_mixed_rounds: Option<bool>,
    /// All the guesses of an open table.
    pub table: Option<BoardView>,
    pub clock: Clock,
    pub ends: Option<Ends>,
    pub is_closing: bool,

    pub host: Person,
    pub friend: Option<Person>,
    pub has_begun: bool,
    /// `None` while it runs.
    pub cause: Option<Cause>,
    pub stopped_by: Option<Role>,
    /// That of the latest round, if it has one for all.
    pub secret: Option<Code>,
    /// Best first, without those who left a lobby before making a guess.
    pub entrants: Vec<Entrant>,
    /// `None` until the match is over, and after a draw.
    pub winner: Option<Person>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub person: Person,
    /// With a lobby, these three are of the rounds that are over.
    pub place: usize,
    pub points: usize,
    pub guesses: usize,
    /// The points of the latest round, once it is over.
    pub gained: usize,
    /// `None` if they have no board in the latest round.
    pub latest: Option<RoundResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundResult {
    pub board: BoardView,
    /// It may still change while the round runs.
    pub place: usize,
}

/// What players are told of a party's round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundKind {
    Race,
    Puzzle(Vec<Clue>),
    FriendsCode { setter: Person, is_set: bool },
    OpenTable { attempts_each: usize, players: usize },
}

/// When the time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    At(Timestamp),
    /// The clock starts as this is shown.
    After(SignedDuration),
}

impl Match {
    /// `None` in the lobby, and for a match that has none.
    pub(in crate::matches) fn kind_of_round(&self, number: usize) -> Option<RoundKind> {
        let round = self.contest()?.round(number)?;
        Some(if let Some(riddle) = round.riddle() {
            RoundKind::Puzzle(riddle.clues(self.rules))
        } else if let Some(setter) = round.code.setter() {
            RoundKind::FriendsCode { setter: self.person_in(setter).clone(), is_set: round.code.secret().is_some() }
        } else if let Some(table) = round.open_table() {
            RoundKind::OpenTable { attempts_each: table.attempts_each, players: table.players }
        } else {
            RoundKind::Race
        })
    }

    pub(in crate::matches) fn ends(&self) -> Option<Ends> {
        let contest = self.contest()?;
        if contest.awaits_card { Some(Ends::After(contest.length())) } else { self.deadline.map(Ends::At) }
    }

    /// As it stood in the break after an earlier round.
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
        let result = |board: &Board| RoundResult {
            board: self.view_of_own_rows(board, Viewer::Channel),
            place: contest.place_in(latest, board),
        };
        let finished = contest.finished_rounds(self);
        let is_round_over = finished == contest.rounds_begun();
        let mut entrants = Vec::new();
        for total in contest.totals(self) {
            if !contest.has_lobby || total.guesses > 0 || !self.seats[total.seat.0].has_left {
                entrants.push(Entrant {
                    person: self.person_in(total.seat).clone(),
                    place: total.place,
                    points: total.points,
                    guesses: total.guesses,
                    gained: if is_round_over { contest.points_in(self, finished, total.seat) } else { 0 },
                    latest: latest.iter().find(|board| board.owner == Some(total.seat)).map(result),
                });
            }
        }

        let secret = contest.source().and_then(Source::secret).filter(|_| is_round_over).map(Secret::expose);
        Ok(ContestView {
            id: self.round_id(),
            format: contest.format(),
            rules: self.rules,
            practice: self.practice(),
            phase: contest.phase,
            rounds: contest.rounds.len(),
            kind: self.kind_of_round(self.round_id().round),
            counts_double: contest.counts_double(contest.rounds_begun()),
            has_mixed_rounds: contest.can_mix_rounds().then_some(contest.has_mixed_rounds),
            table: latest
                .first()
                .filter(|_| self.is_open_table(self.round_id().round))
                .map(|board| self.board_view(board, Viewer::Channel)),
            clock: contest.clock,
            ends: self.ends(),
            is_closing: contest.is_closing,
            host: self.person_in(contest.host).clone(),
            friend: self.person_with(Role::Friend).cloned(),
            has_begun: contest.has_begun(self),
            cause: self.end.map(|end| end.cause),
            stopped_by: self.stopped_by(),
            secret,
            entrants,
            winner: contest.winner(self).map(|seat| self.person_in(seat).clone()),
        })
    }
}
