//! One connection to the gateway, kept alive and resumed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::constants::{Opcode, close_codes};
use serenity::model::gateway::GatewayIntents;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::identify::{IdentifyLimiter, SPACING};
use super::socket::{Frame, Socket, SocketError};
use super::{Contact, GatewayEvent, ShardNumber};
use crate::config::Token;
use crate::discord::connection::backoff::{Backoff, LOGGED_WAIT, describe_wait};
use crate::discord::connection::{Error, read_json};

/// How long Discord gets to answer an identify.
const READY_WAIT: Duration = Duration::from_secs(60);

/// After so many resumes in a row that were cut off before any event, the session is given up.
const FRUITLESS_RESUMES: u32 = 5;

/// A shard that keeps losing its session slows down to one identify in this time, which is 288 a day.
const SLOWEST_IDENTIFY: Duration = Duration::from_secs(300);

pub struct Shard {
    pub number: ShardNumber,
    pub intents: GatewayIntents,
    pub token: Token,
    pub limiter: Arc<IdentifyLimiter>,
    pub contact: Arc<Contact>,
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
    SessionLost(String),
}

impl From<SocketError> for Disconnect {
    fn from(error: SocketError) -> Self {
        const INVALID_API_VERSION: u16 = 4012;
        let cause = error.to_string();
        let code = match error {
            SocketError::Closed(code) => code,
            SocketError::BadFrame(_) => return Self::SessionLost(cause),
            SocketError::Unreadable(_) | SocketError::Broken(_) => return Self::Dropped(cause),
        };
        match code {
            close_codes::AUTHENTICATION_FAILED => Self::Exit(ShardExit::Fatal(Error::TokenRefused)),
            close_codes::DISALLOWED_GATEWAY_INTENTS => Self::Exit(ShardExit::IntentRefused),
            close_codes::INVALID_SHARD | close_codes::SHARDING_REQUIRED => Self::Exit(ShardExit::WrongShards),
            close_codes::INVALID_GATEWAY_INTENTS | INVALID_API_VERSION => {
                Self::Exit(ShardExit::Fatal(Error::Outdated(code)))
            }
            close_codes::NOT_AUTHENTICATED | close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT => {
                Self::SessionLost(cause)
            }
            _ => Self::Dropped(cause),
        }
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

/// What a shard remembers from one connection to the next.
struct ShardState {
    session: Option<Session>,
    api_url: String,
    /// Connections in a row that never got as far as events.
    failures: u32,
    /// How many of the failed connections got as far as asking to resume.
    resumes: u32,
    reconnects: Backoff,
    identifies: Backoff,
    next_identify: Instant,
}

impl Shard {
    pub async fn run(self) -> ShardExit {
        let mut state = ShardState {
            session: None,
            api_url: String::new(),
            failures: 0,
            resumes: 0,
            reconnects: Backoff::new(Duration::from_millis(250), Duration::from_secs(60)),
            identifies: Backoff::new(SPACING, SLOWEST_IDENTIFY),
            next_identify: Instant::now(),
        };
        loop {
            let Err(end) = self.connection(&mut state).await;
            let mut wait = state.reconnects.wait();
            match end {
                Disconnect::Exit(exit) => return exit,
                // Discord drops every connection now and then, and a resume misses nothing.
                Disconnect::Dropped(cause) if state.failures == 0 => tracing::debug!("resuming: {cause}"),
                Disconnect::Dropped(cause) if state.resumes < FRUITLESS_RESUMES => {
                    tracing::warn!("cannot reach Discord's gateway: {cause}. Waiting {}", describe_wait(wait))
                }
                Disconnect::Dropped(cause) | Disconnect::SessionLost(cause) => {
                    // Discord is answering again, and new sessions have a back-off of their own.
                    state.reconnects.reset();
                    wait = state.reconnects.wait();
                    let wait = wait.max(state.next_identify.saturating_duration_since(Instant::now()));
                    tracing::warn!(
                        "the session with Discord is over: {cause}. Commands get no answer until a new one starts. Waiting {}",
                        describe_wait(wait)
                    );
                    state.session = None;
                    state.resumes = 0;
                }
            }
            let _ = self.events.send(GatewayEvent::Disconnected(self.number)).await;
            sleep(wait).await;
        }
    }

    async fn connection(&self, state: &mut ShardState) -> Result<Infallible, Disconnect> {
        state.failures += 1;
        let socket = match &state.session {
            Some(session) => {
                // Every third try goes to the usual address, in case the address for resuming stays dead.
                let url = if state.failures.is_multiple_of(3) { &state.api_url } else { &session.resume_url };
                let mut socket = Socket::connect(self.limiter.https(), url).await?;
                let resume = json!({"token": self.token.expose(), "session_id": session.id, "seq": session.sequence});
                socket.send(Opcode::Resume, resume).await?;
                state.resumes += 1;
                socket
            }
            None => self.identify(state).await?,
        };
        self.listen(socket, state).await
    }

    async fn identify(&self, state: &mut ShardState) -> Result<Socket, Disconnect> {
        if state.next_identify.elapsed() > SLOWEST_IDENTIFY {
            state.identifies.reset();
        }
        let wait = state.next_identify.saturating_duration_since(Instant::now());
        if wait > LOGGED_WAIT {
            tracing::info!("Discord allows few new sessions, so the next waits {}", describe_wait(wait));
        }
        sleep(wait).await;
        let permit = self.limiter.permit().await.map_err(|error| Disconnect::Exit(ShardExit::Fatal(error)))?;
        let mut socket = Socket::connect(self.limiter.https(), &permit.url).await?;
        state.api_url.clone_from(&permit.url);
        state.next_identify = Instant::now() + state.identifies.wait();
        let identify = json!({
            "token": self.token.expose(),
            "intents": self.intents.bits(),
            "shard": [self.number.index, self.number.total],
            "properties": {"os": std::env::consts::OS, "browser": "mastermind", "device": "mastermind"},
            // A custom status shows its state, and still needs a name.
            "presence": {
                "since": null, "afk": false, "status": "online",
                "activities": [{"type": 4, "name": "Mastermind", "state": "🎲 /mastermind menu"}],
            },
        });
        socket.send(Opcode::Identify, identify).await?;
        Ok(socket)
    }

    async fn listen(&self, mut socket: Socket, state: &mut ShardState) -> Result<Infallible, Disconnect> {
        let ready_by = Instant::now() + READY_WAIT;
        let mut next_beat = Instant::now() + socket.heartbeat_interval.mul_f64(rand::random());
        let mut acknowledged = true;
        loop {
            let sequence = json!(state.session.as_ref().map(|session| session.sequence));
            tokio::select! {
                frame = socket.receive() => match frame {
                    // With no session yet, the frame may have been READY itself.
                    Err(cause @ SocketError::Unreadable(_)) if state.session.is_none() => {
                        return Err(Disconnect::SessionLost(cause.to_string()));
                    }
                    Err(SocketError::Unreadable(cause)) => tracing::warn!("skipped a frame from Discord: {cause}"),
                    Err(error) => return Err(error.into()),
                    Ok(frame) => match frame.op {
                        Opcode::Dispatch => self.dispatch(frame, state).await?,
                        Opcode::Heartbeat => socket.send(Opcode::Heartbeat, sequence).await?,
                        Opcode::HeartbeatAck => {
                            acknowledged = true;
                            let _ = self.events.send(GatewayEvent::Alive(self.number)).await;
                        }
                        Opcode::InvalidSession if frame.data() != "true" => {
                            return Err(Disconnect::SessionLost("Discord ended it".into()));
                        }
                        Opcode::InvalidSession | Opcode::Reconnect => {
                            return Err(Disconnect::Dropped("asked to reconnect".into()));
                        }
                        _ => {}
                    },
                },
                () = sleep_until(next_beat) => {
                    if !acknowledged {
                        return Err(Disconnect::Dropped("a heartbeat got no answer".into()));
                    }
                    acknowledged = false;
                    next_beat = Instant::now() + socket.heartbeat_interval;
                    socket.send(Opcode::Heartbeat, sequence).await?;
                }
                () = self.contact.sign_of_life_wanted() => socket.send(Opcode::Heartbeat, sequence).await?,
                () = sleep_until(ready_by), if state.session.is_none() => {
                    return Err(Disconnect::SessionLost("READY never came".into()));
                }
                () = self.events.closed() => {
                    socket.close().await;
                    return Err(Disconnect::Exit(ShardExit::Stopped));
                }
            }
        }
    }

    async fn dispatch(&self, frame: Frame, state: &mut ShardState) -> Result<(), Disconnect> {
        let event = if frame.t.as_deref() == Some("READY") {
            // The bot cannot work with only part of READY, so an unreadable one starts a new session.
            let unreadable = |cause| Disconnect::SessionLost(format!("READY could not be read: {cause}"));
            let ready = read_json(frame.data()).map_err(unreadable)?;
            state.session = Some(read_json(frame.data()).map_err(unreadable)?);
            Some(GatewayEvent::Ready(ready, self.number))
        } else {
            frame.t.map(|kind| GatewayEvent::Dispatch { kind, data: frame.d.unwrap_or_default(), shard: self.number })
        };
        if let Some(event) = event {
            let _ = self.events.send(event).await;
        }
        if let Some(session) = &mut state.session {
            session.sequence = frame.s.unwrap_or(session.sequence);
            state.failures = 0;
            state.resumes = 0;
            state.reconnects.reset();
        }
        Ok(())
    }
}
