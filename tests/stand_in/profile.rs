//! The application and its bot's user, as the developer portal has them.

use base64::Engine;
use serde_json::{Value, json};

use super::BOT;
use super::rest::Response;
use super::state::State;

/// An application flag that has nothing to do with the bot, and must be left as it is.
const OTHER_FLAG: u64 = 1 << 13;
const MESSAGE_CONTENT_FLAG: u64 = 1 << 19;

impl State {
    pub(super) fn application(&self) -> Response {
        let flags = OTHER_FLAG | (u64::from(self.intent_flagged) * MESSAGE_CONTENT_FLAG);
        let installs = if self.allows_user_installs { json!({"0": {}, "1": {}}) } else { json!({"0": {}}) };
        let mut application = json!({
            "id": BOT.to_string(), "name": "Mastermind", "flags": flags, "integration_types_config": installs,
            "bot_public": self.is_public_bot, "bot_require_code_grant": self.requires_code_grant,
            "description": "", "icon": null,
        });
        application.as_object_mut().unwrap().extend(self.profile.clone());
        Response::ok(application)
    }

    pub(super) fn change_application(&mut self, body: &Value) -> Result<Response, Response> {
        for (field, value) in body.as_object().unwrap() {
            let is_allowed = match field.as_str() {
                "flags" => *value == OTHER_FLAG | MESSAGE_CONTENT_FLAG,
                "description" => value.as_str().is_some_and(|text| text.chars().count() <= 400),
                "icon" => png_in(value).is_some(),
                "install_params" => self.is_public_bot,
                "integration_types_config" => self.is_public_bot && value["0"].is_object() && value["1"].is_object(),
                _ => false,
            };
            if !is_allowed {
                return Err(self.violation(400, 50035, &format!("a change of the application's {field}")));
            }
            if field == "flags" {
                (self.intent_flagged, self.intent_granted) = (true, true);
            } else {
                self.profile.insert(field.clone(), value.clone());
            }
        }
        Ok(self.application())
    }

    pub(super) fn user(&self) -> Response {
        Response::ok(json!({"id": BOT.to_string(), "avatar": self.avatar.as_ref().map(|_| "a1b2")}))
    }

    pub(super) fn change_user(&mut self, body: &Value) -> Result<Response, Response> {
        let png = png_in(&body["avatar"]).filter(|_| body.as_object().unwrap().len() == 1);
        self.avatar = Some(png.ok_or_else(|| self.violation(400, 50035, "a change of more than the avatar"))?);
        Ok(self.user())
    }
}

fn png_in(uri: &Value) -> Option<Vec<u8>> {
    let bytes = base64::engine::general_purpose::STANDARD.decode(uri.as_str()?.strip_prefix("data:image/png;base64,")?);
    bytes.ok().filter(|bytes| bytes.starts_with(b"\x89PNG"))
}
