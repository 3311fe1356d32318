//! What the developer portal says about the bot.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::Permissions;
use serenity::model::application::ApplicationFlags;
use serenity::model::id::ApplicationId;

use super::{Rest, RestError};

/// Cards are not embeds, and no reply quotes a message, so the bot needs neither Embed Links nor Read Message History.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::MANAGE_MESSAGES);

pub const INTENT_ADVICE: &str = "the Message Content intent is off, so typed commands work only in DMs \
    and after a mention (slash commands and buttons work everywhere). Run `mastermind setup`, or turn on Message Content Intent at \
    https://discord.com/developers/applications under Bot, Privileged Gateway Intents, then restart.";

pub const ENDPOINT_ADVICE: &str = "an Interactions Endpoint URL is set, so slash commands and buttons \
    go there instead. Clear it at https://discord.com/developers/applications under General Information.";

pub const USER_INSTALL_ADVICE: &str = "User Install is off, so the commands are for servers alone, and cannot be used \
    in group DMs. Tick it at https://discord.com/developers/applications under Installation, then restart.";

pub const CODE_GRANT_ADVICE: &str = "Requires OAuth2 Code Grant is on, so the invite link will fail. \
    Turn it off at https://discord.com/developers/applications under Bot.";

/// Only what is needed: serenity's own type fails on some applications that belong to a team.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: Option<String>,
    /// As a number, so that the bits that serenity does not know are kept.
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
    /// Its keys are the kinds of install that are allowed.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::Oauth2ApplicationCurrent).await
    }

    /// With no flags to go by, the gateway will say.
    pub fn reads_messages(&self) -> bool {
        let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags.is_none_or(|flags| flags & intent.bits() != 0)
    }

    /// The same as the switch in the portal. Gives the application as it then is.
    pub async fn turn_on_message_content(&self, rest: &Rest) -> Result<Self, RestError> {
        let flags = self.flags.unwrap_or(0) | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED.bits();
        let body = serde_json::json!({"flags": flags}).to_string();
        rest.ask(&Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Patch).body(Some(body.into()))).await
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// If Discord does not say, registering the commands will.
    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_none_or(|kinds| kinds.contains_key("1"))
    }

    /// With which a player adds the app to their own account.
    pub fn account_link(&self) -> Option<String> {
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        );
        self.allows_user_installs().then_some(link)
    }

    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}\
             &scope=bot+applications.commands&permissions={permissions}"
        )
    }
}
