//! What every feature is given: the call, the parts that own the state, and the ways to answer.

mod call;
mod error;
mod parts;
mod policy;
mod work;

pub use call::Call;
pub use error::{AppError, Result};
pub use parts::{Draft, Parts, Servers};
pub use policy::Policy;
pub use work::{Finding, SharedReader, Step, Work};
