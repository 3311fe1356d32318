//! What every feature is given: the call, the parts that own the state, and the ways to answer.

mod answer;
mod call;
mod due;
mod effects;
mod error;
mod live_screen;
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
pub use due::{ChannelNotices, Closing, Due, Prepared, Slow};
pub use effects::{Announcement, Dm, Effects, Notice, PostedCard, Receipt};
pub use error::{AppError, Result};
pub use live_screen::{Change, Followed, LiveScreen};
pub use new_match::new_match;
pub use parts::{BoardRemains, CardToClose, ChangedMatch, Draft, Parts, ReplacedCard, Servers};
pub use policy::Policy;
pub use reply::{Confidential, Reply};
pub use work::{Finish, SharedReader, Step, Work, finish_with};
