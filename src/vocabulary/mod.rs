//! What the adapters and the app both speak of: commands, buttons, refusals and what a pad holds.

mod admin;
mod button;
mod context;
mod explanation;
mod form;
mod id_parts;
mod keys;
mod lesson;
mod live_card;
mod menu;
mod open_games;
mod options;
mod packed_clues;
mod pad;
mod refusal;
mod request;
mod verb;
mod who;

pub use admin::{AdminButton, AdminChange, Topic};
pub use button::{Button, PartyKey, ReviewPage};
pub use context::{Context, Presence, Source, Via};
pub use explanation::{Explained, Explanation};
pub use form::{Challenge, Form, TextBox};
pub use id_parts::{read_id, write_id};
pub use keys::{Key, NoteKey, Shown};
pub use lesson::first_game;
pub use live_card::LiveCard;
pub use menu::{Menu, Picks};
pub use open_games::{Endings, OpenGame, OpenGames, OpenLimit, Whereabouts};
pub use options::Options;
pub use packed_clues::{Entry, MOST_PACKED, PackedClues, answered};
pub use pad::{Advice, Pad, PadNote};
pub use refusal::{CluesError, RequestRefusal, SyntaxError};
pub use request::{Certainty, Request, Subject};
pub use verb::{Arguments, LONGEST_CLUES, LONGEST_COMMAND, Param, Verb};
pub use who::Who;
