//! `mastermind service`: keeping the bot running with systemd.

mod install;
mod layout;
mod outcome;
mod same_bot;
mod systemd;

use std::path::Path;
use std::{fs, io};

pub use self::install::install;
pub use self::layout::{Layout, Scope};
pub use self::same_bot::{refuse_second_copy, runs_bot_of};
pub use self::systemd::is_running as is_possible;
use self::systemd::{NAME, systemctl};
use super::arguments::{CommandLine, ServiceAction};
use super::{Error, say};
use crate::config::{self, Settings};

pub fn run(
    action: ServiceAction,
    settings: Result<Settings, config::Error>,
    arguments: &CommandLine,
) -> Result<(), Error> {
    match action {
        ServiceAction::Install => {
            let flags: Vec<_> = arguments.settings.iter().map(|&(key, _)| key).collect();
            install(config::find_token(), &settings?, &flags)
        }
        ServiceAction::Uninstall => uninstall(),
        ServiceAction::Print => Ok(say(Scope::of_this_process().unit().trim_end())?),
    }
}

/// Removes the service, and keeps its data and its program. The program makes backups, and may be the host's only copy.
fn uninstall() -> Result<(), Error> {
    let layout = own_layout()?;
    match Layout::installed() {
        None => return Ok(say("No service is installed.")?),
        Some(installed) if installed.scope != layout.scope => {
            return Err(Error::NeedsHost("the bot is installed as a system service, so run this with sudo.".into()));
        }
        Some(_) => {}
    }
    systemctl(layout.scope, &["disable", "--now", NAME])?;
    at(&layout.unit, fs::remove_file(&layout.unit))?;
    systemctl(layout.scope, &["daemon-reload"])?;
    Ok(say(&format!(
        "Stopped and removed the service. These are kept, and `mastermind service install` goes on from them:\n  {}\n  {}\n  {}",
        layout.data.display(),
        layout.variables.display(),
        layout.program.display(),
    ))?)
}

fn own_layout() -> Result<Layout, Error> {
    systemd::require()?;
    Layout::of(Scope::of_this_process())
        .ok_or_else(|| Error::NeedsHost("HOME is not set, so there is no place for a service.".into()))
}

/// Turns a failure to write into an error that names the file.
fn at(path: &Path, result: io::Result<()>) -> Result<(), Error> {
    result.map_err(|error| Error::NeedsHost(format!("{}: cannot write here ({error}).", path.display())))
}
