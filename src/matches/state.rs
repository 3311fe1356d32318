//! A match, and the changes that can be made to it.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use super::puzzle::Riddle;
use super::{
    Board, Contest, Family, Format, Help, Hints, Kind, Leaving, Move, NotAllowed, Person, Place, Player, Role, Seat,
    SeatId,
};
use crate::game::{Code, Game, Rules, Secret};
use crate::ids::{ChannelId, MatchId, MessageId, PlayerId, RequestId};

/// Names one round of a match. Buttons name a board by this, so that an old button cannot reach a later round's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId {
    pub of: MatchId,
    /// A party's lobby is 0, and its rounds count from 1. Any other match has only round 0.
    pub round: usize,
}

/// What offered a match. Each offer starts at most one, however often its button is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Command(RequestId),
    Rematch(MatchId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub at: Timestamp,
    pub cause: Cause,
}

/// Why a match ended. The seat is `None` where the person who ended it had no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The match was played out, or its time ran out.
    RanItsCourse,
    Stopped(Option<SeatId>),
    /// The match was cancelled, and counts for nobody.
    CalledOff(Option<SeatId>),
    /// The match could not go on without a player who was banned or forgotten.
    Left(SeatId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    pub kind: Kind,
    pub rules: Rules,
    /// Whether the rules were easier than their mode's when the match began.
    pub easier_rules: bool,
    /// Where the match is played. A daily has no place, since it follows its player from channel to channel.
    pub place: Option<Place>,
    /// If the match is played in a thread, the channel that the thread belongs to.
    pub parent_channel: Option<ChannelId>,
    pub origin: Option<Origin>,
    pub started_at: Timestamp,
    pub deadline: Option<Timestamp>,
    /// The public message that is edited as the match goes on.
    pub live_message: Option<MessageId>,
    pub seats: Vec<Seat>,
    pub boards: Vec<Board>,
    pub end: Option<End>,
}

impl Match {
    /// Makes a match with its starter seated, and no board yet.
    pub fn new(id: MatchId, kind: Kind, rules: Rules, starter: &Player, now: Timestamp) -> Self {
        Self {
            id,
            deadline: kind.time_limit().map(|limit| now + limit.length),
            kind,
            rules,
            easier_rules: rules.is_easier_than_mode(),
            place: None,
            parent_channel: None,
            origin: None,
            started_at: now,
            live_message: None,
            seats: vec![Seat::new(Role::Starter, Person::Known(starter.clone()))],
            boards: Vec::new(),
            end: None,
        }
    }

    pub fn invite(&mut self, friend: PlayerId) {
        self.seats.push(Seat::new(Role::Friend, Person::Invited(friend)));
    }

    /// Gives the player's seat, and adds one if they have none. The seat takes the player's present name.
    pub fn sit(&mut self, player: &Player) -> SeatId {
        let person = Person::Known(player.clone());
        match self.seat_of(player.id) {
            Some(seat) => {
                self.seats[seat.0].person = person;
                self.seats[seat.0].has_left = false;
                seat
            }
            None => {
                self.seats.push(Seat::new(Role::Joiner, person));
                SeatId(self.seats.len() - 1)
            }
        }
    }

    pub fn open_board(&mut self, owner: Option<SeatId>, secret: Secret, now: Timestamp) {
        let game = Game::new(self.rules_in(self.round_id().round), secret);
        self.boards.push(Board::new(owner, game, now));
        self.after_move(now);
    }

    pub fn open_own_board(&mut self, player: &Player, secret: Secret, now: Timestamp) {
        let seat = self.sit(player);
        self.open_board(Some(seat), secret, now);
    }

    /// Makes a guess that the rules for this kind of match have already allowed.
    pub(super) fn play(&mut self, player: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
        let seat = self.sit(player);
        let rules = self.rules;
        let at = if self.has_lobby() { self.after_the_rounds_moves(now) } else { now };
        let board = self.board_mut(player.id).ok_or(NotAllowed::NoBoard)?;
        board.guess(Move { seat, at }, code).map_err(|error| NotAllowed::of_guess(rules, error))?;
        self.drop_hint_votes();
        self.after_move(now);
        Ok(())
    }

    /// Gives `now`, or else a time just after the round's latest move. A party orders its places and its open table's
    /// rows by time. Times are stored in milliseconds, and the clock can step back at a restart, since Discord tells it
    /// only to the second.
    fn after_the_rounds_moves(&self, now: Timestamp) -> Timestamp {
        let latest = self.boards_in(self.round_id().round).iter().map(Board::last_move_at).max();
        latest.map_or(now, |latest| now.max(latest + SignedDuration::from_millis(1)))
    }

    /// Records that a hint was given for the next guess on the player's board.
    pub fn give_hint(&mut self, player: PlayerId, help: Help) {
        if let Some(board) = self.board_mut(player) {
            let guesses_made = board.moves().len();
            let first = board.hints.map_or(guesses_made, |hints| hints.first);
            board.hints = Some(Hints { first, latest: guesses_made });
            match help {
                Help::Guess => {}
                Help::Pointer => board.pointed_in = Some(guesses_made),
                Help::Facts(facts) => {
                    board.told.extend(facts);
                    board.pointed_in = None;
                }
            }
        }
        self.drop_hint_votes();
    }

    pub(super) fn forfeit(&mut self, seat: SeatId, why: Leaving) {
        if why != Leaving::GaveUp {
            self.seats[seat.0].has_left = true;
            self.seats[seat.0].wants_hint = false;
        }
        self.boards.iter_mut().filter(|board| board.owner == Some(seat)).for_each(Board::stop);
    }

    /// Ends a running match and all its boards, whatever the cause. A match that is already over is not changed.
    pub fn end(&mut self, cause: Cause, at: Timestamp) {
        if self.is_running() {
            self.boards.iter_mut().for_each(Board::stop);
            self.end = Some(End { at, cause });
        }
    }

    fn drop_hint_votes(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.wants_hint = false);
    }

    pub(super) fn after_move(&mut self, now: Timestamp) {
        if let Some(limit) = self.kind.time_limit().filter(|limit| limit.restarts_with_each_move) {
            self.deadline = self.deadline.max(Some(now + limit.length));
        }
        self.move_on(now);
    }

    /// Whether the kind, the seats and the boards agree with each other, as they do unless stored rows were damaged.
    pub fn is_consistent(&self) -> bool {
        let is_seated = |seat: SeatId| seat.0 < self.seats.len();
        let has_seats = |board: &Board| board.owner.into_iter().chain(board.guessers()).all(is_seated);
        self.is_possible() && self.seat_with(Role::Starter).is_some() && self.boards.iter().all(has_seats)
    }

    pub fn family(&self) -> Family {
        Family::from(&self.kind)
    }

    pub fn format(&self) -> Format {
        self.kind.format()
    }

    pub fn has_lobby(&self) -> bool {
        self.contest().is_some_and(|contest| contest.has_lobby)
    }

    /// Whether a round has begun whose card has not been shown yet.
    pub fn awaits_card(&self) -> bool {
        self.is_running() && self.contest().is_some_and(|contest| contest.awaits_card)
    }

    /// Whether guessing is open, or has been.
    pub fn has_begun(&self) -> bool {
        self.contest().is_none_or(|contest| contest.has_begun(self))
    }

    /// Names the latest round.
    pub fn round_id(&self) -> RoundId {
        let round = self.contest().filter(|contest| contest.has_lobby).map_or(0, Contest::rounds_begun);
        RoundId { of: self.id, round }
    }

    /// Gives the round of the board with this index, numbered as in a `RoundId`.
    pub fn round_of_board(&self, number: usize) -> usize {
        self.contest().filter(|contest| contest.has_lobby).map_or(0, |contest| contest.round_of_board(number))
    }

    pub fn rules_in(&self, round: usize) -> Rules {
        self.contest().and_then(|contest| contest.round(round)).map_or(self.rules, |round| round.rules(self.rules))
    }

    /// The clues that a round's boards are given.
    pub fn riddle_in(&self, round: usize) -> Option<&Riddle> {
        self.kind.riddle().or_else(|| self.contest()?.round(round)?.riddle())
    }

    pub fn is_open_table(&self, round: usize) -> bool {
        self.contest().and_then(|contest| contest.round(round)?.open_table()).is_some()
    }

    /// Gives the boards of a round, which is numbered as in a `RoundId`.
    pub fn boards_in(&self, round: usize) -> &[Board] {
        &self.boards[self.range_of(round)]
    }

    fn range_of(&self, round: usize) -> Range<usize> {
        match self.contest() {
            Some(contest) if contest.has_lobby => contest.range_of(round, self.boards.len()),
            _ => 0..self.boards.len(),
        }
    }

    pub(super) fn are_boards_finished(&self) -> bool {
        !self.boards.iter().any(Board::is_running)
    }

    pub fn is_running(&self) -> bool {
        self.end.is_none()
    }

    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.place.is_some_and(|place| place.channel == channel)
    }

    pub fn has_player(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some_and(|seat| !self.seats[seat.0].has_left)
    }

    /// Whether the match is one of the player's open games, which they can still play or call off.
    pub fn is_open_for(&self, player: PlayerId) -> bool {
        let can_act = self.require_running_board(player).is_ok() || self.may_call_off(player, false).is_ok();
        let has_rounds_to_come = self.is_running() && self.has_lobby();
        self.kind.counts_as_open_game() && self.has_player(player) && (can_act || has_rounds_to_come)
    }

    pub fn is_called_off(&self) -> bool {
        matches!(self.end, Some(End { cause: Cause::CalledOff(_), .. }))
    }

    pub fn ended_by(&self) -> Option<SeatId> {
        match self.end?.cause {
            Cause::RanItsCourse => None,
            Cause::Stopped(seat) | Cause::CalledOff(seat) => seat,
            Cause::Left(seat) => Some(seat),
        }
    }

    /// Whether the match's ending needs a post of its own. A channel's game usually ends in the answer to a move.
    pub fn is_ending_announced(&self) -> bool {
        match self.family() {
            Family::Contest => true,
            Family::Channel => matches!(self.end, Some(End { cause: Cause::Left(_), .. })),
            Family::Private | Family::OpenPuzzle => false,
        }
    }

    pub(super) fn require_running_board(&self, player: PlayerId) -> Result<(), NotAllowed> {
        match self.board_of(player) {
            Some(board) if board.is_running() => Ok(()),
            Some(_) if self.is_running() => Err(NotAllowed::BoardFinished),
            _ => Err(self.why_no_board()),
        }
    }

    pub(super) fn why_no_board(&self) -> NotAllowed {
        if self.is_running() { NotAllowed::NoBoard } else { NotAllowed::Over }
    }

    pub(super) fn has_guess_by_other_than(&self, seat: SeatId) -> bool {
        self.boards.iter().flat_map(Board::moves).any(|made| made.seat != seat)
    }

    pub fn has_moves_in_latest_round(&self) -> bool {
        self.boards_in(self.round_id().round).iter().any(|board| !board.moves().is_empty() || !board.is_running())
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<SeatId> {
        self.seats.iter().position(|seat| seat.person.id() == Some(player)).map(SeatId)
    }

    pub fn seat_with(&self, role: Role) -> Option<SeatId> {
        self.seats.iter().position(|seat| seat.role == role).map(SeatId)
    }

    pub fn role_of(&self, player: PlayerId) -> Option<Role> {
        self.seat_of(player).map(|seat| self.seats[seat.0].role)
    }

    pub fn person_in(&self, seat: SeatId) -> &Person {
        self.seats.get(seat.0).map_or(&Person::Forgotten, |seat| &seat.person)
    }

    pub fn person_with(&self, role: Role) -> Option<&Person> {
        self.seat_with(role).map(|seat| self.person_in(seat))
    }

    /// The board that the player would guess on: the channel's, or their own.
    pub fn board_of(&self, player: PlayerId) -> Option<&Board> {
        self.board_in(self.round_id().round, player)
    }

    pub fn board_in(&self, round: usize, player: PlayerId) -> Option<&Board> {
        self.boards.get(self.board_index(round, player)?)
    }

    fn board_mut(&mut self, player: PlayerId) -> Option<&mut Board> {
        let index = self.board_index(self.round_id().round, player)?;
        self.boards.get_mut(index)
    }

    fn board_index(&self, round: usize, player: PlayerId) -> Option<usize> {
        let seat = self.seat_of(player);
        self.range_of(round).find(|&index| self.boards[index].owner.is_none_or(|owner| Some(owner) == seat))
    }

    pub fn last_move_at(&self) -> Timestamp {
        self.boards.iter().map(Board::last_move_at).max().unwrap_or(self.started_at)
    }
}
