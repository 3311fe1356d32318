//! A round whose code the player in last place sets for the others.

use jiff::SignedDuration;

use super::round::Source;
use crate::game::{Rules, Secret};
use crate::ids::PlayerId;
use crate::matches::{Board, Contest, Match, NotAllowed, SeatId};

/// How long the setter has.
pub(super) const CHOOSING: SignedDuration = SignedDuration::from_secs(45);

/// For the round that is about to begin. Nobody waits for a setter who sat out, and a setter needs a rival.
pub(super) fn choose_setter(party: &Match, contest: &Contest, spare: Secret) -> Source {
    let mut playing: Vec<_> = contest.totals(party).iter().map(|total| total.seat).collect();
    playing.retain(|&seat| contest.is_expected(party, contest.rounds_begun() + 1, seat));
    match playing[..] {
        [_, .., last] => Source::AwaitedFrom(last, spare),
        _ => Source::Drawn(spare),
    }
}

/// Gives the setter's seat.
pub fn may_set_round_code(party: &Match, who: PlayerId) -> Result<SeatId, NotAllowed> {
    match party.contest().and_then(Contest::source) {
        Some(&Source::AwaitedFrom(setter, _)) if party.seat_of(who) == Some(setter) => Ok(setter),
        Some(Source::AwaitedFrom(..)) => Err(NotAllowed::NotTheSetter),
        _ => Err(NotAllowed::CodeAlreadySet),
    }
}

/// One for each player who tried, and failed or needed more guesses than the mode's average.
pub(super) fn setters_points(rules: Rules, boards: &[Board]) -> usize {
    let has_struggled = |board: &&Board| board.is_failed() || board.moves().len() > rules.mode().usual_guesses();
    boards.iter().filter(|board| !board.moves().is_empty()).filter(has_struggled).count()
}
