//! The four kinds of match, and every question whose answer depends on the kind.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr};

use super::bot_duel::BotDuel;
use super::puzzle::{self, Riddle};
use super::run::{self, RunPuzzle};
use super::{
    Cause, ChannelCode, Contest, Credit, Match, NotAllowed, Person, Player, Practice, Role, SeatId, channel, contest,
    credit,
};
use crate::game::{Code, Rules, Secret};
use crate::ids::{DayId, PlayerId};

/// What kind of match this is, with the state that only that kind has. `Family` names the kind without that state. A
/// `Kind` is stored as serde writes it, so the names of its cases and fields must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(Family), derive(IntoStaticStr), strum(serialize_all = "snake_case"))]
pub enum Kind {
    /// One board that everyone sees. A channel has one such game at a time, which `!guess` plays.
    Channel(ChannelCode),
    /// One player's board, of which the channel sees nothing.
    Private(Private),
    /// Rounds on private boards, with a card for their progress and an ending for their results.
    Contest(Contest),
    /// A puzzle that anyone may answer in private. Its match never ends.
    OpenPuzzle(Riddle),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Private {
    Solo,
    /// A player's game at the daily code, which follows them from channel to channel.
    Daily(DayId),
    Run(RunPuzzle),
    BotDuel(BotDuel),
}

/// What players call a match. It is derived from the `Kind`, is finer than `Family`, and holds no secret, so views can
/// carry it. Screens depend on it, and so do the rules that belong to one format, such as a duel's and a daily's. Its
/// name is stored with each match and in the tallies, so the names of its cases must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Shared,
    Challenge,
    Daily(DayId),
    Solo,
    Run,
    BotDuel,
    Race,
    Duel,
    Party,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    pub length: SignedDuration,
    pub restarts_with_each_move: bool,
    /// How long players are given to go on after an outage of the bot.
    pub grace: SignedDuration,
}

impl TimeLimit {
    pub(super) const A_DAY_FOR_EACH_MOVE: Self = Self {
        length: SignedDuration::from_hours(24),
        restarts_with_each_move: true,
        grace: SignedDuration::from_hours(12),
    };

    /// A daily's first deadline is the end of its day, and a guess never brings a deadline nearer.
    const OF_A_DAILY: Self = Self {
        length: SignedDuration::from_hours(1),
        restarts_with_each_move: true,
        grace: SignedDuration::from_hours(1),
    };
}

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
    /// The hint is given once another guesser agrees. Meanwhile this seat's vote is noted.
    IfSeconded(SeatId),
}

impl Kind {
    pub fn format(&self) -> Format {
        match self {
            Self::Channel(ChannelCode::Drawn) => Format::Shared,
            Self::Channel(ChannelCode::SetByStarter) => Format::Challenge,
            Self::Private(private) => private.format(),
            Self::Contest(contest) => contest.format(),
            Self::OpenPuzzle(_) => Format::Puzzle,
        }
    }

    /// The clues that are given from the start, in a match that has any.
    pub fn riddle(&self) -> Option<&Riddle> {
        match self {
            Self::OpenPuzzle(riddle) => Some(riddle),
            Self::Private(Private::Run(puzzle)) => Some(&puzzle.riddle),
            _ => None,
        }
    }

    pub fn time_limit(&self) -> Option<TimeLimit> {
        match self {
            Self::Contest(contest) => Some(contest.time_limit()),
            Self::Channel(_) | Self::OpenPuzzle(_) => None,
            Self::Private(Private::Daily(_)) => Some(TimeLimit::OF_A_DAILY),
            Self::Private(_) => Some(TimeLimit::A_DAY_FOR_EACH_MOVE),
        }
    }

    /// Whether such a match is listed among its players' open games, and counts towards the limit on those.
    pub fn counts_as_open_game(&self) -> bool {
        match self {
            Self::Channel(_) | Self::Private(Private::Daily(_)) | Self::OpenPuzzle(_) => false,
            Self::Private(_) | Self::Contest(_) => true,
        }
    }
}

impl Private {
    fn format(&self) -> Format {
        match *self {
            Self::Solo => Format::Solo,
            Self::Daily(day) => Format::Daily(day),
            Self::Run(_) => Format::Run,
            Self::BotDuel(_) => Format::BotDuel,
        }
    }

    fn allows_hints(&self) -> Result<(), NotAllowed> {
        match self {
            Self::Solo => Ok(()),
            Self::Daily(_) => Err(NotAllowed::NoHintsInDaily),
            Self::Run(_) => Err(NotAllowed::NoHintsInPuzzle),
            Self::BotDuel(_) => Err(NotAllowed::NoHintsInContest),
        }
    }

    fn is_over(&self, played: &Match) -> bool {
        played.are_boards_finished() || matches!(self, Self::BotDuel(duel) if duel.has_bot_won(played))
    }

    fn is_possible(&self, rules: Rules) -> bool {
        match self {
            Self::Solo | Self::Daily(_) => true,
            Self::Run(puzzle) => puzzle.riddle.is_possible(rules),
            Self::BotDuel(duel) => rules.allows(duel.secret, &duel.guesses),
        }
    }

    fn credits(&self, played: &Match) -> Vec<(SeatId, Credit)> {
        match self {
            Self::Solo | Self::Daily(_) => credit::of_one_board(played),
            Self::Run(_) => run::credits(played),
            Self::BotDuel(duel) => duel.credits(played),
        }
    }
}

impl Match {
    pub fn contest(&self) -> Option<&Contest> {
        if let Kind::Contest(contest) = &self.kind { Some(contest) } else { None }
    }

    /// Gives the player a board, unless they have one. Between two rounds they have to wait for it.
    pub fn join(&mut self, who: &Player, now: Timestamp) -> Result<(), NotAllowed> {
        match &self.kind {
            Kind::Contest(_) => contest::join(self, who, now),
            Kind::OpenPuzzle(riddle) => puzzle::join(self, riddle.secret, who, now),
            Kind::Channel(_) | Kind::Private(_) => self.board_of(who.id).map(drop).ok_or(self.why_no_board()),
        }
    }

    /// Refuses a player whose guess would be refused whatever it is.
    pub fn may_guess(&self, who: PlayerId) -> Result<(), NotAllowed> {
        match self.kind {
            Kind::Channel(code) => channel::may_guess(self, code, who),
            Kind::Contest(_) => contest::may_guess(self, who),
            Kind::OpenPuzzle(_) if self.board_of(who).is_none() => puzzle::require_room(self),
            Kind::OpenPuzzle(_) | Kind::Private(_) => self.require_running_board(who),
        }
    }

    /// Makes the player's guess. An error may leave the match half changed, so callers work on a copy.
    pub fn guess(&mut self, who: &Player, code: Code, now: Timestamp) -> Result<(), NotAllowed> {
        self.may_guess(who.id)?;
        contest::start_clock(self, now);
        let round = self.round_id().round;
        if self.riddle_in(round).is_some() {
            puzzle::answer(self, who, code, now)
        } else if self.is_open_table(round) {
            contest::open_table::guess(self, who, code, now)
        } else if self.family() == Family::Channel {
            channel::guess(self, who, code, now)
        } else {
            self.play(who, code, now)
        }
    }

    /// The player forfeits their own board, and the match ends if nobody has anything left to play for.
    pub fn leave(&mut self, who: PlayerId, why: Leaving, now: Timestamp) {
        let Some(seat) = self.seat_of(who) else { return };
        self.forfeit(seat, why);
        // The player is forgotten first, so that a contest which ends by their leaving is not rated for them.
        if why == Leaving::Forgotten && self.family() == Family::Contest {
            self.seats[seat.0].person = Person::Forgotten;
        }
        let is_abandoned = match &self.kind {
            _ if why == Leaving::GaveUp => false,
            Kind::Channel(_) => channel::is_abandoned(self, seat, why),
            Kind::Contest(contest) => contest.is_abandoned(self, seat, why),
            Kind::Private(_) | Kind::OpenPuzzle(_) => false,
        };
        if is_abandoned {
            self.end(Cause::Left(seat), now);
        }
        self.after_move(now);
    }

    /// Refuses a player who may not call the match off. Only a contest can be called off, and it then counts for
    /// nobody.
    pub fn may_call_off(&self, who: PlayerId, is_moderator: bool) -> Result<(), NotAllowed> {
        let contest = self.contest().filter(|_| self.is_running()).ok_or(NotAllowed::Over)?;
        if is_moderator { Ok(()) } else { contest.may_call_off(self, who) }
    }

    pub fn may_be_coached(&self, who: PlayerId) -> Result<Coaching, NotAllowed> {
        match &self.kind {
            Kind::Channel(_) => channel::may_be_coached(self, who),
            Kind::Private(private) => {
                private.allows_hints()?;
                self.require_running_board(who)?;
                Ok(Coaching::Now)
            }
            Kind::Contest(_) => Err(NotAllowed::NoHintsInContest),
            Kind::OpenPuzzle(_) => Err(NotAllowed::NoHintsInPuzzle),
        }
    }

    pub fn forbids_hints(&self) -> bool {
        match &self.kind {
            Kind::Channel(_) => self.seat_with(Role::Friend).is_some(),
            Kind::Private(private) => private.allows_hints().is_err(),
            Kind::Contest(_) | Kind::OpenPuzzle(_) => true,
        }
    }

    /// The codes that the player has chosen for others to find.
    pub fn codes_set_by(&self, who: PlayerId) -> Vec<Secret> {
        match &self.kind {
            Kind::Channel(ChannelCode::SetByStarter) if self.role_of(who) == Some(Role::Starter) => {
                self.boards.iter().map(|board| board.game().secret()).collect()
            }
            Kind::Contest(contest) => contest.codes_set_by(self, who),
            Kind::Channel(_) | Kind::Private(_) | Kind::OpenPuzzle(_) => Vec::new(),
        }
    }

    /// Ends the match or its round, if the latest move has settled it.
    pub(super) fn move_on(&mut self, now: Timestamp) {
        let is_over = match &self.kind {
            Kind::Channel(_) => self.are_boards_finished(),
            Kind::Private(private) => private.is_over(self),
            Kind::Contest(_) => return contest::move_on(self, now),
            Kind::OpenPuzzle(_) => false,
        };
        if is_over {
            self.end(Cause::RanItsCourse, now);
        }
    }

    /// Ends the match, or a party's present phase. `deadline` is when the time ran out, and `now` is a little later.
    pub fn run_out_of_time(&mut self, deadline: Timestamp, now: Timestamp) {
        if self.has_lobby() {
            contest::end_phase(self, now);
        } else {
            self.end(Cause::RanItsCourse, deadline);
        }
    }

    /// Whether play could have led to this state. That is always so, unless stored rows were damaged.
    pub(super) fn is_possible(&self) -> bool {
        let has_its_board = matches!(&self.boards[..], [board] if board.is_running() == self.is_running());
        match &self.kind {
            Kind::Channel(_) => has_its_board,
            Kind::Private(private) => has_its_board && private.is_possible(self.rules),
            Kind::Contest(contest) => contest.is_possible(self),
            Kind::OpenPuzzle(riddle) => riddle.is_possible(self.rules),
        }
    }

    pub fn practice(&self) -> Option<Practice> {
        match self.kind {
            Kind::Channel(ChannelCode::SetByStarter) => Some(Practice::SetCode),
            Kind::Private(Private::Run(_)) => None,
            _ if self.easier_rules => Some(Practice::EasierRules),
            // A hint turns a win into practice, but a loss still counts as a loss.
            _ if self.boards.iter().any(|board| board.hints.is_some() && !board.is_failed()) => Some(Practice::Hinted),
            _ => None,
        }
    }

    /// What each seat has earned since an earlier state of the match.
    pub fn credits_since(&self, before: Option<&Self>) -> Vec<(SeatId, Credit)> {
        let has_just_ended = !self.is_running() && before.is_none_or(Self::is_running);
        match &self.kind {
            Kind::OpenPuzzle(_) => puzzle::credits_since(self, before),
            _ if !has_just_ended || self.is_called_off() => Vec::new(),
            Kind::Channel(code) => channel::credits(self, *code),
            Kind::Private(private) => private.credits(self),
            Kind::Contest(contest) => contest.credits(self),
        }
    }
}
