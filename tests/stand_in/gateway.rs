//! Discord's gateway: identify, heartbeats, resume with replay, shards and close codes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_rustls::TlsAcceptor;
use tokio_tungstenite::tungstenite::{self, Message, protocol::CloseFrame};

use super::state::{Shared, State};
use super::{ADMIN_ROLE, BOT, BOT_ROLE, CATEGORY, CHANNEL, MODERATOR_ROLE, SERVER, TOKEN, permission, person};

const MESSAGE_CONTENT: u64 = 1 << 15;

/// The way to one connection. Sending `None` cuts it with no close frame.
type Socket = UnboundedSender<Option<Message>>;

pub struct Session {
    pub intents: u64,
    pub shard: [u64; 2],
    /// The code that the bot closed with.
    pub closed_with: Option<u16>,
    resumable: bool,
    pub events: Vec<String>,
    socket: Option<Socket>,
}

impl Session {
    fn serves(&self, server: u64) -> bool {
        (server >> 22) % self.shard[1] == self.shard[0]
    }

    fn dispatch(&mut self, kind: &str, data: &Value) {
        let event = json!({"op": 0, "t": kind, "s": self.events.len() + 1, "d": data}).to_string();
        if let Some(socket) = &self.socket {
            let _ = socket.send(Some(Message::text(&event)));
        }
        self.events.push(event);
    }
}

/// Serves the gateway to a bot that does not come through the proxy.
pub async fn serve(listener: TcpListener, tls: Option<TlsAcceptor>, shared: Arc<Shared>) {
    while let Ok((stream, _)) = listener.accept().await {
        let (tls, shared) = (tls.clone(), Arc::clone(&shared));
        tokio::spawn(async move {
            stream.set_nodelay(true)?;
            match tls {
                Some(tls) => converse(tls.accept(stream).await?, shared).await,
                None => converse(stream, shared).await,
            }
        });
    }
}

pub async fn converse(stream: impl AsyncRead + AsyncWrite + Unpin, shared: Arc<Shared>) -> tungstenite::Result<()> {
    if shared.with(|state| state.gateway_down) {
        shared.with(|state| state.refused_connections += 1);
        return Ok(());
    }
    let note = |request: &http::Request<()>, mut response: http::Response<()>| {
        let agent = request.headers().get("user-agent").map_or("", |agent| agent.to_str().unwrap());
        shared.with(|state| state.gateway_requests.push(format!("{} {agent}", request.uri())));
        response.headers_mut().insert("date", shared.with(|state| state.date()).parse().unwrap());
        Ok(response)
    };
    let mut connection = tokio_tungstenite::accept_hdr_async(stream, note).await?;
    let (socket, mut outgoing) = unbounded_channel();
    send(&socket, &json!({"op": 10, "d": {"heartbeat_interval": shared.with(|state| state.heartbeat.as_millis())}}));
    loop {
        tokio::select! {
            message = outgoing.recv() => match message.flatten() {
                Some(message) => connection.send(message).await?,
                None => return Ok(()),
            },
            message = connection.next() => match message.transpose()? {
                Some(Message::Text(text)) => {
                    shared.with(|state| state.hear(&serde_json::from_str(&text).unwrap(), &socket));
                }
                Some(Message::Close(frame)) => {
                    shared.with(|state| state.closed(&socket, frame.map(|frame| frame.code.into())));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

fn send(socket: &Socket, frame: &Value) {
    let _ = socket.send(Some(Message::text(frame.to_string())));
}

fn close(socket: &Socket, code: u16) {
    let _ = socket.send(Some(Message::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))));
}

impl State {
    pub fn is_connected(&self) -> bool {
        let mut live =
            self.sessions.iter().filter(|session| session.socket.as_ref().is_some_and(|socket| !socket.is_closed()));
        let Some(first) = live.next() else { return false };
        let connected_shards = 1 + live.count() as u64;
        let [_, all_shards] = first.shard;
        connected_shards == all_shards
    }

    /// Sends an event to the shard that it belongs to, or keeps it for when that resumes.
    pub fn emit(&mut self, kind: &str, data: &Value) {
        let server = data["guild_id"].as_str().and_then(|id| id.parse().ok());
        for session in
            self.sessions.iter_mut().filter(|session| session.resumable && session.serves(server.unwrap_or(0)))
        {
            let mentions_bot = data["content"].as_str().is_some_and(|text| text.contains(&format!("<@{BOT}>")));
            let mut data = data.clone();
            if kind == "MESSAGE_CREATE" && server.is_some() && !mentions_bot && session.intents & MESSAGE_CONTENT == 0 {
                data["content"] = "".into();
            }
            session.dispatch(kind, &data);
        }
    }

    /// Ends every connection with this close code, or with none at all. The sessions live on.
    pub fn drop_connections(&mut self, code: Option<u16>) {
        for socket in self.sessions.iter_mut().filter_map(|session| session.socket.take()) {
            match code {
                Some(code) => close(&socket, code),
                None => drop(socket.send(None)),
            }
        }
    }

    /// Sends a frame that is not an event on every connection.
    pub fn send_frame(&self, frame: &Value) {
        self.sessions.iter().flat_map(|session| &session.socket).for_each(|socket| send(socket, frame));
    }

    /// Leaves every connection open but dead, as a failed network does.
    pub fn go_silent(&mut self) {
        self.acks_heartbeats = false;
        self.sessions.iter_mut().for_each(|session| session.socket = None);
    }

    pub fn end_sessions(&mut self) {
        self.sessions.iter_mut().for_each(|session| session.resumable = false);
        self.drop_connections(None);
    }

    fn hear(&mut self, frame: &Value, socket: &Socket) {
        let data = &frame["d"];
        match frame["op"].as_u64() {
            Some(1) if self.acks_heartbeats => {
                self.heartbeats.push(data.as_u64());
                send(socket, &json!({"op": 11}));
            }
            Some(1) => {}
            Some(2 | 6) if !self.token_valid || !data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) => {
                close(socket, 4004)
            }
            Some(2) => self.identify(data, socket),
            Some(6) => self.resume(data, socket),
            _ => self.violations.push(format!("an unknown frame: {frame}")),
        }
    }

    fn closed(&mut self, socket: &Socket, code: Option<u16>) {
        let is_its = |session: &&mut Session| session.socket.as_ref().is_some_and(|other| other.same_channel(socket));
        if let Some(session) = self.sessions.iter_mut().find(is_its) {
            session.closed_with = code;
            session.resumable = !matches!(code, Some(1000 | 1001));
        }
    }

    fn identify(&mut self, data: &Value, socket: &Socket) {
        // The gap that is checked is a little under 5 seconds, since the earlier identify may have been slow to arrive.
        let is_too_soon = self.last_identify.is_some_and(|last| last.elapsed() < Duration::from_secs(4));
        self.last_identify = Some(Instant::now());
        if is_too_soon {
            self.violations.push("two identifies within 5 seconds".into());
        }
        match self.identifies_left.checked_sub(1) {
            Some(left) => self.identifies_left = left,
            None => self.violations.push("the identify budget was overrun".into()),
        }
        self.presence = data["presence"].clone();
        let intents = data["intents"].as_u64().unwrap();
        let shard = [0, 1].map(|part| data["shard"][part].as_u64().unwrap());
        if intents & MESSAGE_CONTENT != 0 && !self.intent_granted {
            return close(socket, 4014);
        }
        if shard[1] < self.shards_required {
            self.shards_recommended = self.shards_required;
            return close(socket, 4011);
        }

        let mut session = Session {
            intents,
            shard,
            closed_with: None,
            resumable: true,
            events: Vec::new(),
            socket: Some(socket.clone()),
        };
        let servers: Vec<_> = self.servers.iter().copied().filter(|&server| session.serves(server)).collect();
        let mut ready = json!({
            "v": 10,
            "user": person::user(BOT, "Mastermind", true),
            "guilds": servers.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect::<Vec<_>>(),
            "session_id": self.sessions.len().to_string(),
            "resume_gateway_url": self.gateway_url,
            "application": {"id": BOT.to_string(), "flags": 0},
        });
        if let Some(field) = self.spoil_next_ready.take() {
            ready[field] = "spoilt".into();
        }
        session.dispatch("READY", &ready);
        servers.into_iter().for_each(|id| session.dispatch("GUILD_CREATE", &server(id)));
        self.sessions.push(session);
    }

    fn resume(&mut self, data: &Value, socket: &Socket) {
        let index: usize = data["session_id"].as_str().and_then(|id| id.parse().ok()).unwrap();
        let Some(session) = self.sessions.get_mut(index).filter(|session| session.resumable) else {
            return send(socket, &json!({"op": 9, "d": false}));
        };
        if self.cuts_resumes {
            return drop(socket.send(None));
        }
        for event in &session.events[data["seq"].as_u64().unwrap() as usize..] {
            let _ = socket.send(Some(Message::text(event)));
        }
        session.socket = Some(socket.clone());
        session.dispatch("RESUMED", &json!({}));
        self.resumes += 1;
        self.acks_heartbeats = true;
    }
}

fn server(id: u64) -> Value {
    let role = |id: u64, permissions: u64| json!({"id": id.to_string(), "permissions": permissions.to_string()});
    let channel = |id: u64| json!({"id": id.to_string(), "type": 0, "name": "games", "permission_overwrites": []});
    let first = if id == SERVER { CHANNEL } else { id };
    let mut channels = Vec::from_iter((first..first + 10).map(channel));
    if id == SERVER {
        channels[8..].iter_mut().for_each(|channel| channel["parent_id"] = CATEGORY.to_string().into());
        channels.push(json!({"id": CATEGORY.to_string(), "type": 4, "name": "play"}));
    }
    let mut bot_role = role(BOT_ROLE, 0);
    bot_role["tags"] = json!({"bot_id": BOT.to_string()});
    json!({
        "id": id.to_string(),
        "owner_id": "1",
        "preferred_locale": "en-US",
        "features": [],
        "roles": [
            role(id, permission::SEND_MESSAGES), role(MODERATOR_ROLE, permission::MANAGE_MESSAGES),
            role(ADMIN_ROLE, permission::MANAGE_SERVER), bot_role,
        ],
        "channels": channels,
        "threads": [],
    })
}
