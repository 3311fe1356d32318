//! What every feature is given: the call, the parts that own the state, and the ways to answer.

mod answer;
mod call;
mod due;
mod effects;
mod error;
mod new_match;
pub mod open_games;
pub mod pad;
mod parts;
mod policy;
pub mod public_rows;
pub mod reminders;
mod reply;
pub mod rivals;
mod work;

pub use answer::{Answer, Destination, Seen, Style};
pub use call::Call;
pub use due::{ChannelNotices, Due, SlowNotice};
pub use effects::{Announcement, Dm, Effects, Notice, Receipt};
pub use error::{AppError, Result};
pub use new_match::new_match;
pub use parts::{Draft, Parts, Servers};
pub use policy::Policy;
pub use reply::{Confidential, Reply};
pub use work::{Finish, SharedReader, Step, Work, finish_with};
