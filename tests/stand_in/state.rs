//! What the stand-in is set to do, and what it has seen.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::emoji::Emoji;
use super::gateway::Session;
use super::interactions::Interaction;
use super::{OTHER_SERVER, SERVER, Shown};

/// Only a failing test waits this long.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Endpoint {
    Application,
    ChangeApplication,
    User,
    ChangeUser,
    Gateway,
    Commands,
    ListCommands,
    ListEmoji,
    UploadEmoji,
    FindChannel,
    OpenDm,
    Send,
    Delete,
    Callback,
    /// An edit of the answer to an interaction.
    Edit,
    FindAnswer,
    FollowUp,
    EditFollowUp,
    /// An edit of a message in a channel.
    EditMessage,
}

/// A fault that happens to one request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Status(u16),
    /// The request is refused with this status and this error code.
    Refuse(u16, u32),
    /// The request is neither carried out nor answered.
    Hang,
    /// The request is carried out, and then the connection drops.
    LoseAnswer,
    /// The request is carried out, and then refused with this code.
    Misreport(u32),
    RateLimit {
        global: bool,
        seconds: f64,
    },
}

/// A rule that refuses every request to `endpoint` that carries the content `of`, until a test removes the rule.
#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    pub endpoint: Endpoint,
    pub of: Content,
    pub status: u16,
    pub code: u32,
}

/// Something that a request can carry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Picture,
    Emoji,
    Card,
    /// Any message, but not a callback that only acknowledges.
    Message,
}

#[derive(Clone, Copy, Debug)]
pub struct Logged {
    pub at: Instant,
    pub connected: Instant,
    pub endpoint: Endpoint,
    pub status: u16,
}

pub struct State {
    pub gateway_url: String,
    /// The servers that the bot is a member of. In any other, only a user has installed the app, unless it is in
    /// `servers_with_commands_only`.
    pub servers: Vec<u64>,
    pub servers_with_commands_only: Vec<u64>,
    pub server_locale: String,
    /// How far Discord's time is from this machine's.
    pub time_ahead: jiff::SignedDuration,
    /// How far the `Date` of each of the next responses is from Discord's time.
    pub wrong_dates: VecDeque<jiff::SignedDuration>,
    pub token_valid: bool,
    /// Whether the application's flags show the Message Content intent, and whether the gateway grants it.
    pub intent_flagged: bool,
    pub intent_granted: bool,
    /// The switches of the developer portal.
    pub allows_user_installs: bool,
    pub is_public_bot: bool,
    pub requires_code_grant: bool,
    /// The fields of the application that have been changed.
    pub profile: serde_json::Map<String, Value>,
    pub avatar: Option<Vec<u8>>,
    pub presence: Value,
    /// What `/gateway/bot` recommends, and what the gateway insists on.
    pub shards_recommended: u64,
    pub shards_required: u64,
    pub identifies_left: u64,
    pub identifies_reset: Duration,
    pub heartbeat: Duration,
    pub acks_heartbeats: bool,
    pub rest_down: bool,
    pub gateway_down: bool,
    /// Whether the next READY has a field that makes no sense, and which.
    pub spoil_next_ready: Option<&'static str>,
    pub cuts_resumes: bool,
    pub offers_http2: bool,
    /// Whether interactions have `channel_id`. Discord may send only `channel`.
    pub sends_channel_id: bool,
    /// How long opening a connection takes, then a request's way here, and then its answer's way back.
    pub handshake: Duration,
    pub delay: Duration,
    pub latency: Duration,
    /// How many messages a channel takes in how long. It takes as many edits besides.
    pub channel_limit: (u32, Duration),
    /// How many requests an interaction's token takes in how long, or `None` for no limit.
    pub token_limit: Option<(u32, Duration)>,
    /// The permissions that the bot lacks in a channel.
    pub denied: HashMap<u64, u64>,
    pub deleted_channels: HashSet<u64>,
    /// Messages to these channels stay in flight until a test removes the channel from this set.
    pub held_channels: HashSet<u64>,
    /// Whether every card is refused, as it would be if Discord changed its rules for them.
    pub refuses_cards: bool,
    /// How many emoji the application has room for.
    pub most_emoji: usize,
    pub faults: Vec<(Endpoint, Fault)>,
    pub refusals: Vec<Refusal>,
    /// The channels where every public answer is made private, as slow mode does, with nothing in the permissions to
    /// foretell it.
    pub channels_forcing_privacy: HashSet<u64>,

    pub shown: Vec<Shown>,
    /// A copy of each message for every time that it was shown or changed, in that order.
    pub versions: Vec<Shown>,
    pub players_messages: HashSet<u64>,
    pub interactions: HashMap<u64, Interaction>,
    pub commands: Vec<Value>,
    pub emoji: Vec<Emoji>,
    pub requests: Vec<Logged>,
    pub held_requests: usize,
    pub sessions: Vec<Session>,
    pub resumes: usize,
    /// The address and the User-Agent of each connection to the gateway.
    pub gateway_requests: Vec<String>,
    /// The sequence number in each heartbeat.
    pub heartbeats: Vec<Option<u64>>,
    pub requests_on_their_way: usize,
    /// How many connections to the API are open.
    pub open_connections: usize,
    pub most_connections: usize,
    pub refused_connections: usize,
    pub violations: Vec<String>,

    /// The channels where the bot is no member. It can know that, so a call to one is a violation.
    pub(super) foreign_channels: HashSet<u64>,
    pub(super) buckets: HashMap<(u64, Endpoint), (Instant, u32)>,
    pub(super) barred_until: Option<Instant>,
    pub(super) process_since: Instant,
    pub(super) last_identify: Option<Instant>,
    last_id: u64,
}

impl State {
    pub fn new(gateway_url: String) -> Self {
        Self {
            gateway_url,
            servers: vec![SERVER, OTHER_SERVER],
            servers_with_commands_only: Vec::new(),
            server_locale: "en-US".into(),
            time_ahead: jiff::SignedDuration::ZERO,
            wrong_dates: VecDeque::new(),
            token_valid: true,
            intent_flagged: true,
            intent_granted: true,
            allows_user_installs: true,
            is_public_bot: true,
            requires_code_grant: false,
            shards_recommended: 1,
            shards_required: 1,
            identifies_left: 1000,
            identifies_reset: Duration::from_secs(86_400),
            heartbeat: Duration::from_millis(41_250),
            acks_heartbeats: true,
            rest_down: false,
            gateway_down: false,
            spoil_next_ready: None,
            cuts_resumes: false,
            offers_http2: true,
            sends_channel_id: true,
            handshake: Duration::ZERO,
            delay: Duration::ZERO,
            latency: Duration::ZERO,
            channel_limit: (1000, Duration::from_secs(5)),
            token_limit: None,
            denied: HashMap::new(),
            deleted_channels: HashSet::new(),
            held_channels: HashSet::new(),
            refuses_cards: false,
            most_emoji: 0,
            emoji: Vec::new(),
            faults: Vec::new(),
            refusals: Vec::new(),
            channels_forcing_privacy: HashSet::new(),
            foreign_channels: HashSet::new(),
            shown: Vec::new(),
            versions: Vec::new(),
            players_messages: HashSet::new(),
            interactions: HashMap::new(),
            commands: Vec::new(),
            requests: Vec::new(),
            held_requests: 0,
            sessions: Vec::new(),
            resumes: 0,
            gateway_requests: Vec::new(),
            heartbeats: Vec::new(),
            requests_on_their_way: 0,
            open_connections: 0,
            most_connections: 0,
            refused_connections: 0,
            violations: Vec::new(),
            profile: serde_json::Map::new(),
            avatar: None,
            presence: Value::Null,
            buckets: HashMap::new(),
            barred_until: None,
            process_since: Instant::now(),
            last_identify: None,
            last_id: 1_400_000_000_000_000_000,
        }
    }

    /// The value of the `Date` header.
    pub(super) fn date(&mut self) -> String {
        let error = self.wrong_dates.pop_front().unwrap_or_default();
        (jiff::Timestamp::now() + self.time_ahead + error).strftime("%a, %d %b %Y %T GMT").to_string()
    }

    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// A new process cannot be blamed for what an earlier one did or left undone.
    pub(super) fn forget_process(&mut self) {
        self.end_sessions();
        self.interactions.values_mut().for_each(|interaction| interaction.excused = true);
        self.process_since = Instant::now();
        self.last_identify = None;
        self.barred_until = None;
    }

    pub fn expire_tokens(&mut self) {
        self.interactions.values_mut().for_each(|interaction| interaction.is_expired = true);
    }

    pub fn public(&self, channel: u64) -> impl Iterator<Item = &Shown> {
        self.shown.iter().filter(move |shown| shown.channel == channel && shown.only_for.is_none() && !shown.is_deleted)
    }

    pub fn count(&self, endpoint: Endpoint) -> usize {
        self.requests.iter().filter(|request| request.endpoint == endpoint).count()
    }

    pub(super) fn unanswered(&self) -> usize {
        self.interactions.values().filter(|interaction| interaction.answered.is_none() && !interaction.excused).count()
    }
}

pub struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    pub fn new(state: State) -> Self {
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
        result
    }

    pub fn wait<T>(&self, what: &str, found: impl FnMut(&State) -> Option<T>) -> T {
        self.wait_up_to(LONGEST_WAIT, what, found)
    }

    pub fn wait_up_to<T>(&self, limit: Duration, what: &str, mut found: impl FnMut(&State) -> Option<T>) -> T {
        let mut value = None;
        let missing = |state: &mut State| {
            value = found(state);
            value.is_none()
        };
        let (state, _) = self.changed.wait_timeout_while(self.state.lock().unwrap(), limit, missing).unwrap();
        value.unwrap_or_else(|| {
            let latest = &state.shown[state.shown.len().saturating_sub(3)..];
            let requests = &state.requests[state.requests.len().saturating_sub(20)..];
            let requests = Vec::from_iter(requests.iter().map(|request| (request.endpoint, request.status)));
            let violations = &state.violations;
            panic!("gave up waiting for {what}\nviolations: {violations:?}\nlatest requests: {requests:?}\nlatest messages: {latest:#?}")
        })
    }
}
