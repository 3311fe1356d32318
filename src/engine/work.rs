//! Slow work, which runs away from the app so that moves go on meanwhile.

use std::sync::Arc;

use derive_more::From;
use parking_lot::Mutex;

use super::{Answer, Call, Effects};
use crate::engine::Result;
use crate::store::Reader;

/// What a request leads to at once.
#[derive(From)]
pub enum Step {
    #[from(Effects, Answer)]
    Done(Effects),
    /// The adapter runs this work, and hands its result to `App::conclude`.
    Work(Work),
}

/// A search or a query. It holds only what its asker may see.
pub struct Work {
    /// A query needs the store's second connection, and a search needs a core.
    pub is_query: bool,
    run: Box<dyn FnOnce(&SharedReader) -> Finish + Send>,
    /// The answer to give if the work is turned away. Work that follows a move needs one, because the move must be
    /// shown in any case.
    pub instead: Option<Answer>,
}

/// What is left to do on the app's thread once the work is done. The game may have moved on meanwhile.
pub type Finish = Box<dyn FnOnce(&mut Call) -> Result<Effects> + Send>;

/// A search that becomes a `Step` once `then` has said what to do with its result.
pub struct PendingSearch<T>(Box<dyn FnOnce() -> T + Send>);

impl Step {
    pub fn search<T>(search: impl FnOnce() -> T + Send + 'static) -> PendingSearch<T> {
        PendingSearch(Box::new(search))
    }

    pub fn or_if_turned_away(self, instead: Answer) -> Self {
        match self {
            Self::Work(work) => Self::Work(Work { instead: Some(instead), ..work }),
            done => done,
        }
    }

    pub fn query<T: Into<Effects>>(query: impl FnOnce(&Reader) -> Result<T> + Send + 'static) -> Self {
        let run = |reader: &SharedReader| finish_with(reader.read(query).map(Into::into));
        Self::Work(Work { is_query: true, run: Box::new(run), instead: None })
    }
}

impl<T: Send + 'static> PendingSearch<T> {
    pub fn then(self, finish: impl FnOnce(&mut Call, T) -> Result<Effects> + Send + 'static) -> Step {
        let run = |_: &SharedReader| -> Finish {
            let found = (self.0)();
            Box::new(|call| finish(call, found))
        };
        Step::Work(Work { is_query: false, run: Box::new(run), instead: None })
    }
}

impl Work {
    pub fn run(self, reader: &SharedReader) -> Finish {
        (self.run)(reader)
    }
}

pub fn finish_with(result: Result<Effects>) -> Finish {
    Box::new(|_| result)
}

/// The store's second connection, for whichever thread runs a query.
#[derive(Clone)]
pub struct SharedReader(Arc<Mutex<Reader>>);

impl SharedReader {
    pub fn new(reader: Reader) -> Self {
        Self(Arc::new(Mutex::new(reader)))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Reader) -> T) -> T {
        self.0.lock().at_one_moment(read)
    }
}
