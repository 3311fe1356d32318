//! Every question whose answer depends on the format. Each is one `match` that a new format must answer.

use std::ops::Range;

use jiff::Timestamp;

use super::contest::Finish;
use super::{Format, bot_duel, challenge, contest, duel, one_board, party, party_points, puzzle, race, run, shared};
use crate::game::{Code, Secret};
use crate::ids::PlayerId;
use crate::matches::{Board, Cause, Credit, Match, NotAllowed, Player, Practice, SeatId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    GaveUp,
    Banned,
    Forgotten,
}

/// When a player may have the hint that they ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    Now,
    /// Once another guesser agrees. Meanwhile this seat's vote is noted.
    IfSeconded(SeatId),
}

impl Match {
    /// Gives the player a board, unless they have one. In a party they may have to wait for it.
    pub fn join(&mut self, who: &Player, now: Timestamp) -> Result<(), NotAllowed> {
        match &self.format {
            Format::Race(race) => race::join(self, race.secret, who, now)?,
            Format::Party(_) => return party::join(self, who),
            Format::Puzzle(riddle) => puzzle::join(self, riddle.secret, who, now)?,
            Format::Duel if self.is_running() => duel::require_begun(self, who.id)?,
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_)
            | Format::Duel => {}
        }
        self.board_of(who.id).map(drop).ok_or(NotAllowed::Over)
    }

    /// Refuses a player whose guess would be refused whatever it is.
    pub fn may_guess(&self, who: PlayerId) -> Result<(), NotAllowed> {
        match self.format {
            Format::Challenge => challenge::may_guess(self, who),
            Format::Duel => duel::require_begun(self, who).and_then(|()| self.require_running_board(who)),
            Format::Puzzle(_) if self.board_of(who).is_none() => puzzle::require_room(self),
            Format::Party(_)
            | Format::Shared
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_)
            | Format::Race(_)
            | Format::Puzzle(_) => self.require_running_board(who),
        }
    }

    /// The match may be left half changed by an error, so callers work on a copy.
    pub fn guess(&mut self, who: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
        self.may_guess(who.id)?;
        match self.format {
            Format::Shared | Format::Challenge => shared::guess(self, who, code, now),
            Format::Puzzle(_) | Format::Run(_) => puzzle::answer(self, who, code, now),
            Format::Party(_)
            | Format::Daily(_)
            | Format::Solo
            | Format::BotDuel(_)
            | Format::Race(_)
            | Format::Duel => self.play(who, code, now),
        }
    }

    /// The player forfeits their own board, and the match ends if nobody has anything left to play for.
    pub fn leave(&mut self, who: PlayerId, why: Leaving, now: Timestamp) {
        let Some(seat) = self.seat_of(who) else { return };
        self.forfeit(seat, why);
        let is_abandoned = why != Leaving::GaveUp
            && match self.format {
                Format::Shared => shared::is_abandoned(self, seat, why),
                Format::Challenge => challenge::is_abandoned(self, seat, why),
                Format::Race(_) => race::is_abandoned(self, seat, why),
                Format::Duel => !duel::has_begun(self),
                Format::Party(_)
                | Format::Daily(_)
                | Format::Solo
                | Format::Run(_)
                | Format::BotDuel(_)
                | Format::Puzzle(_) => false,
            };
        if is_abandoned {
            self.end(Cause::Left(seat), now);
        }
        self.after_move(now);
    }

    /// A match that is called off counts for nobody.
    pub fn may_call_off(&self, who: PlayerId, is_moderator: bool) -> Result<(), NotAllowed> {
        match self.format {
            _ if !self.is_running() => Err(NotAllowed::Over),
            Format::Party(_) | Format::Race(_) | Format::Duel if is_moderator => Ok(()),
            Format::Race(_) => race::may_call_off(self, who),
            Format::Party(ref of_party) => party::may_call_off(self, of_party, who),
            Format::Duel => duel::may_call_off(self, who),
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_)
            | Format::Puzzle(_) => Err(NotAllowed::Over),
        }
    }

    pub fn may_be_coached(&self, who: PlayerId) -> Result<Coaching, NotAllowed> {
        match self.format {
            Format::Shared => shared::may_be_coached(self, who),
            Format::Challenge => challenge::may_be_coached(self, who),
            Format::Solo => self.require_running_board(who).map(|()| Coaching::Now),
            Format::Daily(_) => Err(NotAllowed::NoHintsInDaily),
            Format::Party(_) | Format::Race(_) | Format::Duel | Format::BotDuel(_) => Err(NotAllowed::NoHintsInContest),
            Format::Puzzle(_) | Format::Run(_) => Err(NotAllowed::NoHintsInPuzzle),
        }
    }

    /// What follows any move, beyond the end of a match whose boards are all finished.
    pub(in crate::matches) fn move_on(&mut self, now: Timestamp) {
        match self.format {
            Format::BotDuel(_) => bot_duel::end_if_bot_has_won(self, now),
            Format::Party(_) => party::move_on(self, now),
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::Race(_)
            | Format::Duel
            | Format::Puzzle(_) => {}
        }
    }

    /// `deadline` is when the time ran out, and `now` a little later.
    pub fn run_out_of_time(&mut self, deadline: Timestamp, now: Timestamp) {
        match self.format {
            Format::Party(party::Party { stage, .. }) => party::run_out_of_time(self, stage, now),
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_)
            | Format::Race(_)
            | Format::Duel
            | Format::Puzzle(_) => self.end(Cause::RanItsCourse, deadline),
        }
    }

    /// From 1, in a format with several rounds, each of which has a card of its own. Otherwise 0.
    pub fn party_round(&self) -> usize {
        party::of(self).map_or(0, party::Party::round)
    }

    /// Where the boards lie that are being played, or were played last.
    pub(in crate::matches) fn latest_boards(&self) -> Range<usize> {
        party::of(self).map_or(0..self.boards.len(), |party| party.boards_of(party.round(), self.boards.len()))
    }

    /// Whether guessing is open, or has been.
    pub fn has_begun(&self) -> bool {
        match self.format {
            Format::Duel => duel::has_begun(self),
            Format::Party(ref party) => party.round() > 0,
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_)
            | Format::Race(_)
            | Format::Puzzle(_) => true,
        }
    }

    /// Whether it is over once the boards that it has now are finished.
    pub(in crate::matches) fn has_enough_boards(&self) -> bool {
        match self.format {
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_) => true,
            Format::Race(_) | Format::Duel => self.boards.len() >= 2,
            Format::Party(_) | Format::Puzzle(_) => false,
        }
    }

    /// Whether the boards are such as the format can lead to. They always are, unless stored rows were damaged.
    pub(in crate::matches) fn has_possible_boards(&self) -> bool {
        match self.format {
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_) => {
                matches!(&self.boards[..], [board] if board.is_running() == self.is_running())
            }
            Format::Party(ref party) => party.is_possible(self),
            Format::Duel => self.boards.len() <= 2,
            Format::Race(_) | Format::Puzzle(_) => true,
        }
    }

    /// The code that each player who joins gets a board for.
    pub fn common_secret(&self) -> Option<Secret> {
        match &self.format {
            Format::Race(race) => Some(race.secret),
            Format::Puzzle(riddle) | Format::Run(run::RunPuzzle { riddle, .. }) => Some(riddle.secret),
            Format::Party(_)
            | Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::BotDuel(_)
            | Format::Duel => None,
        }
    }

    pub fn practice(&self) -> Option<Practice> {
        match self.format {
            Format::Challenge => Some(Practice::SetCode),
            Format::Run(_) => None,
            Format::Party(_)
            | Format::Shared
            | Format::Daily(_)
            | Format::Solo
            | Format::BotDuel(_)
            | Format::Race(_)
            | Format::Duel
            | Format::Puzzle(_) => {
                let is_hinted = self.boards.iter().any(|board| board.hints.is_some());
                if self.easier_rules { Some(Practice::EasierRules) } else { is_hinted.then_some(Practice::Hinted) }
            }
        }
    }

    /// How well the board went, and whether it counts against the others.
    pub(super) fn finish(&self, board: &Board) -> (Finish, bool) {
        match self.format {
            Format::Party(_) | Format::Race(_) => race::finish(board),
            Format::Duel => duel::finish(self, board),
            Format::Shared
            | Format::Challenge
            | Format::Daily(_)
            | Format::Solo
            | Format::Run(_)
            | Format::BotDuel(_)
            | Format::Puzzle(_) => (Finish::Forfeited, false),
        }
    }

    /// What each seat has earned since an earlier state of the match.
    pub fn credits_since(&self, before: Option<&Self>) -> Vec<(SeatId, Credit)> {
        let has_just_ended = !self.is_running() && before.is_none_or(Self::is_running);
        match self.format {
            Format::Puzzle(_) => puzzle::credits_since(self, before),
            _ if !has_just_ended || self.is_called_off() => Vec::new(),
            Format::Shared | Format::Daily(_) | Format::Solo => one_board::credits(self),
            Format::Run(_) => run::credits(self),
            Format::BotDuel(ref duel) => bot_duel::credits(self, duel),
            Format::Party(ref party) => party_points::credits(self, party),
            Format::Challenge => challenge::credits(self),
            Format::Race(_) | Format::Duel => contest::credits(self),
        }
    }
}
