//! Private screens that keep up with a match or a day by themselves.

use super::Draft;
use crate::game::Code;
use crate::ids::{ChannelId, DayId, MatchId, PlayerId};
use crate::matches::{BoardView, Format, Match};
use crate::vocabulary::{Form, PadNote};

/// What a private screen keeps up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Followed {
    Match(MatchId),
    /// A daily has no match before its first guess, so its screen follows the day.
    Day(DayId),
}

/// A change after which private screens are to be drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub of: Followed,
    /// The one player whose screen can show the change. With `None`, every screen of the match or day is drawn again.
    pub only_for: Option<PlayerId>,
    /// A new round's card has been posted in this channel, and has pushed the screens there out of sight.
    pub new_card_in: Option<ChannelId>,
}

/// All that the app needs to draw a private screen again. An adapter keeps it beside the screen's message.
#[derive(Clone)]
pub struct LiveScreen {
    pub follows: Followed,
    pub(super) pad: Option<PadState>,
}

/// The state of a pad that its match does not hold, and that a redraw must keep.
#[derive(Clone)]
pub(super) struct PadState {
    pub form: Form,
    pub draft: Draft,
    pub note: Option<PadNote>,
    pub board: BoardState,
}

/// How far a board had come when its pad was drawn. A note about the board is dropped once this changes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct BoardState {
    rows: usize,
    is_finished: bool,
}

impl Followed {
    /// Gives what a pad for this form follows, or `None` for a code that is set before its match exists.
    pub(super) fn of_form(form: Form) -> Option<Self> {
        match form {
            Form::Guess(id, _) | Form::GuessInRound(id, ..) | Form::DuelCode(id, _) | Form::RoundCode(id, ..) => {
                Some(Self::Match(id))
            }
            Form::Daily(day, _) => Some(Self::Day(day)),
            Form::ChallengeCode(_) | Form::BotDuelCode(..) => None,
        }
    }
}

impl Change {
    pub fn of(followed: Followed) -> Self {
        Self { of: followed, only_for: None, new_card_in: None }
    }

    pub fn of_match(changed: &Match) -> Self {
        match changed.format() {
            Format::Daily(day) => {
                let only_for = changed.seats.first().and_then(|seat| seat.person.id());
                Self { only_for, ..Self::of(Followed::Day(day)) }
            }
            _ => Self::of(Followed::Match(changed.id)),
        }
    }
}

impl LiveScreen {
    /// Makes a screen without a keypad follow the match.
    pub fn of_match(id: MatchId) -> Self {
        Self { follows: Followed::Match(id), pad: None }
    }

    /// Says whether the player is in the middle of entering a code or taking notes. Such a screen is never moved to a
    /// new message.
    pub fn is_in_use(&self) -> bool {
        self.pad.as_ref().is_some_and(|pad| pad.draft.code != Code::EMPTY || pad.note == Some(PadNote::TakingNotes))
    }
}

impl PadState {
    /// Gives the pad as it is to be drawn with this board. Advice and remarks about an earlier board are dropped.
    pub fn for_board(&self, board: BoardState) -> Self {
        if board == self.board {
            return self.clone();
        }
        let is_about_the_keys = matches!(self.note, Some(PadNote::TakingNotes | PadNote::UnseenRow(_)));
        let note = self.note.clone().filter(|_| is_about_the_keys);
        let draft = Draft { advice: None, ..self.draft.clone() };
        Self { form: self.form, draft, note, board }
    }
}

impl BoardState {
    pub fn of(view: Option<&BoardView>) -> Self {
        view.map(|view| Self { rows: view.rows.len(), is_finished: view.outcome.is_some() }).unwrap_or_default()
    }
}
