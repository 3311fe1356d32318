//! Installing the service, or upgrading it.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use jiff::Timestamp;

use super::layout::{Layout, Scope, user_id};
use super::outcome::{LOOK_EVERY, wait_until_connected};
use super::systemd::{self, NAME, systemctl};
use super::{at, own_layout, same_bot};
use crate::cli::{Error, say};
use crate::config::{self, ServiceFile, SettingKey, Settings, Token};
use crate::{files, store};

const USER_SYSTEMD_WAIT: Duration = Duration::from_secs(5);

/// Installs or upgrades the service. `token` is the one in use here, and `flags` are the settings given as flags.
pub fn install(token: Result<Token, config::Error>, settings: &Settings, flags: &[SettingKey]) -> Result<(), Error> {
    let layout = own_layout()?;
    if layout.scope == Scope::User {
        prepare_user()?;
    }
    let is_upgrade = layout.unit.exists();
    let variables = variables(&layout, token, settings, flags)?;
    let database = layout.data.join(variables.database());
    let folders = [&layout.unit, &layout.program, &layout.variables].into_iter().filter_map(|file| file.parent());
    for folder in folders.chain([layout.data.as_path()]) {
        at(folder, fs::create_dir_all(folder))?;
    }
    // The database is moved before any other file is written, since the move is refused while a bot runs here.
    take_over_database(&settings.database, &database)?;
    at(&layout.variables, variables.save())?;
    at(&layout.program, copy_this_program(&layout.program))?;
    let bot = variables.token().as_ref().map(same_bot::line_for_unit).unwrap_or_default();
    at(&layout.unit, write_unit(&layout.unit, &format!("{}{bot}", layout.scope.unit())))?;

    systemctl(layout.scope, &["daemon-reload"])?;
    systemctl(layout.scope, &["enable", NAME])?;
    systemctl(layout.scope, &["stop", NAME])?;
    let _ = fs::remove_file(store::status_file(&database));
    let started_at = Timestamp::now();
    systemctl(layout.scope, &["start", NAME])?;
    say(&format!(
        "{} the service, which starts at boot.\n  Program:   {}\n  Settings:  {}\n  Database:  {}\n  Log:       {}",
        if is_upgrade { "Upgraded" } else { "Installed" },
        layout.program.display(),
        layout.variables.display(),
        database.display(),
        systemd::log_command(layout.scope),
    ))?;
    wait_until_connected(layout.scope, &database, started_at)?;
    Ok(say("The bot is connected, and you can close this terminal.")?)
}

fn prepare_user() -> Result<(), Error> {
    if Layout::installed().is_some_and(|installed| installed.scope == Scope::System) {
        return Err(Error::NeedsHost("the bot is installed as a system service, so run this with sudo.".into()));
    }
    if !systemd::lingers() {
        systemd::linger().map_err(|error| {
            Error::NeedsHost(format!(
                "{error}\nWithout that the bot would stop when you log out, so nothing was changed. \
                 Run `sudo loginctl enable-linger {}`, and then `mastermind service install`.",
                user_id()
            ))
        })?;
    }
    // The user's own systemd may only now be starting.
    let began = Instant::now();
    loop {
        match systemctl(Scope::User, &["show-environment"]) {
            Err(_) if began.elapsed() < USER_SYSTEMD_WAIT => thread::sleep(LOOK_EVERY),
            result => return result.map(drop),
        }
    }
}

/// Gives the service's file of variables as it is to be saved. The host may have edited that file, so an upgrade takes
/// the token and the settings from here only if `.env` is newer.
fn variables(
    layout: &Layout,
    token: Result<Token, config::Error>,
    settings: &Settings,
    flags: &[SettingKey],
) -> Result<ServiceFile, Error> {
    let mut file = ServiceFile::read(&layout.variables)?;
    let changed_at = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    // A missing file has the time `None`, which counts as older than any other.
    let is_newer_here = changed_at(Path::new(config::ENV_FILE)) > changed_at(&layout.variables);
    match token {
        Ok(token) if !file.has_token() || is_newer_here => file.take_over(&token, settings),
        Err(missing) if !file.has_token() => return Err(missing.into()),
        _ => {
            say(&format!("The service keeps the token and the settings in {}.", layout.variables.display()))?;
            flags.iter().for_each(|&key| file.take_setting(key, settings));
        }
    }
    Ok(file)
}

fn take_over_database(here: &Path, database: &Path) -> Result<(), Error> {
    let here = &std::path::absolute(here)?;
    if !here.exists() || fs::canonicalize(here).ok() == fs::canonicalize(database).ok() {
        return Ok(());
    }
    if database.exists() {
        store::require_unused(here)?;
        return Ok(say(&format!(
            "The service has games of its own, and keeps them. {} is left as it is.\n\
             To use that one instead, stop the service and run: mastermind restore {0} --database {}",
            here.display(),
            database.display()
        ))?);
    }
    let backups = store::backup_folder(here);
    store::hand_over(here, database)?;
    say("Moved the games to the service. Once all is well, delete what is left here:")?;
    for left in [store::handed_over(here), backups].into_iter().filter(|left| left.exists()) {
        say(&format!("  {}", left.display()))?;
    }
    Ok(())
}

fn write_unit(path: &Path, unit: &str) -> io::Result<()> {
    files::write_whole(path, |partial| {
        fs::write(partial, unit)?;
        files::set_mode(partial, 0o644)
    })
}

/// Copies the program and renames the copy, since a running program can be replaced but not written over.
fn copy_this_program(to: &Path) -> io::Result<()> {
    files::write_whole(to, |partial| {
        fs::copy(env::current_exe()?, partial)?;
        files::set_mode(partial, 0o755)
    })
}
