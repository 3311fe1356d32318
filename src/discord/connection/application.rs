//! What the developer portal says about the bot.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::builder::CreateAttachment;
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
    in group DMs. Run `mastermind setup`, or tick it at https://discord.com/developers/applications under Installation, then restart.";

pub const CODE_GRANT_ADVICE: &str = "Requires OAuth2 Code Grant is on, so the invite link will fail. \
    Turn it off at https://discord.com/developers/applications under Bot.";

/// The fields of the application that the bot reads. serenity's own type fails on some applications that belong to a
/// team.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: Option<String>,
    /// The flags are kept as a number, so that the bits that serenity does not know survive a change.
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
    /// The keys are the kinds of install that the application allows.
    integration_types_config: Option<HashMap<String, Value>>,
    custom_install_url: Option<String>,
    description: Option<String>,
    icon: Option<String>,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
}

/// A change that the host could also make in the developer portal.
#[derive(Clone, Copy)]
pub enum ApplicationChange<'a> {
    MessageContent,
    /// The icon is a PNG.
    Icon(&'a [u8]),
    Description(&'a str),
    /// Sets the install links for servers and for accounts.
    InstallLinks,
}

fn install_params() -> [Value; 2] {
    [
        json!({"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.bits().to_string()}),
        json!({"scopes": ["applications.commands"], "permissions": "0"}),
    ]
}

pub fn data_uri(png: &[u8]) -> String {
    CreateAttachment::bytes(png, "").to_base64()
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::Oauth2ApplicationCurrent).await
    }

    /// Says whether the Message Content intent is on. If Discord gave no flags it is assumed to be, and the gateway
    /// refuses it if not.
    pub fn reads_messages(&self) -> bool {
        let intent = ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags.is_none_or(|flags| flags & intent.bits() != 0)
    }

    /// Makes the change, and gives the application as it is afterwards.
    pub async fn change(&self, rest: &Rest, change: ApplicationChange<'_>) -> Result<Self, RestError> {
        let body = match change {
            ApplicationChange::MessageContent => {
                json!({"flags": self.flags.unwrap_or(0) | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED.bits()})
            }
            ApplicationChange::Icon(png) => json!({"icon": data_uri(png)}),
            ApplicationChange::Description(description) => json!({"description": description}),
            // Discord does not say what becomes of a kind of install that is left out, so both are sent.
            ApplicationChange::InstallLinks => {
                let [servers, accounts] = install_params();
                let kinds = json!({"0": {"oauth2_install_params": servers}, "1": {"oauth2_install_params": accounts}});
                json!({"install_params": servers, "integration_types_config": kinds})
            }
        }
        .to_string();
        rest.ask(&Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Patch).body(Some(body.into()))).await
    }

    pub fn has_icon(&self) -> bool {
        self.icon.is_some()
    }

    pub fn has_description(&self) -> bool {
        self.description.as_ref().is_some_and(|description| !description.trim().is_empty())
    }

    /// Whether Add App offers both kinds of install and asks for all that the bot needs, or leads to the host's own page.
    pub fn has_install_links(&self) -> bool {
        let params = |kind| self.integration_types_config.as_ref()?.get(kind)?.get("oauth2_install_params");
        let adds_bot = params("0").is_some_and(|params| {
            let granted = params["permissions"].as_str().and_then(|bits| bits.parse().ok()).unwrap_or(0);
            params["scopes"].as_array().is_some_and(|scopes| scopes.contains(&"bot".into()))
                && Permissions::from_bits_truncate(granted).contains(PERMISSIONS)
        });
        let offers_both_installs = adds_bot && params("1").is_some();
        let has_own_page = self.custom_install_url.as_ref().is_some_and(|url| !url.is_empty());
        offers_both_installs || has_own_page
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// If Discord does not list the kinds of install, this assumes yes. Registering the commands then shows whether
    /// that is so.
    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_none_or(|kinds| kinds.contains_key("1"))
    }

    /// Gives the link with which a player adds the app to their own account.
    pub fn account_link(&self) -> Option<String> {
        let link = format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        );
        self.allows_user_installs().then_some(link)
    }

    pub fn invite_link(&self) -> String {
        let id = self.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}\
             &scope=bot+applications.commands&permissions={permissions}"
        )
    }
}
