//! A round whose code the player in last place sets for the others. Two players each set one for the other.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{CodeSource, Edition};
use crate::game::{Rules, Secret};
use crate::ids::PlayerId;
use crate::matches::{Board, Contest, Match, NotAllowed, SeatId};

/// How long a setter has to choose a code.
pub(super) const CHOOSING: SignedDuration = SignedDuration::from_secs(45);

/// The codes that two players set for each other. Anyone else who joins in plays the code of the one who is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub(super) ahead: Setter,
    pub(super) behind: Setter,
    /// This drawn code stands in for one that is not set in time.
    pub(super) spare: Secret,
    /// Whether the choosing is over and the guessing has begun.
    pub(super) is_settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Setter {
    pub seat: SeatId,
    pub code: Option<Secret>,
}

impl Swap {
    pub(super) fn setters(self) -> [Setter; 2] {
        [self.ahead, self.behind]
    }

    pub(super) fn setter_for(self, guesser: Option<SeatId>) -> Setter {
        if guesser == Some(self.behind.seat) { self.ahead } else { self.behind }
    }

    pub(super) fn with_code(mut self, seat: SeatId, code: Secret) -> Self {
        let setter = if seat == self.ahead.seat { &mut self.ahead } else { &mut self.behind };
        setter.code = Some(code);
        self.is_settled = self.setters().iter().all(|setter| setter.code.is_some());
        self
    }
}

/// Chooses who sets the code of the round that is about to begin. A setter must have played a round, so that nobody
/// can join just to set an easy code for a friend.
pub(super) fn choose_setter(party: &Match, contest: &Contest, spare: Secret) -> CodeSource {
    let round = contest.rounds_begun() + 1;
    let mut playing = contest.totals(party);
    playing.retain(|total| total.has_taken_part && contest.is_expected(party, round, total.seat));
    match &playing[..] {
        [ahead, behind] if contest.edition == Edition::Second => {
            let [ahead, behind] = [ahead, behind].map(|total| Setter { seat: total.seat, code: None });
            CodeSource::Swapped(Swap { ahead, behind, spare, is_settled: false })
        }
        [_, .., last] => CodeSource::AwaitedFrom(last.seat, spare),
        _ => CodeSource::Drawn(spare),
    }
}

/// Gives the player's seat, if the round is waiting for their code.
pub fn may_set_round_code(party: &Match, who: PlayerId) -> Result<SeatId, NotAllowed> {
    let source = party.contest().and_then(Contest::source).filter(|source| source.is_being_chosen());
    let source = source.ok_or(NotAllowed::CodeAlreadySet)?;
    match party.seat_of(who) {
        Some(seat) if source.awaited_setters().contains(&seat) => Ok(seat),
        Some(seat) if source.code_set_by(seat).is_some() => Err(NotAllowed::CodeAlreadySet),
        _ => Err(NotAllowed::NotTheSetter),
    }
}

/// Whether the board earns its setter a point. It does if its player guessed, and failed or needed more guesses than
/// usual.
pub(super) fn has_struggled(rules: Rules, board: &Board) -> bool {
    let guesses = board.moves().len();
    guesses > 0 && (board.is_failed() || guesses > rules.mode().usual_guesses())
}
