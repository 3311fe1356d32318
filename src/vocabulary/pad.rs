//! What a pad holds.

use super::{Form, RequestRefusal, Shown, TextBox};
use crate::game::{Code, SymbolNotes};
use crate::matches::{BoardView, Help};
use crate::solver::{Hint, Nudge, Plan};

/// One player's private place to enter a code. It cannot be printed, since its draft may be a secret.
#[derive(Clone)]
pub struct Pad {
    pub form: Form,
    /// The board that is being played, or `None` while a secret is being set.
    pub view: Option<BoardView>,
    pub draft: Code,
    pub shown: Shown,
    /// The symbols that may come next.
    pub allowed: Vec<u8>,
    pub symbol_notes: SymbolNotes,
    /// Whether this is its player's first game.
    pub offers_lesson: bool,
    pub note: Option<PadNote>,
}

impl Pad {
    /// The box that shows this pad's rows above its field.
    pub fn text_box(&self) -> TextBox {
        match self.rows_that_others_add_to() {
            Some(rows) => TextBox::CodeUnderRows(rows, self.form),
            None => TextBox::Code(self.form),
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let Some(PadNote::Advice(advice)) = &self.note { Some(advice) } else { None }
    }

    /// Counts the rows on show, or gives `None` on a board that nobody else can guess on.
    pub fn rows_that_others_add_to(&self) -> Option<usize> {
        self.view.as_ref().filter(|view| view.is_shared()).map(|view| view.rows.len())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadNote {
    /// The latest row was typed as a command, which is answered in words.
    Guessed,
    Advice(Advice),
    Refused(RequestRefusal),
    /// Submit was pressed on a pad that had not caught up with its taps.
    CheckDraft,
    /// Submit was pressed before the code had all its symbols.
    DraftTooShort,
    /// Another player guessed after the pad was last drawn, so this guess was held back.
    UnseenRow(Code),
    /// The keys take notes, and enter nothing.
    TakingNotes,
}

/// Any kind of hint.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// Where to look for the step that the next nudge gives.
    Pointer(Nudge),
    Nudge(Nudge),
    /// The nudge where no new step follows.
    Plan(Plan),
    BestGuess(Hint),
}

impl Advice {
    pub fn points_at_rows(&self) -> bool {
        !matches!(self, Self::BestGuess(_))
    }

    pub fn help(&self) -> Help<'_> {
        match self {
            Self::Pointer(_) => Help::Pointer,
            Self::Nudge(nudge) => Help::Facts(&nudge.step.facts),
            Self::Plan(plan) => Help::Facts(plan.facts()),
            Self::BestGuess(_) => Help::Guess,
        }
    }
}
