//! A match, and the changes that can be made to it.

use jiff::Timestamp;

use super::{Board, Format, Hints, Move, Person, Place, Player, Role, Seat, SeatId};
use crate::game::{Code, Fact, Game, GuessError, Rules, Secret};
use crate::ids::{MatchId, MessageId, PlayerId, RequestId};

/// What offered a match. Each offer starts at most one, however often its button is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Command(RequestId),
    Rematch(MatchId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub at: Timestamp,
    /// `None` if it was played out, ran out of time, or was stopped by someone with no seat.
    pub stopped_by: Option<SeatId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    pub format: Format,
    pub rules: Rules,
    /// Whether the rules were easier than their mode's when the match began.
    pub easier_rules: bool,
    /// `None` for a daily, which follows its player from channel to channel.
    pub place: Option<Place>,
    pub origin: Option<Origin>,
    /// The code that each player who joins gets a board for.
    pub common_secret: Option<Secret>,
    /// A puzzle's guesses, which everyone sees with their feedback.
    pub given: Vec<Code>,
    pub started_at: Timestamp,
    pub deadline: Option<Timestamp>,
    /// The public message that is edited as the match goes on.
    pub live_message: Option<MessageId>,
    pub seats: Vec<Seat>,
    pub boards: Vec<Board>,
    pub end: Option<End>,
}

impl Match {
    /// A match with its starter seated, and no board yet.
    pub fn new(id: MatchId, format: Format, rules: Rules, starter: &Player, now: Timestamp) -> Self {
        Self {
            id,
            format,
            rules,
            easier_rules: rules.is_easier_than_mode(),
            place: None,
            origin: None,
            common_secret: None,
            given: Vec::new(),
            started_at: now,
            deadline: format.time_limit().map(|limit| now + limit),
            live_message: None,
            seats: vec![Seat { role: Role::Starter, person: Person::Known(starter.clone()), wants_hint: false }],
            boards: Vec::new(),
            end: None,
        }
    }

    pub fn invite(&mut self, friend: PlayerId) {
        self.seats.push(Seat { role: Role::Friend, person: Person::Invited(friend), wants_hint: false });
    }

    /// The player's seat, which is added if they have none, and takes their present name.
    pub fn sit(&mut self, player: &Player) -> SeatId {
        let person = Person::Known(player.clone());
        match self.seat_of(player.id) {
            Some(seat) => {
                self.seats[seat.0].person = person;
                seat
            }
            None => {
                self.seats.push(Seat { role: Role::Joiner, person, wants_hint: false });
                SeatId(self.seats.len() - 1)
            }
        }
    }

    pub fn open_board(&mut self, owner: Option<SeatId>, secret: Secret, now: Timestamp) {
        self.boards.push(Board::new(owner, Game::new(self.rules, secret), now));
        self.after_move(now);
    }

    /// Guesses on the board that the player plays. The match may be left half changed by an error.
    pub fn guess(&mut self, player: &Player, code: Code, now: Timestamp) -> Result<(), GuessError> {
        let seat = self.sit(player);
        self.board_mut(player.id).ok_or(GuessError::Over)?.guess(Move { seat, at: now }, code)?;
        self.drop_hint_votes();
        self.after_move(now);
        Ok(())
    }

    /// Records that this round's hint was given on the board that the player plays, and its fact if it was a nudge.
    pub fn give_hint(&mut self, player: PlayerId, fact: Option<Fact>) {
        if let Some(board) = self.board_mut(player) {
            let round = board.moves().len();
            board.hints = Some(Hints { first: board.hints.map_or(round, |hints| hints.first), latest: round });
            board.told.extend(fact.filter(|fact| !board.told.contains(fact)));
        }
        self.drop_hint_votes();
    }

    /// Stops the player's own board. The others play on.
    pub fn give_up(&mut self, player: PlayerId, now: Timestamp) {
        if let Some(board) = self.board_mut(player) {
            board.stop();
        }
        self.after_move(now);
    }

    /// Ends a running match and all its boards. One that is over keeps its end.
    pub fn stop(&mut self, by: Option<PlayerId>, now: Timestamp) {
        if self.is_running() {
            self.boards.iter_mut().for_each(Board::stop);
            self.end = Some(End { at: now, stopped_by: by.and_then(|player| self.seat_of(player)) });
        }
    }

    fn drop_hint_votes(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.wants_hint = false);
    }

    fn after_move(&mut self, now: Timestamp) {
        if self.format.is_limit_for_each_move() {
            self.deadline = self.format.time_limit().map(|limit| now + limit);
        }
        if self.is_played_out() {
            self.stop(None, now);
        }
    }

    /// Whether the parts agree with each other, as they always do unless stored rows were damaged.
    pub fn is_consistent(&self) -> bool {
        let is_seated = |seat: SeatId| seat.0 < self.seats.len();
        let has_seats = |board: &Board| board.owner.into_iter().chain(board.guessers()).all(is_seated);
        let has_code = match self.format {
            Format::Race { .. } | Format::Puzzle(_) => self.common_secret.is_some(),
            Format::Duel => self.boards.len() <= 2,
            _ => self.boards.len() == 1 && self.boards.iter().all(Board::is_running) == self.is_running(),
        };
        has_code && self.seat_with(Role::Starter).is_some() && self.boards.iter().all(has_seats)
    }

    pub fn is_running(&self) -> bool {
        self.end.is_none()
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
        self.boards.get(self.board_index(player)?)
    }

    fn board_mut(&mut self, player: PlayerId) -> Option<&mut Board> {
        let index = self.board_index(player)?;
        self.boards.get_mut(index)
    }

    fn board_index(&self, player: PlayerId) -> Option<usize> {
        let seat = self.seat_of(player);
        self.boards.iter().position(|board| board.owner.is_none() || board.owner == seat)
    }

    pub fn last_move_at(&self) -> Timestamp {
        self.boards.iter().map(Board::last_move_at).max().unwrap_or(self.started_at)
    }
}
