//! What the adapters and the app say to each other: requests, replies and effects.

mod admin;
mod answer;
mod button;
pub mod button_id;
mod context;
mod effects;
mod explanation;
mod form;
mod lesson;
mod open_games;
mod options;
mod own_clues;
mod refusal;
mod reply;
mod request;
mod verb;

pub use admin::{AdminButton, AdminChange, Topic};
pub use answer::{Answer, Destination, ForChannel, Seen};
pub use button::{Button, Menu, Picks};
pub use context::{Context, Presence, Source, Via};
pub use effects::{Announcement, Effects, LiveCard, Notice, Receipt, Style};
pub use explanation::{Explained, Explanation};
pub use form::{Challenge, Form, Key, NoteKey, PartyKey, Shown, Tap};
pub use lesson::{LessonPage, first_game};
pub use open_games::{Endings, OpenGame, OpenGames, OpenLimit, Whereabouts};
pub use options::Options;
pub use own_clues::{CluesError, MOST_PACKED, PackedClues, read_clues};
pub use refusal::{RequestRefusal, SyntaxError};
pub use reply::{
    AdminCard, Advice, CluesCard, Confidential, DailyOverview, Keypad, Pad, PadNote, RatingChanges, Recap, Reply,
    ReviewCard, ReviewContent,
};
pub use request::{Certainty, Request, ReviewPage, Subject, Who};
pub use verb::{Arguments, LONGEST_CLUES, LONGEST_COMMAND, Param, Verb};
