//! What every feature is given: the call, the parts that own the state, and the ways to answer.

mod answer;
mod call;
mod effects;
mod error;
mod parts;
mod policy;
mod reply;
mod work;

pub use answer::{Answer, Destination, ForChannel, Seen};
pub use call::Call;
pub use effects::{Announcement, ChannelNotices, Effects, Notice, Receipt, Style};
pub use error::{AppError, Result};
pub use parts::{Draft, Parts, Servers};
pub use policy::Policy;
pub use reply::{
    AdminCard, CluesCard, Confidential, DailyOverview, RatingChanges, Recap, Reply, ReviewCard, ReviewContent,
};
pub use work::{Finish, SharedReader, Step, Work, finish_with};
