//! What the adapters and the app say to each other: requests, replies and effects.

mod admin;
mod answer;
mod button;
mod context;
mod effects;
mod explanation;
mod form;
mod id_parts;
mod keys;
mod lesson;
mod menu;
mod open_games;
mod options;
mod own_clues;
mod refusal;
mod reply;
mod request;
mod verb;

pub use admin::{AdminButton, AdminChange, Topic};
pub use answer::{Answer, Destination, ForChannel, Seen};
pub use button::{Button, PartyKey, ReviewPage};
pub use context::{Context, Presence, Source, Via};
pub use effects::{Announcement, Effects, LiveCard, Notice, Receipt, Style};
pub use explanation::{Explained, Explanation};
pub use form::{Challenge, Form, TextBox};
pub use id_parts::{read_id, write_id};
pub use keys::{Key, NoteKey, Shown};
pub use lesson::first_game;
pub use menu::{Menu, Picks};
pub use open_games::{Endings, OpenGame, OpenGames, OpenLimit, Whereabouts};
pub use options::Options;
pub use own_clues::{CluesError, MOST_PACKED, PackedClues, read_clues};
pub use refusal::{RequestRefusal, SyntaxError};
pub use reply::{
    AdminCard, Advice, CluesCard, Confidential, DailyOverview, Keypad, Pad, PadNote, RatingChanges, Recap, Reply,
    ReviewCard, ReviewContent,
};
pub use request::{Certainty, Request, Subject, Who};
pub use verb::{Arguments, LONGEST_CLUES, LONGEST_COMMAND, Param, Verb};
