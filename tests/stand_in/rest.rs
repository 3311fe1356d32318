//! Discord's REST routes, with their rate limits and permissions.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::state::{Endpoint, Fault, Logged, Shown, State};
use super::{BOT, TOKEN, limits, permission, person};

pub struct Request {
    pub at: Instant,
    /// When its connection was opened, which tells one process of the bot from the next.
    pub connected: Instant,
    pub method: String,
    pub path: String,
    pub authorization: String,
    pub body: Value,
}

impl Request {
    /// The endpoint, and the id in the path that it acts on.
    fn route(&self) -> Option<(Endpoint, u64)> {
        let parts: Vec<_> = self.path.strip_prefix("/api/v10/")?.split('/').collect();
        let of_token = |token: &str| token.strip_prefix(super::interactions::TOKEN_PREFIX)?.parse().ok();
        Some(match (self.method.as_str(), &parts[..]) {
            ("GET", ["oauth2", "applications", "@me"]) => (Endpoint::Application, 0),
            ("GET", ["gateway"] | ["gateway", "bot"]) => (Endpoint::Gateway, 0),
            ("PUT", ["applications", id, "commands"]) if *id == BOT.to_string() => (Endpoint::Commands, 0),
            ("POST", ["channels", channel, "messages"]) => (Endpoint::Send, channel.parse().ok()?),
            ("DELETE", ["channels", channel, "messages", _]) => (Endpoint::Delete, channel.parse().ok()?),
            ("POST", ["interactions", _, token, "callback"]) => (Endpoint::Callback, of_token(token)?),
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => (Endpoint::Edit, of_token(token)?),
            _ => return None,
        })
    }

    pub fn sends_to(&self) -> Option<u64> {
        self.route().filter(|(endpoint, _)| *endpoint == Endpoint::Send).map(|(_, channel)| channel)
    }
}

pub enum Verdict {
    Answer(String),
    Hang,
    Drop,
}

pub struct Response {
    status: u16,
    headers: String,
    body: Value,
}

impl Response {
    pub fn ok(body: Value) -> Self {
        Self { status: if body.is_null() { 204 } else { 200 }, headers: String::new(), body }
    }

    pub fn error(status: u16, code: u32, message: &str) -> Self {
        Self { status, headers: String::new(), body: json!({"code": code, "message": message}) }
    }

    fn rate_limited(global: bool, seconds: f64) -> Self {
        let headers =
            format!("retry-after: {seconds:.3}\r\n{}", if global { "x-ratelimit-global: true\r\n" } else { "" });
        Self {
            status: 429,
            headers,
            body: json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global}),
        }
    }

    fn verdict(&self) -> Verdict {
        let body = if self.body.is_null() { String::new() } else { self.body.to_string() };
        let Self { status, headers, .. } = self;
        Verdict::Answer(format!(
            "HTTP/1.1 {status} \r\n{headers}content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        ))
    }
}

impl State {
    pub(super) fn serve(&mut self, request: &Request) -> Verdict {
        let Some((endpoint, id)) = request.route() else {
            return self.violation(404, 0, &format!("no route {} {}", request.method, request.path)).verdict();
        };
        let fault = self.faults.iter().position(|(at, _)| *at == endpoint).map(|index| self.faults.remove(index).1);
        let response = match fault {
            Some(Fault::Status(status)) => Response::error(status, 0, "injected"),
            Some(Fault::Hang) => Response::error(0, 0, "never sent"),
            Some(Fault::RateLimit { global, seconds }) => {
                self.barred_until = global.then(|| request.at + Duration::from_secs_f64(seconds));
                Response::rate_limited(global, seconds)
            }
            Some(Fault::LoseAnswer) | None => self.carry_out(request, endpoint, id).unwrap_or_else(|refusal| refusal),
        };
        self.requests.push(Logged { at: request.at, connected: request.connected, endpoint, status: response.status });
        match fault {
            Some(Fault::Hang) => Verdict::Hang,
            Some(Fault::LoseAnswer) => {
                if let Some(interaction) = self.interactions.get_mut(&id) {
                    interaction.may_repeat = true;
                }
                Verdict::Drop
            }
            _ => response.verdict(),
        }
    }

    pub(super) fn violation(&mut self, status: u16, code: u32, what: &str) -> Response {
        self.violations.push(what.into());
        Response::error(status, code, what)
    }

    fn carry_out(&mut self, request: &Request, endpoint: Endpoint, id: u64) -> Result<Response, Response> {
        if counts_globally(endpoint) {
            self.check_token_and_global_limit(request)?;
        }
        match endpoint {
            Endpoint::Application => {
                Ok(Response::ok(json!({"id": BOT.to_string(), "flags": u32::from(self.intent_flagged) << 19})))
            }
            Endpoint::Gateway => Ok(Response::ok(json!({
                "url": self.gateway_url,
                "shards": self.shards_recommended,
                "session_start_limit": {
                    "total": 1000, "remaining": self.identifies_left,
                    "reset_after": self.identifies_reset.as_millis(), "max_concurrency": 1,
                },
            }))),
            Endpoint::Commands => {
                limits::commands(&request.body).map_err(|flaw| self.violation(400, 50035, &flaw))?;
                self.commands = request.body.as_array().cloned().unwrap_or_default();
                Ok(Response::ok(request.body.clone()))
            }
            Endpoint::Send => {
                let headers = self.spend(id, request.at)?;
                Ok(Response { headers, ..self.send(id, &request.body).unwrap_or_else(|refusal| refusal) })
            }
            Endpoint::Delete => {
                self.require(id, permission::MANAGE_MESSAGES)?;
                let message = request.path.rsplit('/').next().and_then(|id| id.parse().ok()).unwrap_or(0);
                let existed = self.players_messages.remove(&message);
                Ok(if existed { Response::ok(Value::Null) } else { Response::error(404, 10008, "Unknown Message") })
            }
            Endpoint::Callback => self.callback(id, request),
            Endpoint::Edit => self.edit_original(id, &request.body),
        }
    }

    fn check_token_and_global_limit(&mut self, request: &Request) -> Result<(), Response> {
        if !self.token_valid || request.authorization != format!("Bot {TOKEN}") {
            return Err(Response::error(401, 0, "401: Unauthorized"));
        }
        if let Some(until) = self.barred_until.filter(|&until| until > request.at) {
            return Err(Response::rate_limited(true, (until - request.at).as_secs_f64()));
        }
        let is_recent = |logged: &&Logged| request.at - logged.at < Duration::from_secs(1);
        let counts = |logged: &&Logged| counts_globally(logged.endpoint) && logged.connected >= self.process_since;
        if self.requests.iter().rev().take_while(is_recent).filter(counts).count() >= 50 {
            self.violations.push("over 50 requests in a second".into());
            return Err(Response::rate_limited(true, 1.0));
        }
        Ok(())
    }

    /// Takes one message from the channel's allowance, and gives the headers that say what is left.
    fn spend(&mut self, channel: u64, now: Instant) -> Result<String, Response> {
        let (limit, window) = self.channel_limit;
        let (resets, used) = self.buckets.entry(channel).or_insert((now, 0));
        if now >= *resets {
            (*resets, *used) = (now + window, 0);
        }
        let reset_after = (*resets - now).as_secs_f64() + 0.001;
        if *used >= limit {
            self.violations.push(format!("a 429 earned in channel {channel}"));
            return Err(Response::rate_limited(false, reset_after));
        }
        *used += 1;
        Ok(format!(
            "x-ratelimit-limit: {limit}\r\nx-ratelimit-remaining: {}\r\nx-ratelimit-reset-after: {reset_after:.3}\r\n",
            limit - *used
        ))
    }

    fn require(&self, channel: u64, permissions: u64) -> Result<(), Response> {
        let denied = self.denied.get(&channel).copied().unwrap_or(0);
        if self.deleted_channels.contains(&channel) {
            Err(Response::error(404, 10003, "Unknown Channel"))
        } else if denied & permission::VIEW_CHANNEL != 0 {
            Err(Response::error(403, 50001, "Missing Access"))
        } else if denied & permissions != 0 {
            Err(Response::error(403, 50013, "Missing Permissions"))
        } else {
            Ok(())
        }
    }

    fn send(&mut self, channel: u64, body: &Value) -> Result<Response, Response> {
        let embeds = if limits::list(&body["embeds"]).is_empty() { 0 } else { permission::EMBED_LINKS };
        let replies = if body["message_reference"].is_null() { 0 } else { permission::READ_MESSAGE_HISTORY };
        self.require(channel, permission::SEND_MESSAGES | embeds | replies)?;
        let mut shown = self.draft(channel, body)?;
        shown.nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true).map(Into::into);
        let earlier = self.shown.iter().rev().find(|earlier| earlier.nonce.is_some() && earlier.nonce == shown.nonce);
        let posted = person::bot_message(earlier.unwrap_or(&shown));
        if earlier.is_none() {
            self.shown.push(shown);
        }
        Ok(Response::ok(posted))
    }

    /// A checked message, not yet shown.
    pub(super) fn draft(&mut self, channel: u64, body: &Value) -> Result<Shown, Response> {
        let (content, buttons, pings) = limits::message(body).map_err(|flaw| self.violation(400, 50035, &flaw))?;
        Ok(Shown {
            id: self.next_id(),
            channel,
            content,
            buttons,
            only_for: None,
            pings,
            interaction: None,
            edits: 0,
            nonce: None,
        })
    }
}

fn counts_globally(endpoint: Endpoint) -> bool {
    !matches!(endpoint, Endpoint::Callback | Endpoint::Edit)
}
