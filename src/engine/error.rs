//! Why the app went no further with a request.

use std::path::Path;

use super::{Answer, Reply};
use crate::matches::NotAllowed;
use crate::store;
use crate::vocabulary::RequestRefusal;

pub type Result<T> = std::result::Result<T, AppError>;

#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error("refused")]
    Refused(RequestRefusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("the clock is out of range: {0}")]
    Clock(#[from] jiff::Error),
}

impl From<RequestRefusal> for AppError {
    fn from(refusal: RequestRefusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<NotAllowed> for AppError {
    fn from(why: NotAllowed) -> Self {
        Self::Refused(why.into())
    }
}

impl AppError {
    /// A refusal is an ordinary reply. A fault is logged here, once, and apologised for.
    pub fn into_answer(self, database: &Path) -> Answer {
        Answer::private(match self {
            Self::Refused(refusal) => Reply::Refused(refusal),
            fault => {
                tracing::error!("a command failed and changed nothing. Database {}: {fault}", database.display());
                Reply::Failed
            }
        })
    }
}
