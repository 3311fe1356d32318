//! A game and the people round it.

use std::collections::BTreeSet;

use jiff::Timestamp;

use crate::game::{Game, Rejected, Typed};
use crate::ids::{ChannelId, DayId, GameId, PlayerId, ServerId, Ticket};

/// The seat of whoever started the game, and set its code if anyone did.
pub const STARTER: usize = 0;
/// The seat of the friend who was challenged.
pub const FRIEND: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Channel(Place),
    Daily(DayId),
}

/// Where the secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Drawn,
    SetForAll,
    SetForFriend,
}

/// Guesses belong to seats, not players, so a game stays whole when a player is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// `None` once forgotten.
    pub player: Option<PlayerId>,
    /// `None` once forgotten, and for a friend who has not yet played.
    pub name: Option<String>,
    pub wants_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: usize,
    pub at: Timestamp,
}

/// The rounds in which the first and the latest hint were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hints {
    pub first: usize,
    pub latest: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub at: Timestamp,
    pub stopped_by_starter: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: GameId,
    pub home: Home,
    pub origin: Origin,
    pub ticket: Option<Ticket>,
    pub started_at: Timestamp,
    pub seats: Vec<Seat>,
    pub hints: Option<Hints>,
    // These three change together: a turn for each clue, and an end just when there is an outcome.
    game: Game,
    turns: Vec<Turn>,
    end: Option<End>,
}

impl Table {
    /// A table with nobody at it. The first to [`sit`](Self::sit) is the starter.
    pub fn new(id: GameId, home: Home, game: Game, started_at: Timestamp) -> Self {
        Self {
            id,
            home,
            origin: Origin::Drawn,
            ticket: None,
            started_at,
            seats: Vec::new(),
            hints: None,
            game,
            turns: Vec::new(),
            end: None,
        }
    }

    /// The player's seat, under their present name.
    pub fn sit(&mut self, player: &Player) -> usize {
        let seat = self.seat_of(player.id).unwrap_or_else(|| self.reserve(player.id));
        self.seats[seat].name = Some(player.name.clone());
        seat
    }

    pub fn reserve(&mut self, player: PlayerId) -> usize {
        self.seats.push(Seat { player: Some(player), name: None, wants_hint: false });
        self.seats.len() - 1
    }

    pub fn guess(&mut self, turn: Turn, typed: &Typed) -> Result<(), Rejected> {
        self.game.guess(typed)?;
        self.turns.push(turn);
        if self.game.outcome().is_some() {
            self.end = Some(End { at: turn.at, stopped_by_starter: false });
        }
        Ok(())
    }

    /// Ends a running game. One that is over keeps its end.
    pub fn stop(&mut self, end: End) {
        if self.is_running() {
            self.game.stop();
            self.end = Some(end);
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn is_running(&self) -> bool {
        self.end.is_none()
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.player == Some(player))
    }

    pub fn name_of(&self, seat: usize) -> Option<String> {
        self.seats.get(seat)?.name.clone()
    }

    pub fn player_in(&self, seat: usize) -> Option<PlayerId> {
        self.seats.get(seat)?.player
    }

    pub fn is_starter(&self, player: PlayerId) -> bool {
        self.player_in(STARTER) == Some(player)
    }

    pub fn is_friend(&self, player: PlayerId) -> bool {
        self.origin == Origin::SetForFriend && self.player_in(FRIEND) == Some(player)
    }

    /// The seats that have guessed.
    pub fn guessers(&self) -> BTreeSet<usize> {
        self.turns.iter().map(|turn| turn.seat).collect()
    }

    pub fn last_move_at(&self) -> Timestamp {
        self.turns.last().map_or(self.started_at, |turn| turn.at)
    }
}
