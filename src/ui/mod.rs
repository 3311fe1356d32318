//! Screens of blocks, and the parts of them that several features show.
//! The words come from the catalogue, and the adapters draw the blocks.

/// A message of the catalogue, as [`Text`]. A test holds every use to the catalogue's messages and arguments.
macro_rules! say {
    ($composer:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $composer.language.say($id, vec![$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use say;

mod advice;
mod block;
mod board;
mod catalogue;
mod cited;
mod coach_buttons;
mod composer;
mod controls;
mod descriptions;
mod ending;
mod explanation;
mod facts;
mod formats;
mod live_board;
mod names;
mod notes;
mod open_games;
mod pad;
mod pegs;
mod prompt;
mod reasons;
mod refusal;
mod reminder;
mod rounds;
mod rules;
mod step;
mod symbol_notes;
mod syntax;
mod text;

pub use block::{Accent, Block, Choice, Control, Emphasis, Row, Screen};
pub use coach_buttons::coach_control;
pub use composer::{Composer, Dialect, channels, lines, typed};
pub use ending::{accent, panel};
pub use names::{LONGEST_NAME, NAME_IN_A_LIST, printable_name, telling_width, telling_width_of};
pub use notes::{Deletion, Obstacle};
pub use pegs::{Pegs, feedback_alone, signs};
pub use prompt::Prompt;
pub use text::{Span, Text};
