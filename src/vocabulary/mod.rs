//! What the adapters and the app say to each other: requests, replies and effects.

mod admin;
mod button;
pub mod button_id;
mod context;
mod effects;
mod form;
mod options;
mod refusal;
mod reply;
mod request;
mod verb;

pub use admin::{AdminButton, AdminChange, Topic};
pub use button::{Button, Menu, Picks};
pub use context::{Context, Source, Via};
pub use effects::{Announcement, Answer, Effects, Notice, Receipt, Style};
pub use form::{Challenge, Form, Key, Shown, Tap};
pub use options::Options;
pub use refusal::{OpenLimit, RequestRefusal, SyntaxError};
pub use reply::{AdminCard, Advice, DailyOverview, Keypad, Pad, PadNote, Recap, Reply};
pub use request::{Certainty, Request, ReviewPage, Who};
pub use verb::{Arguments, LONGEST_COMMAND, Param, Verb};
