//! Discord's REST routes, with their rate limits and permissions.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::state::{Content, Endpoint, Fault, Logged, Refusal, State};
use super::{BOT, Shown, TOKEN, limits, message, permission, person};

pub struct Request {
    pub at: Instant,
    /// When the request's connection was opened, which tells one process of the bot from the next.
    pub connected: Instant,
    pub method: String,
    pub path: String,
    pub authorization: String,
    pub body: Value,
    pub file: Option<Vec<u8>>,
}

impl Request {
    /// The message that the path ends with.
    pub(super) fn message(&self) -> u64 {
        self.path.rsplit('/').next().and_then(|id| id.parse().ok()).unwrap_or(0)
    }

    /// The endpoint, and the id in the path that it acts on.
    fn route(&self) -> Option<(Endpoint, u64)> {
        let parts: Vec<_> = self.path.strip_prefix("/api/v10/")?.split('?').next()?.split('/').collect();
        let of_token = |token: &str| token.strip_prefix(super::interactions::TOKEN_PREFIX)?.parse().ok();
        Some(match (self.method.as_str(), &parts[..]) {
            ("GET", ["oauth2", "applications", "@me"]) => (Endpoint::Application, 0),
            ("PATCH", ["applications", "@me"]) => (Endpoint::ChangeApplication, 0),
            ("GET", ["users", "@me"]) => (Endpoint::User, 0),
            ("PATCH", ["users", "@me"]) => (Endpoint::ChangeUser, 0),
            ("GET", ["webhooks", _, token, "messages", "@original"]) => (Endpoint::FindAnswer, of_token(token)?),
            ("GET", ["gateway"] | ["gateway", "bot"]) => (Endpoint::Gateway, 0),
            ("PUT", ["applications", id, "commands"]) if *id == BOT.to_string() => (Endpoint::Commands, 0),
            ("GET", ["applications", _, "commands"]) => (Endpoint::ListCommands, 0),
            ("GET", ["applications", _, "emojis"]) => (Endpoint::ListEmoji, 0),
            ("POST", ["applications", _, "emojis"]) => (Endpoint::UploadEmoji, 0),
            ("POST", ["users", "@me", "channels"]) => (Endpoint::OpenDm, 0),
            ("GET", ["channels", channel]) => (Endpoint::FindChannel, channel.parse().ok()?),
            ("POST", ["channels", channel, "messages"]) => (Endpoint::Send, channel.parse().ok()?),
            ("DELETE", ["channels", channel, "messages", _]) => (Endpoint::Delete, channel.parse().ok()?),
            ("PATCH", ["channels", channel, "messages", _]) => (Endpoint::EditMessage, channel.parse().ok()?),
            ("POST", ["webhooks", _, token]) => (Endpoint::FollowUp, of_token(token)?),
            ("POST", ["interactions", _, token, "callback"]) => (Endpoint::Callback, of_token(token)?),
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => (Endpoint::Edit, of_token(token)?),
            ("PATCH", ["webhooks", _, token, "messages", _]) => (Endpoint::EditFollowUp, of_token(token)?),
            _ => return None,
        })
    }

    fn carries(&self, content: Content) -> bool {
        let body = self.body.get("data").unwrap_or(&self.body);
        match content {
            Content::Picture => self.file.is_some(),
            Content::Emoji => body.to_string().contains("<:"),
            Content::Card => message::is_card(body),
            Content::Message => message::is_card(body) || body["content"].is_string(),
        }
    }

    pub fn sends_to(&self) -> Option<u64> {
        self.route().filter(|(endpoint, _)| *endpoint == Endpoint::Send).map(|(_, channel)| channel)
    }
}

pub enum Verdict {
    Answer(Response),
    Hang,
    Drop,
}

type Headers = Vec<(&'static str, String)>;

pub struct Response {
    pub status: u16,
    pub headers: Headers,
    body: Value,
}

impl Response {
    pub fn ok(body: Value) -> Self {
        Self { status: if body.is_null() { 204 } else { 200 }, headers: Vec::new(), body }
    }

    pub fn error(status: u16, code: u32, message: &str) -> Self {
        Self { status, headers: Vec::new(), body: json!({"code": code, "message": message}) }
    }

    fn rate_limited(global: bool, seconds: f64) -> Self {
        let mut headers = vec![("retry-after", format!("{seconds:.3}"))];
        headers.extend(global.then(|| ("x-ratelimit-global", "true".into())));
        Self {
            status: 429,
            headers,
            body: json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global}),
        }
    }

    pub fn text(&self) -> String {
        if self.body.is_null() { String::new() } else { self.body.to_string() }
    }
}

/// How long a bot may pause before it tries a failed request again.
const RETRY_PAUSE: Duration = Duration::from_millis(200);

impl State {
    pub(super) fn serve(&mut self, request: &Request) -> Verdict {
        let Some((endpoint, id)) = request.route() else {
            return Verdict::Answer(self.violation(404, 0, &format!("no route {} {}", request.method, request.path)));
        };
        let fault = self.take_fault(endpoint, request);
        let mut response = match fault {
            Some(Fault::Status(status)) => Response::error(status, 0, "injected"),
            Some(Fault::Refuse(429, code)) => {
                let mut response = Response::rate_limited(false, 3.0);
                response.body["code"] = code.into();
                response
            }
            Some(Fault::Refuse(status, code)) => Response::error(status, code, "injected"),
            Some(Fault::Hang) => Response::error(0, 0, "never sent"),
            Some(Fault::RateLimit { global, seconds }) => {
                self.barred_until =
                    (global && counts_globally(endpoint)).then(|| request.at + Duration::from_secs_f64(seconds));
                Response::rate_limited(global, seconds)
            }
            Some(Fault::Misreport(code)) => {
                let _ = self.carry_out(request, endpoint, id);
                Response::error(404, code, "injected")
            }
            Some(Fault::LoseAnswer) | None => self.carry_out(request, endpoint, id).unwrap_or_else(|refusal| refusal),
        };
        response.headers.push(("date", self.date()));
        self.requests.push(Logged { at: request.at, connected: request.connected, endpoint, status: response.status });
        // The bot has no second chance at an interaction whose 3 seconds a fault has used up.
        let second_try = request.at + self.latency + RETRY_PAUSE + self.delay;
        if let Some(interaction) = self.interactions.get_mut(&id) {
            interaction.excused |= match fault {
                Some(Fault::Hang | Fault::RateLimit { seconds: 3.0.., .. }) => true,
                Some(Fault::Status(500..)) => second_try - interaction.created > Duration::from_secs(3),
                _ => false,
            };
            interaction.may_repeat |= fault == Some(Fault::LoseAnswer);
        }
        match fault {
            Some(Fault::Hang) => Verdict::Hang,
            Some(Fault::LoseAnswer) => Verdict::Drop,
            _ => Verdict::Answer(response),
        }
    }

    /// Uses up the endpoint's next injected fault. If there is none, a standing refusal may apply.
    fn take_fault(&mut self, endpoint: Endpoint, request: &Request) -> Option<Fault> {
        if let Some(index) = self.faults.iter().position(|(at, _)| *at == endpoint) {
            let (_, fault) = self.faults.remove(index);
            return Some(fault);
        }
        let applies = |refusal: &&Refusal| refusal.endpoint == endpoint && request.carries(refusal.of);
        let refusal = self.refusals.iter().find(applies)?;
        Some(Fault::Refuse(refusal.status, refusal.code))
    }

    pub(super) fn violation(&mut self, status: u16, code: u32, what: &str) -> Response {
        self.violations.push(what.into());
        Response::error(status, code, what)
    }

    fn carry_out(&mut self, request: &Request, endpoint: Endpoint, id: u64) -> Result<Response, Response> {
        if counts_globally(endpoint) {
            return self.carry_out_route(request, endpoint, id);
        }
        // All the routes of one token share a limit.
        let headers = match self.token_limit {
            Some(limit) => self.spend((id, Endpoint::Edit), limit, request.at)?,
            None => Vec::new(),
        };
        let mut response = self.carry_out_route(request, endpoint, id)?;
        if self.interactions.get(&id).is_some_and(|interaction| interaction.is_untraced) {
            response = Response::ok(Value::Null);
        }
        Ok(Response { headers, ..response })
    }

    fn carry_out_route(&mut self, request: &Request, endpoint: Endpoint, id: u64) -> Result<Response, Response> {
        // Null fields are checked only in callbacks other than updates, because the benchmark's echo bot sends
        // serenity's nulls in the rest.
        let is_ours = matches!(endpoint, Endpoint::Callback) && request.body["type"] != 7;
        if let Some(field) = limits::null_field(&request.body).filter(|_| is_ours) {
            return Err(self.violation(400, 50035, &format!("{field} is null, where it should be left out")));
        }
        if counts_globally(endpoint) {
            self.check_token_and_global_limit(request)?;
        } else if self.interactions.get(&id).is_some_and(|interaction| interaction.is_expired) {
            return Err(Response::error(401, 50027, "Invalid Webhook Token"));
        }
        if counts_globally(endpoint) && self.foreign_channels.contains(&id) {
            return Err(self.violation(403, 50001, "a call to a channel where the bot is no member"));
        }
        match endpoint {
            Endpoint::Application => Ok(self.application()),
            Endpoint::ChangeApplication => self.change_application(&request.body),
            Endpoint::User => Ok(self.user()),
            Endpoint::ChangeUser => self.change_user(&request.body),
            Endpoint::Gateway => Ok(Response::ok(json!({
                "url": self.gateway_url,
                "shards": self.shards_recommended,
                "session_start_limit": {
                    "total": 1000, "remaining": self.identifies_left,
                    "reset_after": self.identifies_reset.as_millis(), "max_concurrency": 1,
                },
            }))),
            Endpoint::Commands => {
                limits::commands(&request.body, self.allows_user_installs)
                    .map_err(|flaw| self.violation(400, 50035, &flaw))?;
                let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == 4);
                if has_entry_point(&self.commands) && !has_entry_point(limits::list(&request.body)) {
                    return Err(Response::error(400, 50240, "You cannot remove this app's Entry Point command"));
                }
                self.commands = request.body.as_array().cloned().unwrap_or_default();
                Ok(Response::ok(request.body.clone()))
            }
            Endpoint::ListCommands => Ok(Response::ok(self.commands.clone().into())),
            Endpoint::ListEmoji => Ok(self.list_emoji()),
            Endpoint::UploadEmoji => self.upload_emoji(&request.body),
            // Discord opens the DM channel even if the player takes no DMs.
            Endpoint::OpenDm => {
                let player = request.body["recipient_id"].as_str().and_then(|id| id.parse::<u64>().ok());
                let player = player.ok_or_else(|| self.violation(400, 50035, "a DM to nobody"))?;
                Ok(Response::ok(json!({"id": (player + 1).to_string(), "type": 1})))
            }
            Endpoint::FindChannel => self.require(id, 0).map(|()| Response::ok(json!({"id": id.to_string()}))),
            Endpoint::Send => {
                let headers = self.spend((id, endpoint), self.channel_limit, request.at)?;
                Ok(Response { headers, ..self.send(id, request).unwrap_or_else(|refusal| refusal) })
            }
            Endpoint::EditMessage => {
                let headers = self.spend((id, endpoint), self.channel_limit, request.at)?;
                let files = if request.file.is_none() { 0 } else { permission::ATTACH_FILES };
                let edited = self
                    .require(id, files)
                    .and_then(|()| self.rewrite(Some(request.message()), &request.body, request));
                Ok(Response { headers, ..edited.unwrap_or_else(|refusal| refusal) })
            }
            Endpoint::Delete => {
                if let Some(own) = self.shown.iter_mut().rfind(|shown| shown.id == request.message()) {
                    own.is_deleted = true;
                    return Ok(Response::ok(Value::Null));
                }
                self.require(id, permission::MANAGE_MESSAGES)?;
                let existed = self.players_messages.remove(&request.message());
                Ok(if existed { Response::ok(Value::Null) } else { Response::error(404, 10008, "Unknown Message") })
            }
            Endpoint::Callback => self.callback(id, request),
            Endpoint::Edit => self.edit_original(id, request),
            Endpoint::FindAnswer => self.find_answer(id),
            Endpoint::FollowUp => self.follow_up(id, request),
            Endpoint::EditFollowUp => self.edit_follow_up(id, request),
        }
    }

    fn check_token_and_global_limit(&mut self, request: &Request) -> Result<(), Response> {
        if !self.token_valid || request.authorization != format!("Bot {TOKEN}") {
            return Err(Response::error(401, 0, "401: Unauthorized"));
        }
        if let Some(until) = self.barred_until.filter(|&until| until > request.at) {
            return Err(Response::rate_limited(true, (until - request.at).as_secs_f64()));
        }
        let is_recent = |logged: &&Logged| request.at.saturating_duration_since(logged.at) < Duration::from_secs(1);
        let counts = |logged: &&Logged| counts_globally(logged.endpoint) && logged.connected >= self.process_since;
        if self.requests.iter().rev().take_while(is_recent).filter(counts).count() >= 50 {
            self.violations.push("over 50 requests in a second".into());
            return Err(Response::rate_limited(true, 1.0));
        }
        Ok(())
    }

    /// Takes one request from an allowance, and gives the headers that say what is left.
    fn spend(
        &mut self,
        bucket: (u64, Endpoint),
        (limit, window): (u32, Duration),
        now: Instant,
    ) -> Result<Headers, Response> {
        let (resets, used) = self.buckets.entry(bucket).or_insert((now, 0));
        if now >= *resets {
            (*resets, *used) = (now + window, 0);
        }
        let reset_after = (*resets - now).as_secs_f64() + 0.001;
        if *used >= limit {
            self.violations.push(format!("a 429 earned at {bucket:?}"));
            return Err(Response::rate_limited(false, reset_after));
        }
        *used += 1;
        Ok(vec![
            ("x-ratelimit-limit", limit.to_string()),
            ("x-ratelimit-remaining", (limit - *used).to_string()),
            ("x-ratelimit-reset-after", format!("{reset_after:.3}")),
        ])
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

    fn send(&mut self, channel: u64, request: &Request) -> Result<Response, Response> {
        let body = &request.body;
        let embeds = if limits::list(&body["embeds"]).is_empty() { 0 } else { permission::EMBED_LINKS };
        let replies = if body["message_reference"].is_null() { 0 } else { permission::READ_MESSAGE_HISTORY };
        let files = if request.file.is_none() { 0 } else { permission::ATTACH_FILES };
        self.require(channel, permission::SEND_MESSAGES | embeds | replies | files)?;
        let mut shown = self.draft(channel, body, request)?;
        shown.nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true).map(Into::into);
        match self.shown.iter().rev().find(|earlier| earlier.nonce.is_some() && earlier.nonce == shown.nonce) {
            Some(earlier) => Ok(Response::ok(person::bot_message(earlier))),
            None => Ok(Response::ok(self.show(shown))),
        }
    }

    /// Gives the message as Discord describes it.
    pub(super) fn show(&mut self, shown: Shown) -> Value {
        if shown.is_card && !shown.pings.is_empty() {
            self.violations.push("a ping in a card, which notifies with no text".into());
        }
        let described = person::bot_message(&shown);
        self.versions.push(shown.clone());
        self.shown.push(shown);
        described
    }

    /// A checked message, not yet shown.
    pub(super) fn draft(&mut self, channel: u64, body: &Value, request: &Request) -> Result<Shown, Response> {
        if self.refuses_cards && message::is_card(body) {
            let error =
                json!({"code": "UNION_TYPE_CHOICES", "message": format!("{} is not allowed", body["components"])});
            let mut refusal = Response::error(400, 50035, "Invalid Form Body");
            refusal.body["errors"] = json!({"components": {"0": {"type": {"_errors": [error]}}}});
            return Err(refusal);
        }
        if self.has_button_with_unknown_emoji(body) {
            return Err(Response::error(400, 50035, "BUTTON_COMPONENT_INVALID_EMOJI"));
        }
        let shown = message::read(body, request.file.as_deref()).map_err(|flaw| self.violation(400, 50035, &flaw))?;
        Ok(Shown { id: self.next_id(), channel, ..shown })
    }

    /// Who can see a message never changes, and a card stays a card.
    pub(super) fn rewrite(
        &mut self,
        message: Option<u64>,
        body: &Value,
        request: &Request,
    ) -> Result<Response, Response> {
        let new = self.draft(0, body, request)?;
        let Some(index) = self.shown.iter().rposition(|shown| Some(shown.id) == message && !shown.is_deleted) else {
            return Err(Response::error(404, 10008, "Unknown Message"));
        };
        let old = self.shown[index].clone();
        if old.is_card && !new.is_card {
            return Err(Response::error(400, 50035, "a card cannot become a plain message"));
        }
        if new.is_card && !old.is_card && body.get("content") != Some(&Value::Null) {
            return Err(self.violation(400, 50035, "a card over text that was not cleared"));
        }
        let Shown { id, channel, only_for, pings, interaction, nonce, .. } = old;
        self.shown[index] = Shown { id, channel, only_for, pings, interaction, nonce, edits: old.edits + 1, ..new };
        self.versions.push(self.shown[index].clone());
        Ok(Response::ok(person::bot_message(&self.shown[index])))
    }
}

fn counts_globally(endpoint: Endpoint) -> bool {
    !matches!(
        endpoint,
        Endpoint::Callback | Endpoint::Edit | Endpoint::FindAnswer | Endpoint::FollowUp | Endpoint::EditFollowUp
    )
}
