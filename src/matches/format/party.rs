//! Several rounds on one clock, each with a new code and a board for each player.

use std::ops::{Range, RangeInclusive};

use jiff::{SignedDuration, Timestamp};

use super::{Format, TimeLimit};
use crate::game::{Game, Secret};
use crate::ids::{MessageId, PlayerId};
use crate::matches::{Board, Cause, Match, NotAllowed, Person, Player, SeatId};

pub const ROUNDS: RangeInclusive<usize> = 1..=10;
pub const USUAL_ROUNDS: usize = 3;
pub const USUAL_MINUTES: usize = 3;
const MOST_PLAYERS: usize = 50;
const LOBBY: SignedDuration = SignedDuration::from_mins(15);
const BREAK: SignedDuration = SignedDuration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    /// Of each round.
    pub minutes: usize,
    /// One for each round.
    pub secrets: Vec<Secret>,
    pub stage: Stage,
    /// For each round that has begun, where its boards begin among the match's.
    pub first_boards: Vec<usize>,
    pub host: SeatId,
    /// The card before this round's, which is still to lose its buttons.
    pub earlier_card: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    Round,
    /// Between two rounds.
    Break,
}

impl Party {
    pub fn new(minutes: usize, secrets: Vec<Secret>) -> Self {
        Self { minutes, secrets, stage: Stage::Lobby, first_boards: Vec::new(), host: SeatId(0), earlier_card: None }
    }

    /// The latest that has begun, from 1. The lobby is 0.
    pub fn round(&self) -> usize {
        self.first_boards.len()
    }

    /// Where the round's boards lie among `count` boards. The lobby has none, and nor has a round to come.
    pub fn boards_of(&self, round: usize, count: usize) -> Range<usize> {
        let first = |round: usize| self.first_boards.get(round.checked_sub(1)?).copied();
        first(round).map_or(0..0, |start| start..first(round + 1).unwrap_or(count))
    }

    pub(super) fn time_limit(&self) -> TimeLimit {
        let length = match self.stage {
            Stage::Lobby => LOBBY,
            Stage::Round => SignedDuration::from_mins(self.minutes as i64),
            Stage::Break => BREAK,
        };
        TimeLimit { length, restarts_with_each_move: false, grace: length.min(SignedDuration::from_mins(10)) }
    }

    pub(super) fn is_possible(&self, played: &Match) -> bool {
        let has_boards =
            self.first_boards.is_sorted() && self.first_boards.iter().all(|&first| first < played.boards.len());
        let is_in_lobby = self.stage == Stage::Lobby;
        has_boards
            && self.round() <= self.secrets.len()
            && is_in_lobby == (self.round() == 0)
            && self.host.0 < played.seats.len()
    }
}

pub fn of(played: &Match) -> Option<&Party> {
    if let Format::Party(party) = &played.format { Some(party) } else { None }
}

fn change(played: &mut Match, change: impl FnOnce(&mut Party)) {
    if let Format::Party(party) = &mut played.format {
        change(party);
    }
}

pub fn boards_in(played: &Match, round: usize) -> &[Board] {
    of(played).map_or(&[], |party| &played.boards[party.boards_of(round, played.boards.len())])
}

pub fn board_in(played: &Match, round: usize, who: PlayerId) -> Option<&Board> {
    let seat = played.seat_of(who)?;
    boards_in(played, round).iter().find(|board| board.owner == Some(seat))
}

fn members(played: &Match) -> impl Iterator<Item = SeatId> {
    played.seats.iter().enumerate().filter(|(_, seat)| !seat.has_left).map(|(number, _)| SeatId(number))
}

/// Seats the player, and gives them a board if a round is being played.
pub(super) fn join(played: &mut Match, who: &Player) -> Result<(), NotAllowed> {
    let Some(party) = of(played).filter(|_| played.is_running()).cloned() else { return Ok(()) };
    if !played.has_player(who.id) && members(played).count() >= MOST_PLAYERS {
        return Err(NotAllowed::PartyFull);
    }
    let seat = played.sit(who);
    let boards = boards_in(played, party.round());
    // Someone who was forgotten could come back knowing this round's clues.
    let is_closed =
        boards.iter().any(|board| board.owner.is_some_and(|seat| *played.person_in(seat) == Person::Forgotten));
    if let (Stage::Round, Some(first), None, false) = (party.stage, boards.first(), played.board_of(who.id), is_closed)
    {
        played.boards.push(Board::new(Some(seat), Game::new(played.rules, first.game().secret()), first.opened_at));
    }
    Ok(())
}

/// The player keeps their points, and can come back.
pub fn quit(played: &mut Match, who: PlayerId, now: Timestamp) {
    if let Some(seat) = played.seat_of(who) {
        played.seats[seat.0].has_left = true;
        played.leave(who, super::Leaving::GaveUp, now);
    }
}

pub fn is_host(played: &Match, who: PlayerId) -> bool {
    of(played).is_some_and(|party| played.seat_of(who) == Some(party.host))
}

/// Its host may, until another player has guessed.
pub(super) fn may_call_off(played: &Match, party: &Party, who: PlayerId) -> Result<(), NotAllowed> {
    if is_host(played, who) && !played.has_guess_by_other_than(party.host) {
        Ok(())
    } else {
        Err(NotAllowed::OnlyForHost)
    }
}

/// From the lobby or from a break, for the host or a moderator.
pub fn start_next_round(played: &mut Match, now: Timestamp) -> Result<(), NotAllowed> {
    match of(played).filter(|_| played.is_running()).map(|party| party.stage) {
        Some(Stage::Lobby) if members(played).count() < 2 => return Err(NotAllowed::PartyNeedsTwo),
        Some(Stage::Lobby | Stage::Break) => begin_round(played, now),
        Some(Stage::Round) | None => return Err(NotAllowed::Over),
    }
    Ok(())
}

fn begin_round(played: &mut Match, now: Timestamp) {
    let Some(party) = of(played) else { return };
    let is_idle_in = |round, seat| {
        boards_in(played, round).iter().all(|board| board.owner != Some(seat) || board.moves().is_empty())
    };
    let has_played_before =
        |round, seat| (1..=round).any(|round| boards_in(played, round).iter().any(|board| board.owner == Some(seat)));
    // They get a board only if they ask for one, so nobody waits for them.
    let is_away = |&seat: &SeatId| {
        let last = party.round();
        last >= 2 && has_played_before(last - 1, seat) && is_idle_in(last - 1, seat) && is_idle_in(last, seat)
    };
    let awaited: Vec<_> = members(played).filter(|seat| !is_away(seat)).collect();
    let Some(&secret) = party.secrets.get(party.round()).filter(|_| !awaited.is_empty()) else {
        return played.end(Cause::RanItsCourse, now);
    };
    let (first_board, earlier_card) = (played.boards.len(), played.live_message.take());
    for seat in awaited {
        played.boards.push(Board::new(Some(seat), Game::new(played.rules, secret), now));
    }
    change(played, |party| {
        party.first_boards.push(first_board);
        party.earlier_card = earlier_card;
    });
    enter(played, Stage::Round, now);
}

fn end_round(played: &mut Match, now: Timestamp) {
    let Some(party) = of(played) else { return };
    let nobody_guessed = boards_in(played, party.round()).iter().all(|board| board.moves().is_empty());
    if nobody_guessed || party.round() == party.secrets.len() {
        return played.end(Cause::RanItsCourse, now);
    }
    played.boards.iter_mut().for_each(Board::stop);
    enter(played, Stage::Break, now);
}

fn enter(played: &mut Match, stage: Stage, now: Timestamp) {
    change(played, |party| party.stage = stage);
    played.deadline = played.format.time_limit().map(|limit| now + limit.length);
}

pub(super) fn run_out_of_time(played: &mut Match, stage: Stage, now: Timestamp) {
    match stage {
        Stage::Lobby => played.end(Cause::RanItsCourse, now),
        Stage::Round => end_round(played, now),
        Stage::Break => begin_round(played, now),
    }
}

/// Finds a new host if there is none, and ends a round that all have finished.
pub(super) fn move_on(played: &mut Match, now: Timestamp) {
    let Some(&Party { host, stage, .. }) = of(played).filter(|_| played.is_running()) else { return };
    let Some(next_host) = members(played).min_by_key(|&seat| (seat < host, seat)) else {
        return played.end(Cause::RanItsCourse, now);
    };
    change(played, |party| party.host = next_host);
    if stage == Stage::Round && !played.boards.iter().any(Board::is_running) {
        end_round(played, now);
    }
}
