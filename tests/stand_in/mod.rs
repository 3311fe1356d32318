//! A stand-in for Discord on loopback: its REST routes and its gateway, behind an HTTPS proxy.
//!
//! The stand-in is strict. Whatever Discord would refuse is refused with Discord's error code and noted as a violation,
//! and a [`World`] that is dropped with any violation fails its test.

mod emoji;
mod gateway;
mod http;
mod interactions;
mod limits;
mod message;
mod person;
mod place;
mod process;
mod profile;
mod proxy;
mod rest;
mod sent;
mod state;
mod system;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

pub use self::emoji::Emoji;
pub use self::interactions::{COMMAND, PRESS, THINKING};
pub use self::message::Shown;
pub use self::person::Person;
pub use self::process::Process;
pub use self::proxy::{API_ADDRESS, GATEWAY_ADDRESS};
pub use self::sent::{Modal, Sent};
use self::state::Shared;
pub use self::state::{Content, Endpoint, Fault, Refusal, State};

pub const TOKEN: &str = "c3RhbmQtaW4.only.for-the-stand-in";
pub const BOT: u64 = 9_000;
pub const BOT_ROLE: u64 = 9_001;
pub const MODERATOR_ROLE: u64 = 9_002;
pub const ADMIN_ROLE: u64 = 9_003;
/// This server is on shard 0 of 2.
pub const SERVER: u64 = 2 << 22;
/// This server is on shard 1 of 2.
pub const OTHER_SERVER: u64 = 3 << 22;
/// This category holds the last two of `SERVER`'s ten channels.
pub const CATEGORY: u64 = 90;
/// The first of the ten channels that `SERVER` lists. The channels of any other server begin at that server's id.
pub const CHANNEL: u64 = 100;

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_MESSAGE_HISTORY: u64 = 1 << 16;
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
    pub const MODERATE_MEMBERS: u64 = 1 << 40;
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
}

/// One Discord, and one folder for a bot to run in.
pub struct World {
    shared: Arc<Shared>,
    pub proxy: String,
    /// The gateway as it is reached without the proxy: over TLS, and in plain for serenity's own client.
    pub direct_gateway: String,
    pub plain_gateway: String,
    folder: TempDir,
    _runtime: Runtime,
}

impl World {
    pub fn new() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listen = || runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let (proxy, plain, direct) = (listen(), listen(), listen());
        let url = |scheme, listener: &TcpListener| format!("{scheme}://{}", listener.local_addr().unwrap());
        let (address, plain_gateway, direct_gateway) = (url("http", &proxy), url("ws", &plain), url("wss", &direct));
        let shared = Arc::new(Shared::new(State::new(format!("wss://{}", proxy::GATEWAY_HOST))));
        let folder = TempDir::new().unwrap();
        let tls = proxy::certify(&folder.path().join("stand-in.pem"));
        runtime.spawn(gateway::serve(direct, Some(tls.http1.clone()), Arc::clone(&shared)));
        runtime.spawn(gateway::serve(plain, None, Arc::clone(&shared)));
        runtime.spawn(proxy::serve(proxy, tls, Arc::clone(&shared)));
        Self { shared, proxy: address, direct_gateway, plain_gateway, folder, _runtime: runtime }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A program whose every HTTPS request comes here, with a token and nothing else set.
    /// It looks for a service under `machine` in its folder, so it can never touch this machine's own.
    pub fn command_for(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path()).env_clear();
        command
            .env("HTTPS_PROXY", &self.proxy)
            .env("SSL_CERT_FILE", self.path("stand-in.pem"))
            .env("MASTERMIND_SERVICE_ROOT", self.path("machine"))
            .env("DISCORD_TOKEN", TOKEN);
        command
    }

    pub fn command(&self) -> Command {
        self.command_for(env!("CARGO_BIN_EXE_mastermind"))
    }

    /// Starts the bot and waits until it is connected.
    pub fn start(&self) -> Process {
        self.start_with(&mut self.command())
    }

    /// Lets the bot upload its emoji, and waits until it has. Other tests read boards as text.
    pub fn start_with_emoji(&self) -> Process {
        // Uploading takes seconds, so later tests begin with all but one of the emoji that the first test uploaded.
        static UPLOADED: OnceLock<Vec<Emoji>> = OnceLock::new();
        let known = UPLOADED.get().map(|all| all[1..].to_vec()).unwrap_or_default();
        self.with(|state| (state.most_emoji, state.emoji) = (usize::MAX, known));
        let mut bot = self.start();
        bot.wait_for_log("emoji are ready");
        UPLOADED.get_or_init(|| self.with(|state| state.emoji.clone()));
        bot
    }

    pub fn start_with(&self, command: &mut Command) -> Process {
        let process = self.spawn(command);
        self.wait("the bot to connect", |state| state.is_connected().then_some(()));
        process
    }

    pub fn spawn(&self, command: &mut Command) -> Process {
        self.expect_new_process();
        Process::spawn(command)
    }

    pub fn expect_new_process(&self) {
        self.wait("the requests of the last process", |state| (state.requests_on_their_way == 0).then_some(()));
        self.with(State::forget_process);
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        self.shared.with(change)
    }

    pub fn wait<T>(&self, what: &str, found: impl FnMut(&State) -> Option<T>) -> T {
        self.shared.wait(what, found)
    }

    pub fn emit(&self, kind: &str, data: &Value) {
        self.with(|state| state.emit(kind, data));
    }

    pub fn inject(&self, endpoint: Endpoint, fault: Fault) {
        self.with(|state| state.faults.push((endpoint, fault)));
    }

    /// Gives the person of this name. The same name always has the same id.
    pub fn person(&self, name: &str) -> Person<'_> {
        Person::new(self, name)
    }

    /// What everyone in the channel can read, oldest first.
    pub fn public(&self, channel: u64) -> Vec<Shown> {
        self.with(|state| state.public(channel).cloned().collect())
    }

    pub fn wait_up_to<T>(&self, limit: Duration, what: &str, found: impl FnMut(&State) -> Option<T>) -> T {
        self.shared.wait_up_to(limit, what, found)
    }

    pub fn wait_for(&self, channel: u64, text: &str) -> Shown {
        self.wait(text, |state| state.public(channel).find(|shown| shown.content.contains(text)).cloned())
    }

    /// The message as it reads once it holds `text`.
    pub fn wait_for_edit(&self, message: &Shown, text: &str) -> Shown {
        self.wait(text, |state| {
            state.shown.iter().find(|shown| shown.id == message.id && shown.content.contains(text)).cloned()
        })
    }

    /// Sets the locale of `SERVER`. That makes it a Community server, since no other can choose a locale.
    pub fn set_server_locale(&self, locale: &str) {
        self.with(|state| state.server_locale = locale.into());
        self.emit(
            "GUILD_UPDATE",
            &serde_json::json!({"id": SERVER.to_string(), "preferred_locale": locale, "features": ["COMMUNITY"]}),
        );
    }

    /// Deletes the message, as a moderator would.
    pub fn delete(&self, message: &Shown) {
        self.with(|state| {
            state.shown.iter_mut().filter(|shown| shown.id == message.id).for_each(|shown| shown.is_deleted = true)
        });
    }

    /// Polls the database until it has such a row, because the stand-in gets no event for a commit.
    pub fn wait_for_row(&self, rows: &str) {
        let began = Instant::now();
        while !self.database().prepare(&format!("SELECT 1 FROM {rows}")).unwrap().exists([]).unwrap() {
            assert!(began.elapsed() < state::LONGEST_WAIT, "gave up waiting for {rows}");
            std::thread::yield_now();
        }
    }

    /// The bot's database, as another program would open it.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("mastermind.db")).unwrap()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.with(|state| state.violations.clone()), [""; 0], "the bot broke Discord's rules");
            assert_eq!(self.with(|state| state.unanswered()), 0, "interactions were never answered");
        }
    }
}
