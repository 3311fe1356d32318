//! What the app has to say: facts, for `screen` to put into words.

use std::sync::Arc;

use crate::game::{Code, Mode};
use crate::ids::{MatchId, PlayerId};
use crate::matches::{BoardView, Player};
use crate::ui::{Composer, Screen};
use crate::vocabulary::{Advice, Challenge, Endings};

/// What anyone may see.
#[derive(Clone)]
pub enum Reply {
    Worded(Arc<dyn Fn(&Composer) -> Screen + Send + Sync>),

    /// `replaced` is the secret of the idle game that made way.
    Started {
        view: BoardView,
        replaced: Option<Code>,
        ping: Option<PlayerId>,
    },
    Guessed(BoardView),
    /// The board that is edited in place, with this round's advice if it has just been given.
    LiveBoard {
        view: BoardView,
        advice: Option<Advice>,
    },
    /// The end of a game whose live board shows its guesses.
    Ended {
        view: BoardView,
        stopper: Option<Player>,
    },
    /// The end of a game, with its guesses, for a channel that has not been shown it.
    EndedUnseen(BoardView),
    Stopped {
        view: BoardView,
        stopper: Player,
    },
    ConfirmEnd(Endings),
    GaveUp,
    /// For a private board, by a command that the channel sees.
    GaveUpOwnBoard(MatchId),
    CalledOff,
    KeptPlaying,

    PickChallenged(Mode),
    Invitation {
        challenge: Challenge,
        setter: Player,
    },
    /// The private answer to a code whose game is posted in the channel.
    CodeIsSet,
}

/// What only one player may see.
#[derive(Clone)]
pub struct Confidential {
    pub(super) reply: Reply,
    /// What a channel is shown in its place.
    pub(super) offer: Reply,
}

impl Confidential {
    pub fn new(reply: Reply, offer: Reply) -> Self {
        Self { reply, offer }
    }
}

impl Reply {
    pub fn new(screen: impl Fn(&Composer) -> Screen + Send + Sync + 'static) -> Self {
        Self::Worded(Arc::new(screen))
    }

    pub fn screen(&self, ui: &Composer) -> Screen {
        ui.compose(self)
    }
}
