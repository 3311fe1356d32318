//! Players against each other, in rounds. A race and a duel have one round, and a party has a lobby and several.

mod course;
mod friends_code;
pub(super) mod open_table;
mod places;
mod points;
mod round;
mod view;
mod waiting;
mod watching;

use std::ops::{Range, RangeInclusive};

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{Person, Player};
use crate::game::Secret;
use crate::ids::{MessageId, PlayerId};
use crate::matches::{Board, Format, Leaving, Match, NotAllowed, Role, SeatId, TimeLimit};

pub use self::course::{
    end_phase, quit, set_code, set_races_only, set_round_code, set_rules, start_clock, start_next_round,
};
pub(super) use self::course::{join, move_on};
pub use self::friends_code::may_set_round_code;
pub use self::points::Edition;
pub use self::round::{Boards, CodeSource, Round};
pub use self::view::{ContestView, Ends, Entrant, RoundKind, RoundName, RoundResult, Stakes};

pub const ALLOWED_MINUTES: RangeInclusive<usize> = 1..=1440;
pub const ALLOWED_ROUNDS: RangeInclusive<usize> = 1..=10;

const LOBBY: SignedDuration = SignedDuration::from_mins(15);
const BREAK: SignedDuration = SignedDuration::from_secs(20);
/// A round whose card cannot be shown ends after this long.
const UNSEEN_ROUND: SignedDuration = SignedDuration::from_hours(24);
const LONGEST_GRACE: SignedDuration = SignedDuration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    pub rounds: Vec<Round>,
    pub clock: Clock,
    /// With a lobby, players stay from round to round and earn points, and each round has a card of its own.
    pub has_lobby: bool,
    /// Whether the rounds are of several kinds. If not, every round is played as a race, and none counts double.
    #[serde(default)]
    pub has_mixed_rounds: bool,
    #[serde(default)]
    edition: Edition,
    pub phase: Phase,
    /// For each round that has begun, the index of its first board in `Match::boards`.
    first_boards: Vec<usize>,
    host: SeatId,
    /// The players who joined after the lobby. A round waits for them only once they have guessed.
    #[serde(default)]
    latecomers: Vec<SeatId>,
    /// Whether the round's card has yet to be shown. Its clock does not start until then.
    #[serde(default)]
    pub awaits_card: bool,
    /// Whether the round's time was cut short because most of its players have finished.
    #[serde(default)]
    pub is_closing: bool,
    /// Whether a player who knows the code may watch the others' guesses. It is false in a contest that was stored
    /// without this field, whose players were told that nobody sees their guesses before the end.
    #[serde(default)]
    pub allows_watching: bool,
    /// The card before this round's, which is still to be closed.
    pub earlier_card: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    /// Each round lasts this many minutes, and the time taken breaks a tie.
    Minutes(usize),
    ADayForEachMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Round,
    /// The pause between two rounds.
    Break,
}

impl Contest {
    /// Makes a contest with no lobby, whose one round begins at once.
    pub fn of_one_round(round: Round, clock: Clock) -> Self {
        Self { has_lobby: false, phase: Phase::Round, first_boards: vec![0], ..Self::with_lobby(vec![round], clock) }
    }

    pub fn with_lobby(rounds: Vec<Round>, clock: Clock) -> Self {
        Self {
            rounds,
            clock,
            has_lobby: true,
            has_mixed_rounds: false,
            edition: Edition::Second,
            phase: Phase::Lobby,
            first_boards: Vec::new(),
            host: SeatId(0),
            latecomers: Vec::new(),
            awaits_card: false,
            is_closing: false,
            allows_watching: true,
            earlier_card: None,
        }
    }

    /// Gives the round with this number. Rounds are numbered from 1.
    pub fn round(&self, number: usize) -> Option<&Round> {
        self.rounds.get(number.checked_sub(1)?)
    }

    fn latest_round(&self) -> Option<&Round> {
        self.round(self.rounds_begun())
    }

    pub fn source(&self) -> Option<&CodeSource> {
        self.latest_round().map(|round| &round.code)
    }

    pub fn can_mix_rounds(&self) -> bool {
        self.rounds
            .iter()
            .any(|round| !matches!(round, Round { code: CodeSource::Drawn(_), boards: Boards::ForEachMember, .. }))
    }

    pub fn is_duel(&self) -> bool {
        self.source() == Some(&CodeSource::SetByEachOther)
    }

    pub fn format(&self) -> Format {
        if self.has_lobby {
            Format::Party
        } else if self.is_duel() {
            Format::Duel
        } else {
            Format::Race
        }
    }

    /// The number of the latest round, or 0 in the lobby.
    pub fn rounds_begun(&self) -> usize {
        self.first_boards.len()
    }

    /// Gives the indices of a round's boards in a match that has `count` boards. The lobby and future rounds have none.
    pub(super) fn range_of(&self, round: usize, count: usize) -> Range<usize> {
        let first_of = |round: usize| self.first_boards.get(round.checked_sub(1)?).copied();
        match first_of(round) {
            Some(first) => first..first_of(round + 1).unwrap_or(count),
            None => 0..0,
        }
    }

    pub fn boards_in<'a>(&self, played: &'a Match, round: usize) -> &'a [Board] {
        &played.boards[self.range_of(round, played.boards.len())]
    }

    pub(super) fn round_of_board(&self, number: usize) -> usize {
        self.first_boards.partition_point(|&first| first <= number)
    }

    /// Says how long the present phase lasts once its clock runs.
    pub fn length(&self) -> SignedDuration {
        match (self.phase, self.clock) {
            (Phase::Lobby, _) => LOBBY,
            (Phase::Break, _) => BREAK,
            (Phase::Round, Clock::Minutes(minutes)) => match self.source() {
                Some(source) if source.is_being_chosen() => friends_code::CHOOSING,
                Some(CodeSource::Riddle(_)) => SignedDuration::from_mins(minutes as i64) / 2,
                _ => SignedDuration::from_mins(minutes as i64),
            },
            (Phase::Round, Clock::ADayForEachMove) => TimeLimit::A_DAY_FOR_EACH_MOVE.length,
        }
    }

    pub(super) fn time_limit(&self) -> TimeLimit {
        if self.clock == Clock::ADayForEachMove {
            return TimeLimit::A_DAY_FOR_EACH_MOVE;
        }
        let length = if self.awaits_card { UNSEEN_ROUND } else { self.length() };
        TimeLimit { length, restarts_with_each_move: false, grace: length.min(LONGEST_GRACE) }
    }

    /// Whether guessing is open, or has been.
    pub fn has_begun(&self, played: &Match) -> bool {
        match self.source() {
            None => false,
            Some(CodeSource::SetByEachOther) => played.boards.len() == 2,
            Some(_) => true,
        }
    }

    pub(super) fn codes_set_by(&self, played: &Match, who: PlayerId) -> Vec<Secret> {
        if let Some(seat) = played.seat_of(who)
            && let Some(secret) = self.source().and_then(|source| source.code_set_by(seat))
            && self.phase == Phase::Round
        {
            return vec![secret];
        }
        let Ok(rival) = rival_of(played, who) else { return Vec::new() };
        let rivals_boards = played.boards.iter().filter(|board| board.owner == Some(rival));
        rivals_boards.map(|board| board.game().secret()).collect()
    }

    pub fn is_host(&self, played: &Match, who: PlayerId) -> bool {
        played.seat_of(who) == Some(self.host)
    }

    /// Refuses a player who may not call the contest off. Either duellist may until both codes are set. Otherwise only
    /// the host may, until another player has guessed or the host's own board has failed.
    pub(super) fn may_call_off(&self, played: &Match, who: PlayerId) -> Result<(), NotAllowed> {
        if self.is_duel() {
            rival_of(played, who)?;
            return if self.has_begun(played) { Err(NotAllowed::DuelBegun) } else { Ok(()) };
        }
        let has_failed = played.board_of(who).is_some_and(Board::is_failed);
        if self.is_host(played, who) && !has_failed && !played.has_guess_by_other_than(self.host) {
            return Ok(());
        }
        Err(if self.has_lobby { NotAllowed::OnlyForHost } else { NotAllowed::MayNotCallOff })
    }

    /// Whether the contest cannot go on without a player who was banned or forgotten. A party always can, with a new
    /// host.
    pub(super) fn is_abandoned(&self, played: &Match, leaver: SeatId, why: Leaving) -> bool {
        if self.has_lobby {
            return false;
        }
        if self.is_duel() {
            return !self.has_begun(played);
        }
        let is_alone = played.boards.iter().all(|board| board.owner == Some(leaver));
        // Nobody may join a race after one of its players was forgotten, so no rival could come.
        is_alone && (why == Leaving::Forgotten || self.host == leaver)
    }

    pub(super) fn is_possible(&self, played: &Match) -> bool {
        let has_time = match self.clock {
            Clock::Minutes(minutes) => ALLOWED_MINUTES.contains(&minutes),
            Clock::ADayForEachMove => true,
        };
        has_time
            && self.rounds.iter().all(|round| round.is_possible(played))
            && self.first_boards.is_sorted()
            && self.first_boards.iter().all(|&first| first <= played.boards.len())
            && self.rounds_begun() <= self.rounds.len()
            && (self.phase == Phase::Lobby) == (self.rounds_begun() == 0)
            && self.host.0 < played.seats.len()
    }
}

pub(super) fn may_guess(played: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    require_both_codes(played, who)?;
    if let Some(setter) = played.contest().and_then(Contest::source).and_then(CodeSource::lone_setter)
        && played.seat_of(who) == Some(setter)
        && played.is_running()
    {
        return Err(NotAllowed::SetterKnowsCode);
    }
    played.require_running_board(who)
}

/// Gives the seat of the player's rival in a duel.
pub fn rival_of(duel: &Match, who: PlayerId) -> Result<SeatId, NotAllowed> {
    let rival = match duel.role_of(who) {
        _ if duel.format() != Format::Duel => None,
        Some(Role::Starter) => duel.seat_with(Role::Friend),
        Some(Role::Friend) => duel.seat_with(Role::Starter),
        Some(Role::Joiner) | None => None,
    };
    rival.ok_or(NotAllowed::NotYourDuel)
}

/// Gives the seat of the rival for whom the player has yet to set a code.
pub fn may_set_code(duel: &Match, who: PlayerId) -> Result<SeatId, NotAllowed> {
    let rival = rival_of(duel, who)?;
    let has_set_code = duel.boards.iter().any(|board| board.owner == Some(rival));
    if has_set_code { Err(NotAllowed::CodeAlreadySet) } else { Ok(rival) }
}

/// Refuses a move in a duel until both codes are set. If the player's own is missing, the refusal names them first.
fn require_both_codes(played: &Match, who: PlayerId) -> Result<(), NotAllowed> {
    if played.format() != Format::Duel {
        return Ok(());
    }
    let rival = rival_of(played, who)?;
    if played.has_begun() {
        return Ok(());
    }
    let missing = match played.seat_of(who) {
        Some(own) if may_set_code(played, who).is_ok() => own,
        _ => rival,
    };
    Err(NotAllowed::DuelNotBegun(played.person_in(missing).clone()))
}

/// Gives the starter and the friend, if this is a duel and neither has been forgotten.
pub fn duellists(duel: &Match) -> Option<[PlayerId; 2]> {
    let player = |role| duel.person_with(role)?.id();
    if duel.format() != Format::Duel {
        return None;
    }
    Some([player(Role::Starter)?, player(Role::Friend)?])
}

/// Gives the players who took part and have not left, in the order of their seats.
pub fn players_to_the_end(played: &Match) -> Vec<Player> {
    let mut totals = played.contest().map(|contest| contest.totals(played)).unwrap_or_default();
    totals.retain(|total| total.has_taken_part);
    totals.sort_by_key(|total| total.seat);
    let player = |seat: SeatId| match played.person_in(seat) {
        Person::Known(player) if played.has_player(player.id) => Some(player.clone()),
        _ => None,
    };
    totals.iter().filter_map(|total| player(total.seat)).collect()
}
