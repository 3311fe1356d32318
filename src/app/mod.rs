//! Applies a request. Every rule about who may do what lives here, so all ways in behave alike.
//!
//! All of it is synchronous, and the time is passed in.

mod admin;
mod calendar;
mod challenge;
mod channel;
mod clock;
mod coach;
mod daily;
mod deadlines;
mod drafts;
mod duel;
mod hints;
mod memory;
mod moves;
mod pad;
mod people;
mod puzzle;
mod race;
mod recap;
mod servers;
mod solo;
mod standings;
mod upkeep;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

pub use clock::Clock;
pub use coach::{Finding, Search};
pub use deadlines::ChannelNotices;
pub use recap::{Recapped, Recaps};
pub use servers::ServerDirectory;
pub use standings::Query;

use self::drafts::Drafts;
use self::memory::Memory;
use crate::game::{Mode, Rules};
use crate::ids::{DayId, PlayerId};
use crate::language::Language;
use crate::matches::NotAllowed;
use crate::standings::Day;
use crate::store::{self, Reader, Store};
use crate::vocabulary::{Announcement, Answer, Context, Effects, Options, Receipt, Reply, Request, RequestRefusal};

/// The host's choices that bear on play.
#[derive(Clone, Debug, PartialEq)]
pub struct Policy {
    pub prefix: String,
    /// For the terminal, and for a DM where the player's own is not known.
    pub language: Language,
    pub default_mode: Mode,
    /// After this long without a move, anyone may stop or replace a game.
    pub idle: SignedDuration,
    pub daily_mode: Mode,
    pub time_zone: TimeZone,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            prefix: "!".into(),
            language: Language::default(),
            default_mode: Mode::Classic,
            idle: SignedDuration::from_mins(10),
            daily_mode: Mode::Classic,
            time_zone: TimeZone::UTC,
        }
    }
}

pub struct App {
    // It is dropped before the store, because SQLite tidies its log away only if the writer closes last.
    reader: Arc<Mutex<Reader>>,
    store: Store,
    policy: Policy,
    memory: Memory,
    drafts: Drafts,
    servers: ServerDirectory,
    /// What an adapter is posting, and when it was given each.
    announcing: HashMap<Announcement, Timestamp>,
    /// How many guesses the bot takes at one day's code, which every server's recap tells.
    bot_daily: (DayId, Arc<OnceLock<usize>>),
    /// The locale of each player's latest interaction in their DM.
    dm_locales: HashMap<PlayerId, Language>,
    /// Players who were shown today's daily in their DM, and when that day ends.
    shown_daily: HashMap<PlayerId, Timestamp>,
    /// The day that was last found to be today.
    today: Option<Day>,
    clock_doubted_since: Option<Timestamp>,
    rng: StdRng,
}

/// What a request leads to at once, or slow work that needs no access to the app meanwhile.
#[expect(clippy::large_enum_variant, reason = "nearly every request is done at once, and a box would slow each")]
pub enum Handling {
    Done(Effects),
    /// Run it, then hand its finding to [`App::conclude`].
    Search(Search),
    Query(Query),
}

/// Why the app went no further with a request.
#[derive(Debug, thiserror::Error)]
enum AppError {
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
    fn into_answer(self, database: &Path) -> Answer {
        Answer::private(match self {
            Self::Refused(refusal) => Reply::Refused(refusal),
            fault => {
                tracing::error!("a command failed and changed nothing. Database {}: {fault}", database.display());
                Reply::Failed
            }
        })
    }
}

type Handled<T = Effects> = Result<T, AppError>;

impl App {
    pub fn new(store: Store, policy: Policy, rng: StdRng) -> store::Result<Self> {
        Ok(Self {
            reader: Arc::new(Mutex::new(store.reader()?)),
            servers: ServerDirectory::new(store.all_settings()?),
            bot_daily: (DayId(0), Arc::default()),
            dm_locales: HashMap::new(),
            store,
            policy,
            memory: Memory::default(),
            drafts: Drafts::default(),
            announcing: HashMap::new(),
            shown_daily: HashMap::new(),
            today: None,
            clock_doubted_since: None,
            rng,
        })
    }

    /// Whatever the effects report is committed by the time this returns.
    pub fn handle(&mut self, context: &Context, request: Request) -> Handling {
        if let Some(answer) = self.barred(context, &request) {
            return Handling::Done(self.finish(context, Ok(answer.into())));
        }
        // Someone who only happened to type a number has not used the bot.
        if !matches!(request, Request::Forget { .. } | Request::Admin(_) | Request::BareGuess { .. } | Request::Tap(_))
        {
            self.note_member(context);
        }
        match self.apply(context, request) {
            Ok(Handling::Done(effects)) => Handling::Done(self.finish(context, Ok(effects))),
            Ok(slow) => slow,
            Err(error) => Handling::Done(self.finish(context, Err(error))),
        }
    }

    /// Handles a request and does its slow work too, for callers with nobody else to serve.
    pub fn answer(&mut self, context: &Context, request: Request) -> Effects {
        match self.handle(context, request) {
            Handling::Done(effects) => effects,
            Handling::Search(search) => self.conclude(context, search.run()),
            Handling::Query(query) => query.run(),
        }
    }

    pub fn take_receipt(&mut self, receipt: Receipt) {
        match receipt {
            Receipt::LiveMessage(id, message) => self.set_live_message(id, message),
            Receipt::StartUnseen(id) => self.withdraw_unseen(id),
            Receipt::Announced(what) => self.mark_announced(what, false),
            Receipt::ChannelClosed(what) => self.mark_announced(what, true),
        }
    }

    fn finish(&mut self, context: &Context, result: Handled) -> Effects {
        let effects = result.unwrap_or_else(|error| error.into_answer(self.store.location()).into());
        Effects { style: self.style(context), ..effects }
    }

    fn apply(&mut self, context: &Context, request: Request) -> Handled<Handling> {
        let effects = match request {
            Request::Menu(picked) => Ok(self.menu(context, picked).into()),
            Request::Help(mode) => Ok(Answer::private(Reply::Help(mode)).into()),

            Request::Start { options, code } => self.start(context, options, code.as_ref()),
            Request::Guess(code) => self.guess_in_channel(context, &code),
            Request::BareGuess { code, certainty } => self.bare_guess(context, &code, certainty),
            Request::Board => self.board(context),
            Request::AskToGiveUp(id) => self.ask_to_give_up(context, id),
            Request::KeepPlaying(id) => self.keep_playing(context, id),
            Request::Stop(id) => self.stop(context, id),
            Request::Again(id) => self.again(context, id),

            Request::OpenBox(form) => self.open_box(context, form),
            Request::OpenPad(form) => self.open_pad(context, form),
            Request::Tap(tap) => self.tap(context, tap),
            Request::Submit(form, code) => self.submit(context, form, &code),

            Request::PickChallenged(mode) => Ok(Answer::private(Reply::PickChallenged(mode)).into()),
            Request::Challenge { options, friend } => self.offer_challenge(context, options, friend.as_ref()),
            Request::Decline(id) => self.decline(context, id),

            Request::Solo(options) => self.offer_solo(context, options),
            Request::PlaySolo(rules) => self.play_solo(context, rules),
            Request::Race { options, minutes } => self.race(context, options, minutes),
            Request::Join(id) | Request::Resume(id) => self.join(context, id),
            Request::Duel { options, friend } => self.duel(context, options, friend.as_ref()),
            Request::Rematch(id) => self.rematch(context, id),

            Request::Puzzle { mode, difficulty } => {
                let rules = mode.unwrap_or(self.default_mode(context)).rules();
                return Ok(Handling::Search(Search::puzzle(rules, difficulty, &mut self.rng)));
            }
            Request::Explain(id) => return self.explain(context, id).map(Handling::Search),

            Request::OfferHint(id) => self.offer_hint(context, id),
            Request::Hint(id) => return self.hint(context, id),
            Request::Nudge(id) => return self.nudge(context, id).map(Handling::Search),
            Request::ReviewPage(page) => return self.review_page(context, page).map(Handling::Search),
            Request::Review(id) => return self.review(context, id).map(Handling::Search),
            Request::Solve { options, code } => return self.solve(context, options, &code).map(Handling::Search),

            Request::Daily => self.daily_overview(context),
            Request::PlayDaily => self.play_daily(context),
            Request::DailyGuess(code) => self.daily_guess(context, &code, None),
            Request::Share(day) => self.share(context, day),

            Request::Stats(who) => return self.stats(context, who).map(Handling::Query),
            Request::Top { period, mode } => return self.top(context, period, mode).map(Handling::Query),
            Request::Prefs { words, language } => self.change_prefs(context, words, language),
            Request::Admin(changes) => self.admin(context, &changes),
            Request::Forget { confirmed: false } => Ok(Answer::private(Reply::ForgetExplained).into()),
            Request::Forget { confirmed: true } => self.forget(context),

            Request::Refused(refusal) => Err(refusal.into()),
        };
        effects.map(Handling::Done)
    }

    fn menu(&self, context: &Context, picked: Option<Mode>) -> Answer {
        let mode = picked.unwrap_or(self.default_mode(context));
        let menu = Reply::Menu { mode, in_server: !context.place.is_bot_dm() };
        if picked.is_some() { Answer::in_place(menu) } else { Answer::private(menu) }
    }

    fn rules(&self, context: &Context, options: Options) -> Result<Rules, RequestRefusal> {
        options.rules(self.default_mode(context)).map_err(RequestRefusal::BadRules)
    }
}

#[cfg(test)]
mod tests;
