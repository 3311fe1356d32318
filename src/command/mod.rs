//! The vocabulary that adapters and the app share, and the chat parser.

mod arguments;
mod context;
mod nearest;
mod parse;
mod refusal;
mod reply;
mod request;
mod view;

pub use context::{Context, Via};
pub use nearest::nearest;
pub use parse::{LONGEST_COMMAND, Parsed, parse};
pub use refusal::{Flag, Mistake, Refusal};
pub use reply::{Audience, DailyBoard, DailyOverview, Reply};
pub use request::{Button, Challenge, Form, Offer, Options, Request, Verb, Who};
pub use view::{Contest, Ending, View};
