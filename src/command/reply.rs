//! What the app answers: facts, for `text` to put into words.

use jiff::Timestamp;

use super::{Challenge, Form, Refusal, View};
use crate::game::{Code, Mode, Rules};
use crate::ids::{DayId, PlayerId};
use crate::record::{Finisher, Ladder, Period, Stats};
use crate::solver::{Hint, Review, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// `replaced` is the secret of the idle game that made way.
    Started {
        view: View,
        replaced: Option<Code>,
        ping: Option<PlayerId>,
    },
    Guessed(View),
    Board(View),
    Stopped(View),
    Declined(View),
    Help(Option<Mode>),
    Invitation(Challenge),
    Form(Form),
    HintWanted,
    Hint {
        hint: Hint,
        view: View,
        audience: Audience,
    },
    Review {
        review: Review,
        audience: Audience,
    },
    Solved(Rules, Vec<Step>),
    DailyOverview(DailyOverview),
    DailyBoard(DailyBoard),
    DailyGuessed(DailyBoard),
    Shared(DailyBoard),
    Stats {
        name: String,
        stats: Stats,
    },
    Top {
        period: Period,
        dailies: Ladder,
        games: Ladder,
    },
    ForgetExplained,
    Forgotten,
    Refused(Refusal),
    /// The apology for a fault. Nothing was changed.
    Failed,
}

/// Who should see a reply, where there is a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Asker,
}

impl Reply {
    pub fn audience(&self) -> Audience {
        match self {
            Self::Hint { audience, .. } | Self::Review { audience, .. } => *audience,
            Self::Started { .. }
            | Self::Guessed(_)
            | Self::Board(_)
            | Self::Stopped(_)
            | Self::Declined(_)
            | Self::Invitation(_)
            | Self::HintWanted
            | Self::Solved(..)
            | Self::DailyOverview(_)
            | Self::Shared(_)
            | Self::Stats { .. }
            | Self::Top { .. } => Audience::Channel,
            Self::Help(_)
            | Self::Form(_)
            | Self::DailyBoard(_)
            | Self::DailyGuessed(_)
            | Self::ForgetExplained
            | Self::Forgotten
            | Self::Refused(_)
            | Self::Failed => Audience::Asker,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyOverview {
    pub day: DayId,
    pub mode: Mode,
    pub ends_at: Timestamp,
    /// `None` outside a server.
    pub finishers: Option<Vec<Finisher>>,
    /// The asker's game, only where nobody else can see it.
    pub own: Option<DailyBoard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyBoard {
    pub day: DayId,
    pub view: View,
    pub streak: usize,
}
