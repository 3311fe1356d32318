//! The rules for answering an interaction: in 3 seconds, once, and with a type that it allows.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::rest::{Request, Response};
use super::state::State;
use super::{Shown, limits, message, permission, person};

pub const TOKEN_PREFIX: &str = "interaction-token-";

pub const THINKING: &str = "thinking…";

pub const COMMAND: u64 = 2;
pub const PRESS: u64 = 3;
pub const SUBMIT: u64 = 5;

/// Discord allows this many follow-ups where only a user has installed the app.
const MOST_FOLLOW_UPS: usize = 5;

pub struct Interaction {
    pub kind: u64,
    pub user: u64,
    pub channel: u64,
    pub created: Instant,
    /// The message whose button led to the interaction.
    pub source: Option<u64>,
    /// The callback's type and data.
    pub answer: Option<(u64, Value)>,
    pub answered: Option<Instant>,
    /// The message that the answer made or stands for.
    pub message: Option<u64>,
    /// The first message that answered the interaction. Its token may go on to redraw that message, or to post others.
    pub result: Option<Shown>,
    /// The first private message that answered the interaction.
    pub private_result: Option<Shown>,
    /// Whether the response to its callback was lost, so that the bot cannot know that it has answered.
    pub may_repeat: bool,
    /// Whether a fault kept the bot from answering in time.
    pub excused: bool,
    pub is_expired: bool,
    /// Whether the id of the answer is kept from the bot, so that it cannot take the answer for the player's newest
    /// screen.
    pub is_untraced: bool,
    pub follow_ups: usize,
    /// The permissions that the app answers with, where only a user has installed it.
    pub users_permissions: Option<u64>,
}

impl State {
    pub(super) fn callback(&mut self, id: u64, request: &Request) -> Result<Response, Response> {
        let Some(&Interaction { kind, user, channel, created, source, ref answer, may_repeat, excused, .. }) =
            self.interactions.get(&id)
        else {
            return Err(self.violation(404, 10062, "an answer to no interaction"));
        };
        let (callback, data) = (request.body["type"].as_u64().unwrap_or(0), &request.body["data"]);
        let (refusal, blameless) = match callback {
            _ if answer.is_some() => (Some((400, 40060, "a second answer")), may_repeat),
            _ if request.at - created > Duration::from_secs(3) => {
                (Some((404, 10062, "an answer after 3 seconds")), excused)
            }
            4 | 5 => (None, true),
            6 | 7 if source.is_some() => (None, true),
            9 if kind != SUBMIT => (None, true),
            _ => (Some((400, 50035, "a callback type that is not allowed here")), false),
        };
        if let Some((status, code, what)) = refusal {
            return Err(if blameless {
                Response::error(status, code, what)
            } else {
                self.violation(status, code, what)
            });
        }

        let mut described = Value::Null;
        let message = match callback {
            4 | 5 => {
                let thinking = json!({"content": THINKING});
                let draft = self.draft(channel, if callback == 4 { data } else { &thinking }, request)?;
                let only_for = (is_private(data) || self.forces_privacy(id, request)).then_some(user);
                described = self.show(Shown { only_for, interaction: Some(id), ..draft });
                self.shown.last().map(|shown| shown.id)
            }
            7 => self.rewrite(source, data, request).map(|_| source)?,
            9 => limits::modal(data).map(|()| None).map_err(|flaw| self.violation(400, 50035, &flaw))?,
            _ => source,
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answer = Some((callback, data.clone()));
        interaction.message = message;
        interaction.answered = Some(request.at);
        if matches!(callback, 4 | 7) {
            self.note_result(id);
        }
        let answer =
            json!({"interaction": {"id": id.to_string()}, "resource": {"type": callback, "message": described}});
        Ok(Response::ok(if request.path.contains("with_response=true") { answer } else { Value::Null }))
    }

    pub(super) fn edit_original(&mut self, id: u64, request: &Request) -> Result<Response, Response> {
        let Some(message) = self.interactions.get(&id).and_then(|interaction| interaction.message) else {
            return Err(self.no_answer(id, "an edit of no message"));
        };
        self.rewrite(Some(message), &request.body, request).inspect(|_| self.note_result(id))
    }

    pub(super) fn follow_up(&mut self, id: u64, request: &Request) -> Result<Response, Response> {
        let Some(&Interaction { user, channel, answer: Some(_), .. }) = self.interactions.get(&id) else {
            return Err(self.no_answer(id, "a follow-up before the first answer"));
        };
        let placeholder = self.shown.iter().rfind(|shown| shown.interaction == Some(id));
        if placeholder.is_some_and(|shown| shown.content == THINKING) {
            return Err(self.violation(400, 0, "a follow-up that would take the place of the placeholder"));
        }
        let interaction = &self.interactions[&id];
        if interaction.users_permissions.is_some() && interaction.follow_ups == MOST_FOLLOW_UPS {
            return Err(self.violation(400, 40094, "a sixth follow-up"));
        }
        let draft = self.draft(channel, &request.body, request)?;
        let only_for = (is_private(&request.body) || self.forces_privacy(id, request)).then_some(user);
        let described = self.show(Shown { only_for, interaction: Some(id), ..draft });
        self.interactions.get_mut(&id).unwrap().follow_ups += 1;
        self.note_result(id);
        Ok(Response::ok(described))
    }

    pub(super) fn edit_follow_up(&mut self, id: u64, request: &Request) -> Result<Response, Response> {
        if !self.shown.iter().any(|shown| shown.id == request.message() && shown.interaction == Some(id)) {
            return Err(self.violation(404, 10008, "an edit of another token's message"));
        }
        self.rewrite(Some(request.message()), &request.body, request)
    }

    /// Says whether a public answer is made private. Discord raises no error when it does that.
    fn forces_privacy(&self, id: u64, request: &Request) -> bool {
        let Interaction { channel, users_permissions, .. } = self.interactions[&id];
        let to_attach = if request.file.is_some() { permission::ATTACH_FILES } else { 0 };
        let needed = permission::SEND_MESSAGES | permission::USE_EXTERNAL_APPS | to_attach;
        users_permissions.is_some_and(|has| has & needed != needed) || self.channels_forcing_privacy.contains(&channel)
    }

    pub(super) fn find_answer(&self, id: u64) -> Result<Response, Response> {
        let message = self.interactions.get(&id).and_then(|interaction| interaction.message);
        let shown = self.shown.iter().rfind(|shown| Some(shown.id) == message);
        shown.map(|shown| Response::ok(person::bot_message(shown))).ok_or(Response::error(
            404,
            10015,
            "Unknown Webhook",
        ))
    }

    /// The bot is to blame only if it could know that there was no first answer.
    fn no_answer(&mut self, id: u64, what: &str) -> Response {
        let is_excused = self.interactions.get(&id).is_some_and(|interaction| interaction.excused);
        if is_excused { Response::error(404, 10015, what) } else { self.violation(404, 10015, what) }
    }

    fn note_result(&mut self, id: u64) {
        let (interaction, latest) = (self.interactions.get_mut(&id).unwrap(), self.versions.last());
        if interaction.result.is_none() {
            interaction.result = latest.cloned();
        }
        if interaction.private_result.is_none() && latest.is_some_and(|shown| shown.only_for.is_some()) {
            interaction.private_result = latest.cloned();
        }
    }
}

fn is_private(body: &Value) -> bool {
    body["flags"].as_u64().is_some_and(|flags| flags & message::PRIVATE != 0)
}
