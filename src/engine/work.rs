//! Slow work, which runs away from the app so that moves go on meanwhile.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Answer, CluesCard, Effects, Result};
use crate::game::Rules;
use crate::ids::MatchId;
use crate::matches::bot_duel::BotDuel;
use crate::matches::run::RunScore;
use crate::solver::Puzzle;
use crate::store::Reader;
use crate::vocabulary::{Advice, Explanation};

/// What a request leads to at once.
#[expect(clippy::large_enum_variant, reason = "nearly every request is done at once, and a box would slow each")]
pub enum Step {
    Done(Effects),
    /// Run it, then hand its finding to [`App::conclude`](super::App::conclude).
    Work(Work),
}

/// It holds only what its asker may see.
pub enum Work {
    /// For the solver.
    Search(Box<dyn FnOnce() -> Finding + Send>),
    /// For the store's second connection.
    Query(Box<dyn FnOnce(&Reader) -> Finding + Send>),
}

pub enum Finding {
    Advice {
        id: MatchId,
        round: usize,
        advice: Advice,
    },
    Puzzle(Rules, Puzzle),
    /// With the puzzle that it is to follow, if there is one.
    RunPuzzle(Option<MatchId>, RunScore, Puzzle),
    BotDuel(Rules, BotDuel),
    Explanation(MatchId, Box<Explanation>),
    Clues(Box<CluesCard>),
    CluesExplained(Box<Explanation>),
    Answer(Box<Result<Answer>>),
}

impl Step {
    pub fn search<F: Into<Finding>>(search: impl FnOnce() -> F + Send + 'static) -> Self {
        Self::Work(Work::Search(Box::new(|| search().into())))
    }

    pub fn query(query: impl FnOnce(&Reader) -> Result<Answer> + Send + 'static) -> Self {
        Self::Work(Work::Query(Box::new(|reader| Finding::Answer(Box::new(query(reader))))))
    }
}

impl Work {
    pub fn run(self, reader: &SharedReader) -> Finding {
        match self {
            Self::Search(search) => search(),
            Self::Query(query) => reader.read(query),
        }
    }
}

impl From<Answer> for Finding {
    fn from(answer: Answer) -> Self {
        Self::Answer(Box::new(Ok(answer)))
    }
}

impl From<Effects> for Step {
    fn from(effects: Effects) -> Self {
        Self::Done(effects)
    }
}

impl From<Answer> for Step {
    fn from(answer: Answer) -> Self {
        Self::Done(answer.into())
    }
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
