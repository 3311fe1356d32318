//! Which database a host's command means: the one here, or else the installed service's.

use super::arguments::CommandLine;
use super::service::{Layout, runs_bot_of};
use crate::config::{self, ServiceFile, Settings};
use crate::store;

/// Gives the settings of the bot that the command is meant for. The database's path is made absolute, so that messages
/// leave no doubt about which file they mean.
pub fn settings_in_use(mut here: Settings, arguments: &CommandLine) -> Result<Settings, config::Error> {
    let Some(service) = Layout::installed().filter(|service| is_meant(service, &here, arguments)) else {
        here.database = std::path::absolute(&here.database).unwrap_or(here.database);
        return Ok(here);
    };
    let file = ServiceFile::read(&service.variables).map_err(config::Error::of_service)?;
    file.adopt()?;
    let mut settings = Settings::without_file(&arguments.settings)?;
    settings.database = service.data.join(file.database());
    Ok(settings)
}

fn is_meant(service: &Layout, here: &Settings, arguments: &CommandLine) -> bool {
    // If the token here is the service's, a database here is a stray one, and the service's is meant.
    let is_same_bot = || config::find_token().is_ok_and(|token| runs_bot_of(service, &token) == Some(true));
    !arguments.names_database() && (!store::has_been_used(&here.database) || is_same_bot())
}
