//! Why the app went no further with a request.

use std::path::Path;

use derive_more::{Display, From};

use super::Answer;
use crate::game::RulesError;
use crate::matches::NotAllowed;
use crate::store;
use crate::vocabulary::RequestRefusal;

pub type Result<T> = std::result::Result<T, AppError>;

#[derive(Debug, Display, From)]
pub enum AppError {
    #[display("refused")]
    #[from(RequestRefusal, NotAllowed, RulesError)]
    Refused(RequestRefusal),
    #[from]
    Store(store::Error),
    #[display("the clock is out of range: {_0}")]
    #[from]
    Clock(jiff::Error),
}

impl AppError {
    /// A refusal is an ordinary reply. A fault is logged here, once, and apologised for.
    pub fn into_answer(self, database: &Path) -> Answer {
        Answer::Refused(match self {
            Self::Refused(refusal) => refusal,
            fault => {
                tracing::error!("a command failed and changed nothing. Database {}: {fault}", database.display());
                RequestRefusal::Failed
            }
        })
    }
}
