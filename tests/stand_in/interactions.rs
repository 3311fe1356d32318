//! The rules for answering an interaction: in 3 seconds, once, and with a type that it allows.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::limits;
use super::rest::{Request, Response};
use super::state::{Shown, State};

pub const TOKEN_PREFIX: &str = "interaction-token-";

pub const COMMAND: u64 = 2;
pub const PRESS: u64 = 3;
pub const SUBMIT: u64 = 5;

pub struct Interaction {
    pub kind: u64,
    pub user: u64,
    pub channel: u64,
    pub created: Instant,
    /// The message whose button led to it.
    pub source: Option<u64>,
    /// The callback's type and data.
    pub answer: Option<(u64, Value)>,
    /// The message that the answer made or changed.
    pub message: Option<u64>,
    /// The reply to its callback was lost, so the bot cannot know that it has answered.
    pub may_repeat: bool,
    /// The bot could not have answered it in time.
    pub excused: bool,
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

        let message = match callback {
            4 | 5 => {
                let thinking = json!({"content": "thinking…"});
                let draft = self.draft(channel, if callback == 4 { data } else { &thinking })?;
                let only_for = data["flags"].as_u64().filter(|flags| flags & 64 != 0).map(|_| user);
                self.shown.push(Shown { only_for, interaction: Some(id), ..draft });
                self.shown.last().map(|shown| shown.id)
            }
            7 => self.rewrite(source, data).map(|()| source)?,
            9 => limits::modal(data).map(|()| None).map_err(|flaw| self.violation(400, 50035, &flaw))?,
            _ => source,
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.answer, interaction.message) = (Some((callback, data.clone())), message);
        Ok(Response::ok(Value::Null))
    }

    pub(super) fn edit_original(&mut self, id: u64, body: &Value) -> Result<Response, Response> {
        self.rewrite(self.interactions.get(&id).and_then(|interaction| interaction.message), body)?;
        Ok(Response::ok(json!({})))
    }

    /// Who can see a message never changes.
    fn rewrite(&mut self, message: Option<u64>, body: &Value) -> Result<(), Response> {
        let Shown { content, buttons, .. } = self.draft(0, body)?;
        let Some(shown) = self.shown.iter_mut().find(|shown| Some(shown.id) == message) else {
            return Err(self.violation(404, 10015, "an edit of no message"));
        };
        (shown.content, shown.buttons, shown.edits) = (content, buttons, shown.edits + 1);
        Ok(())
    }
}
