//! One WebSocket to the gateway: opening it, and its frames.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::header::{CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::discord::connection::clock;
use crate::discord::connection::https::{Https, root_cause};
use crate::discord::connection::{Unreadable, read_json};

const TIMEOUT: Duration = Duration::from_secs(15);

/// The largest frame that is read, in bytes. The largest servers describe themselves in a few megabytes.
const LARGEST_FRAME: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum SocketError {
    #[error("closed with code {0}")]
    Closed(u16),
    /// One frame was not understood, but the connection can go on with the next.
    #[error("a frame could not be read: {0}")]
    Unreadable(#[from] Unreadable),
    /// The connection cannot get past this frame, and a resume would only bring it again.
    #[error("{0}")]
    BadFrame(String),
    #[error("{0}")]
    Broken(String),
}

impl From<tungstenite::Error> for SocketError {
    fn from(error: tungstenite::Error) -> Self {
        match error {
            tungstenite::Error::Capacity(_) => Self::BadFrame(format!("a frame is over {} MiB", LARGEST_FRAME >> 20)),
            tungstenite::Error::Utf8(_) => Self::BadFrame("a frame is not UTF-8".into()),
            other => Self::Broken(other.to_string()),
        }
    }
}

impl From<reqwest::Error> for SocketError {
    fn from(error: reqwest::Error) -> Self {
        Self::Broken(root_cause(error))
    }
}

impl From<tokio::time::error::Elapsed> for SocketError {
    fn from(_: tokio::time::error::Elapsed) -> Self {
        Self::Broken(format!("no answer in {} s", TIMEOUT.as_secs()))
    }
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: Opcode,
    pub d: Option<Box<RawValue>>,
    pub s: Option<u64>,
    pub t: Option<String>,
}

impl Frame {
    pub fn data(&self) -> &str {
        self.d.as_deref().map_or("null", RawValue::get)
    }
}

pub struct Socket {
    stream: WebSocketStream<reqwest::Upgraded>,
    pub heartbeat_interval: Duration,
}

impl Socket {
    /// Opens the WebSocket and waits for Discord's greeting.
    pub async fn connect(https: &Https, address: &str) -> Result<Self, SocketError> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u32,
        }

        // The whole buffer is cleared before each read, and the default is far larger than an event.
        let config = WebSocketConfig::default().read_buffer_size(4096).max_message_size(Some(LARGEST_FRAME));
        let upgraded = timeout(TIMEOUT, upgrade(https, address)).await??;
        let stream = WebSocketStream::from_raw_socket(upgraded, Role::Client, Some(config)).await;
        let mut socket = Self { stream, heartbeat_interval: Duration::ZERO };
        let hello: Hello = read_json(timeout(TIMEOUT, socket.receive()).await??.data())?;
        Ok(Self { heartbeat_interval: Duration::from_millis(hello.heartbeat_interval.into()), ..socket })
    }

    pub async fn send(&mut self, op: Opcode, data: Value) -> Result<(), SocketError> {
        Ok(timeout(TIMEOUT, self.stream.send(Message::text(json!({"op": op, "d": data}).to_string()))).await??)
    }

    /// Waits for the next frame. The wait can be cancelled without losing one.
    pub async fn receive(&mut self) -> Result<Frame, SocketError> {
        loop {
            match self.stream.next().await.transpose()? {
                Some(Message::Text(text)) => return Ok(read_json(&text)?),
                Some(Message::Close(Some(frame))) => return Err(SocketError::Closed(frame.code.into())),
                Some(Message::Close(None)) | None => {
                    return Err(SocketError::Broken("the connection was closed".into()));
                }
                Some(_) => {}
            }
        }
    }

    /// A clean close ends the session, so the bot shows as offline at once.
    pub async fn close(&mut self) {
        let _ = timeout(TIMEOUT, self.stream.close(Some(CloseFrame { code: 1000.into(), reason: "".into() }))).await;
    }
}

/// The handshake is an ordinary request, so that it goes through the proxy as the others do.
async fn upgrade(https: &Https, address: &str) -> Result<reqwest::Upgraded, SocketError> {
    // This turns `wss` into `https`.
    let url = address.strip_prefix("ws").map_or_else(|| address.into(), |rest| format!("http{rest}"));
    let key = generate_key();
    let request =
        https.websocket_client()?.get(url).query(&[("v", &*GATEWAY_VERSION.to_string()), ("encoding", "json")]);
    let request = request.header(CONNECTION, "Upgrade").header(UPGRADE, "websocket");
    let asked_at = std::time::Instant::now();
    let response = request.header(SEC_WEBSOCKET_VERSION, "13").header(SEC_WEBSOCKET_KEY, &key).send().await?;
    // The clock is checked here too. The monotonic clock stands still while the machine sleeps, and this may be the
    // first response since it woke.
    clock::note_response(response.headers(), asked_at);
    if response.headers().get(SEC_WEBSOCKET_ACCEPT).is_none_or(|accept| *accept != derive_accept_key(key.as_bytes())) {
        return Err(SocketError::Broken(format!("it answered {} instead of opening a WebSocket", response.status())));
    }
    Ok(response.upgrade().await?)
}
