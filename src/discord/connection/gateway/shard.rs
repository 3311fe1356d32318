//! One connection to the gateway, kept alive and resumed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes};
use serenity::model::gateway::GatewayIntents;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::identify::{IdentifyLimiter, SPACING};
use super::{GatewayEvent, ShardNumber};
use crate::config::Token;
use crate::discord::Error;
use crate::discord::connection::backoff::Backoff;
use crate::discord::connection::read_json;

const TIMEOUT: Duration = Duration::from_secs(15);

/// A shard that keeps losing its session comes to identify this seldom: 288 times a day.
const SLOWEST_IDENTIFY: Duration = Duration::from_secs(300);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Shard {
    pub number: ShardNumber,
    pub intents: GatewayIntents,
    pub token: Token,
    pub limiter: Arc<IdentifyLimiter>,
    pub events: mpsc::Sender<GatewayEvent>,
}

/// Why a shard cannot go on by itself.
pub enum ShardExit {
    Stopped,
    IntentRefused,
    WrongShards,
    Fatal(Error),
}

/// Why a connection ended.
enum Disconnect {
    Exit(ShardExit),
    Dropped(String),
    SessionLost,
}

impl<E: std::error::Error> From<E> for Disconnect {
    fn from(error: E) -> Self {
        Self::Dropped(error.to_string())
    }
}

/// What a resume needs.
#[derive(Deserialize)]
struct Session {
    #[serde(rename = "session_id")]
    id: String,
    #[serde(rename = "resume_gateway_url")]
    resume_url: String,
    #[serde(skip)]
    sequence: u64,
}

/// What lasts from one connection to the next.
struct Progress {
    session: Option<Session>,
    api_url: String,
    /// Connections in a row that never got as far as events.
    failures: u32,
    reconnects: Backoff,
    identifies: Backoff,
    next_identify: Instant,
}

#[derive(Deserialize)]
struct Frame {
    op: Opcode,
    d: Option<Box<RawValue>>,
    s: Option<u64>,
    t: Option<String>,
}

impl Frame {
    fn data(&self) -> &str {
        self.d.as_deref().map_or("null", RawValue::get)
    }
}

impl Shard {
    pub async fn run(self) -> ShardExit {
        let mut progress = Progress {
            session: None,
            api_url: String::new(),
            failures: 0,
            reconnects: Backoff::new(Duration::from_millis(250), Duration::from_secs(60)),
            identifies: Backoff::new(SPACING, SLOWEST_IDENTIFY),
            next_identify: Instant::now(),
        };
        loop {
            let Err(end) = self.connection(&mut progress).await;
            let wait = progress.reconnects.wait();
            match end {
                Disconnect::Exit(exit) => return exit,
                Disconnect::SessionLost => {
                    tracing::warn!("Discord ended the session. Commands sent until the new one starts get no answer");
                    progress.session = None;
                }
                // Discord drops every connection now and then, and a resume misses nothing.
                Disconnect::Dropped(cause) if progress.failures == 0 => {
                    tracing::debug!("resuming: {cause}")
                }
                Disconnect::Dropped(cause) => {
                    tracing::warn!("cannot reach Discord's gateway: {cause}. Trying again in {wait:?}")
                }
            }
            let _ = self.events.send(GatewayEvent::Disconnected(self.number)).await;
            sleep(wait).await;
        }
    }

    async fn connection(&self, progress: &mut Progress) -> Result<Infallible, Disconnect> {
        progress.failures += 1;
        let (socket, interval) = match &progress.session {
            Some(session) => {
                // Should the address for resuming stay dead, the usual one is worth a try.
                let url = if progress.failures.is_multiple_of(3) { &progress.api_url } else { &session.resume_url };
                let (mut socket, interval) = connect(url).await?;
                let resume = json!({"token": self.token.expose(), "session_id": session.id, "seq": session.sequence});
                send(&mut socket, Opcode::Resume, resume).await?;
                (socket, interval)
            }
            None => self.identify(progress).await?,
        };
        self.listen(socket, interval, progress).await
    }

    async fn identify(&self, progress: &mut Progress) -> Result<(Socket, Duration), Disconnect> {
        if progress.next_identify.elapsed() > SLOWEST_IDENTIFY {
            progress.identifies.reset();
        }
        sleep_until(progress.next_identify).await;
        let permit = self.limiter.permit().await.map_err(|error| Disconnect::Exit(ShardExit::Fatal(error)))?;
        let (mut socket, interval) = connect(&permit.url).await?;
        progress.api_url.clone_from(&permit.url);
        progress.next_identify = Instant::now() + progress.identifies.wait();
        let identify = json!({
            "token": self.token.expose(),
            "intents": self.intents.bits(),
            "shard": [self.number.index, self.number.total],
            "properties": {"os": std::env::consts::OS, "browser": "mastermind", "device": "mastermind"},
        });
        send(&mut socket, Opcode::Identify, identify).await?;
        Ok((socket, interval))
    }

    async fn listen(
        &self,
        mut socket: Socket,
        interval: Duration,
        progress: &mut Progress,
    ) -> Result<Infallible, Disconnect> {
        let mut next_beat = Instant::now() + interval.mul_f64(rand::random());
        let mut acknowledged = true;
        loop {
            let sequence = json!(progress.session.as_ref().map(|session| session.sequence));
            tokio::select! {
                frame = receive(&mut socket) => {
                    let frame = frame?;
                    match frame.op {
                        Opcode::Dispatch => self.dispatch(frame, progress).await?,
                        Opcode::Heartbeat => send(&mut socket, Opcode::Heartbeat, sequence).await?,
                        Opcode::HeartbeatAck => acknowledged = true,
                        Opcode::InvalidSession if frame.data() != "true" => return Err(Disconnect::SessionLost),
                        Opcode::InvalidSession | Opcode::Reconnect => {
                            return Err(Disconnect::Dropped("asked to reconnect".into()));
                        }
                        _ => {}
                    }
                }
                () = sleep_until(next_beat) => {
                    if !std::mem::replace(&mut acknowledged, false) {
                        return Err(Disconnect::Dropped("a heartbeat got no answer".into()));
                    }
                    next_beat = Instant::now() + interval;
                    send(&mut socket, Opcode::Heartbeat, sequence).await?;
                }
                () = self.events.closed() => {
                    // A clean close ends the session, so the bot shows as offline at once.
                    let _ = socket.close(Some(CloseFrame { code: 1000.into(), reason: "".into() })).await;
                    return Err(Disconnect::Exit(ShardExit::Stopped));
                }
            }
        }
    }

    async fn dispatch(&self, frame: Frame, progress: &mut Progress) -> Result<(), Disconnect> {
        if frame.t.as_deref() == Some("READY") {
            // With no session to resume, the next connection identifies afresh.
            let session = read_json(frame.data()).inspect_err(|cause| tracing::warn!("could not read READY: {cause}"));
            progress.session = Some(session?);
        }
        if let Some(kind) = frame.t {
            let data = frame.d.unwrap_or_default();
            let _ = self.events.send(GatewayEvent::Dispatch { kind, data, shard: self.number }).await;
        }
        if let Some(session) = &mut progress.session {
            session.sequence = frame.s.unwrap_or(session.sequence);
            progress.failures = 0;
            progress.reconnects.reset();
        }
        Ok(())
    }
}

/// Opens a socket and waits for Discord's greeting, which gives the time between heartbeats.
async fn connect(address: &str) -> Result<(Socket, Duration), Disconnect> {
    #[derive(Deserialize)]
    struct Hello {
        heartbeat_interval: u32,
    }

    let mut url = reqwest::Url::parse(address)?;
    url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
    // The whole buffer is cleared before each read, and the default is far larger than an event.
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = timeout(TIMEOUT, connect_async_with_config(url.as_str(), Some(config), true)).await??;
    let hello: Hello = read_json(timeout(TIMEOUT, receive(&mut socket)).await??.data())?;
    Ok((socket, Duration::from_millis(hello.heartbeat_interval.into())))
}

async fn send(socket: &mut Socket, op: Opcode, data: Value) -> Result<(), Disconnect> {
    Ok(timeout(TIMEOUT, socket.send(Message::text(json!({"op": op, "d": data}).to_string()))).await??)
}

async fn receive(socket: &mut Socket) -> Result<Frame, Disconnect> {
    loop {
        match socket.next().await.transpose()? {
            Some(Message::Text(text)) => match read_json(&text) {
                Ok(frame) => return Ok(frame),
                Err(cause) => tracing::warn!("skipped a frame from Discord: {cause}"),
            },
            Some(Message::Close(Some(frame))) => return Err(closed_with(frame.code.into())),
            Some(Message::Close(None)) | None => {
                return Err(Disconnect::Dropped("the connection was closed".into()));
            }
            Some(_) => {}
        }
    }
}

fn closed_with(code: u16) -> Disconnect {
    const INVALID_API_VERSION: u16 = 4012;
    match code {
        close_codes::AUTHENTICATION_FAILED => Disconnect::Exit(ShardExit::Fatal(Error::TokenRefused)),
        close_codes::DISALLOWED_GATEWAY_INTENTS => Disconnect::Exit(ShardExit::IntentRefused),
        close_codes::INVALID_SHARD | close_codes::SHARDING_REQUIRED => Disconnect::Exit(ShardExit::WrongShards),
        close_codes::INVALID_GATEWAY_INTENTS | INVALID_API_VERSION => {
            Disconnect::Exit(ShardExit::Fatal(Error::Outdated(code)))
        }
        close_codes::NOT_AUTHENTICATED | close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT => {
            Disconnect::SessionLost
        }
        _ => Disconnect::Dropped(format!("closed with code {code}")),
    }
}
