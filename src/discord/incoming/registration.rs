//! Registering the slash commands. Sending the same ones again does not count against Discord's daily limit.

use std::sync::Arc;

use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::builder::CreateCommand;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::ApplicationId;

use super::slash::{Installs, commands};
use crate::discord::connection::{Rest, RestError, USER_INSTALL_ADVICE, until_reached};

/// The kind of command that launches an Activity.
const ENTRY_POINT: u8 = 4;

pub async fn register(rest: Arc<Rest>, application_id: ApplicationId, allows_user_installs: bool) {
    let attempt = || async {
        match register_as_widely_as_allowed(&rest, application_id, allows_user_installs).await {
            Ok(Installs::ServersAndAccounts) => {}
            Ok(Installs::Servers) => tracing::warn!("{USER_INSTALL_ADVICE}"),
            Err(refusal @ RestError::Refused { .. }) => {
                tracing::error!("Discord refused the slash commands: {refusal}. Typed commands still work");
            }
            Err(other) => return Err(other),
        }
        Ok(())
    };
    // The only error left is a refused token, and `discord::run` stops the bot for that.
    let _ = until_reached(attempt).await;
}

async fn register_as_widely_as_allowed(
    rest: &Rest,
    id: ApplicationId,
    allows_user_installs: bool,
) -> Result<Installs, RestError> {
    let mut refusal_for_accounts = None;
    if allows_user_installs {
        match replace_commands(rest, id, Installs::ServersAndAccounts).await {
            Err(refusal @ RestError::Refused { .. }) => refusal_for_accounts = Some(refusal),
            result => return result.map(|()| Installs::ServersAndAccounts),
        }
    }
    // If the commands for servers are refused too, the first refusal had nothing to do with accounts and is not logged.
    replace_commands(rest, id, Installs::Servers).await?;
    if let Some(refusal) = refusal_for_accounts {
        tracing::warn!("Discord refused the commands for accounts: {refusal}");
    }
    Ok(Installs::Servers)
}

/// Replaces the registered commands. Discord refuses a list that would delete an Entry Point command, with a code that
/// is not documented. So after any refusal this tries again with the Entry Point commands kept.
async fn replace_commands(rest: &Rest, application_id: ApplicationId, installs: Installs) -> Result<(), RestError> {
    let route = Route::Commands { application_id };
    let put = async |entry_points: &[Value]| {
        let request = Request::new(route, LightMethod::Put).body(Some(body(installs, entry_points)));
        rest.ask::<IgnoredAny>(&request).await.map(drop)
    };

    let refusal = match put(&[]).await {
        Err(refusal @ RestError::Refused { .. }) => refusal,
        result => return result,
    };
    let mut entry_points: Vec<Value> = rest.get(route).await?;
    entry_points.retain(|command| command["type"] == ENTRY_POINT);
    if entry_points.is_empty() { Err(refusal) } else { put(&entry_points).await }
}

/// Writes the list of commands straight to JSON. A `Value` in between would take megabytes, which the allocator then
/// keeps.
fn body(installs: Installs, entry_points: &[Value]) -> Vec<u8> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum ListedCommand<'a> {
        Ours(&'a CreateCommand),
        EntryPoint(&'a Value),
    }
    let ours = commands(installs);
    let all: Vec<_> =
        ours.iter().map(ListedCommand::Ours).chain(entry_points.iter().map(ListedCommand::EntryPoint)).collect();
    // Writing these types cannot fail.
    serde_json::to_vec(&all).unwrap_or_default()
}
