//! Applies a request. Every rule about who may do what lives here, so all ways in behave alike.
//!
//! All of it is synchronous, and the time is passed in.

mod challenge;
mod coach;
mod daily;
mod play;
mod standings;
mod upkeep;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::SignedDuration;
use jiff::tz::TimeZone;
use rand::rngs::StdRng;

pub use coach::{Finding, Search};
pub use standings::Query;

use crate::command::{Context, Refusal, Reply, Request};
use crate::game::Mode;
use crate::ids::{ChannelId, PlayerId, ServerId};
use crate::record::{Home, Table};
use crate::store::{self, Reader, Store};

/// The host's choices that bear on play.
#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    pub default_mode: Mode,
    /// After this long without a move, anyone may stop or replace a game.
    pub idle: SignedDuration,
    pub daily_mode: Mode,
    pub time_zone: TimeZone,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            default_mode: Mode::Classic,
            idle: SignedDuration::from_mins(10),
            daily_mode: Mode::Classic,
            time_zone: TimeZone::UTC,
        }
    }
}

pub struct App {
    // Dropped before the store, since only the writer can fold the log into the file as it closes.
    reader: Arc<Mutex<Reader>>,
    store: Store,
    policy: Policy,
    /// The latest game of each channel in recent use. It changes only once a write has succeeded.
    tables: HashMap<ChannelId, Table>,
    /// The names that the store is known to have, to spare each move a look.
    noted: HashMap<(ServerId, PlayerId), String>,
    rng: StdRng,
}

/// An answer, or slow work that leads to one and needs no access to the app meanwhile.
pub enum Step {
    Done(Reply),
    /// Run it, then hand its finding to [`App::conclude`].
    Search(Search),
    Query(Query),
}

/// Why a request went no further.
#[derive(Debug, thiserror::Error)]
enum Halt {
    #[error("refused")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("the clock is out of range: {0}")]
    Clock(#[from] jiff::Error),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Halt {
    /// A refusal is an ordinary reply. A fault is logged here, once, and apologised for.
    fn into_reply(self, database: &std::path::Path) -> Reply {
        match self {
            Self::Refused(refusal) => Reply::Refused(refusal),
            fault => {
                tracing::error!("a command failed and changed nothing. Database {}: {fault}", database.display());
                Reply::Failed
            }
        }
    }
}

type Handled<T = Reply> = Result<T, Halt>;

impl App {
    pub fn new(store: Store, policy: Policy, rng: StdRng) -> store::Result<Self> {
        let reader = Arc::new(Mutex::new(store.reader()?));
        Ok(Self { store, reader, policy, tables: HashMap::new(), noted: HashMap::new(), rng })
    }

    /// Whatever the reply reports is committed by the time this returns.
    pub fn handle(&mut self, context: &Context, request: Request) -> Step {
        if !matches!(request, Request::Forget { .. }) {
            self.note_member(context);
        }
        self.apply(context, request).unwrap_or_else(|halt| Step::Done(halt.into_reply(self.store.location())))
    }

    /// Handles a request and does its slow work too, for callers with nobody else to serve.
    pub fn answer(&mut self, context: &Context, request: Request) -> Reply {
        match self.handle(context, request) {
            Step::Done(reply) => reply,
            Step::Search(search) => self.conclude(context, search.run()),
            Step::Query(query) => query.run(),
        }
    }

    fn apply(&mut self, context: &Context, request: Request) -> Handled<Step> {
        let reply = match request {
            Request::Start { options, code } => self.start(context, options, code.as_ref()),
            Request::Guess { code, game } => self.guess(context, &code, game),
            Request::Board => self.board(context),
            Request::Stop(game) => self.stop(context, game),
            Request::Again(game) => self.again(context, game),
            Request::Help(mode) => Ok(Reply::Help(mode)),
            Request::Challenge { options, friend } => self.invite(context, options, friend.as_ref()),
            Request::SetCode(challenge, code) => self.set_code(context, challenge, &code),
            Request::Decline(game) => self.decline(context, game),
            Request::Open(form) => self.open(context, form),
            Request::Hint(game) => return self.hint(context, game),
            Request::Review(game) => return self.review(context, game).map(Step::Search),
            Request::Solve { mode, code } => return self.solve(mode, &code).map(Step::Search),
            Request::Daily => self.daily_overview(context),
            Request::DailyBoard => self.daily_board(context),
            Request::DailyGuess { code, day } => self.daily_guess(context, &code, day),
            Request::Share(day) => self.share(context, day),
            Request::Stats(who) => return self.stats(context, who).map(Step::Query),
            Request::Top(period) => return self.top(context, period).map(Step::Query),
            Request::Forget { confirmed: false } => Ok(Reply::ForgetExplained),
            Request::Forget { confirmed: true } => self.forget(context),
            Request::Refused(refusal) => Err(refusal.into()),
        };
        reply.map(Step::Done)
    }

    /// A copy of the channel's latest game, running or not.
    fn latest(&mut self, channel: ChannelId) -> Handled<Option<Table>> {
        if !self.tables.contains_key(&channel) {
            self.tables.extend(self.store.latest_table(channel)?.map(|table| (channel, table)));
        }
        Ok(self.tables.get(&channel).cloned())
    }

    /// Commits each table's changes since its earlier state, and only then lets them be seen.
    fn commit(&mut self, changes: &[(Option<&Table>, &Table)]) -> Handled<()> {
        self.store.save(changes, &self.policy.time_zone)?;
        for &(_, table) in changes {
            if let Home::Channel(place) = table.home {
                self.tables.insert(place.channel, table.clone());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
