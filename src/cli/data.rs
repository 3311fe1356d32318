//! Which database a host's command means: the one here, or else the installed service's.

use super::arguments::Arguments;
use super::service::{Layout, runs_bot_of};
use crate::config::{self, ServiceFile, Settings};
use crate::store;

/// The database has its full path, so that whatever is said of it leaves no doubt.
pub fn settings_in_use(mut here: Settings, arguments: &Arguments) -> Result<Settings, config::Error> {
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

fn is_meant(service: &Layout, here: &Settings, arguments: &Arguments) -> bool {
    // A database here that has the service's token can only be a stray one.
    let is_same_bot = || config::find_token().is_ok_and(|token| runs_bot_of(service, &token) == Some(true));
    !arguments.names_database() && (!store::has_been_used(&here.database) || is_same_bot())
}
