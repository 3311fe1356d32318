//! Asking systemd to do things.

use std::process::{Command, Stdio};

use super::layout::{Scope, system_root, user_id};
use crate::cli::Error;

pub const NAME: &str = "mastermind.service";

pub fn is_running() -> bool {
    system_root().join("run/systemd/system").is_dir()
}

pub fn require() -> Result<(), Error> {
    if is_running() {
        return Ok(());
    }
    Err(Error::NeedsHost(
        "this system does not run systemd, so nothing was changed. To keep the bot running, use Docker with \
         --restart unless-stopped, or have your service manager (launchd, OpenRC, runit, Task Scheduler) run \
         `mastermind` in this folder, and start it again unless it exits with 78."
            .into(),
    ))
}

/// Runs `systemctl`, and gives what it printed.
pub fn systemctl(scope: Scope, arguments: &[&str]) -> Result<String, Error> {
    let mut command = Command::new("systemctl");
    if scope == Scope::User {
        command.arg("--user");
        // `su` and `sudo` do not say where the user's own systemd listens.
        if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
            command.env("XDG_RUNTIME_DIR", format!("/run/user/{}", user_id()));
        }
    }
    run(command.args(arguments))
}

/// Gives the end of the service's log, or nothing if this user may not read it.
pub fn last_log_lines(scope: Scope) -> String {
    let unit = if scope == Scope::System { "--unit" } else { "--user-unit" };
    run(Command::new("journalctl").args([unit, NAME, "--lines=10", "--quiet", "--output=cat"])).unwrap_or_default()
}

/// Gives the command with which the host can read the log.
pub fn log_command(scope: Scope) -> String {
    match scope {
        Scope::System => "sudo journalctl -u mastermind".into(),
        // A journal that is only in memory has no file for each user. So `--user` finds nothing there,
        // and only some groups may read it at all.
        Scope::User if last_log_lines(scope).is_empty() => {
            format!("sudo journalctl _SYSTEMD_USER_UNIT={NAME} _UID={}", user_id())
        }
        Scope::User => "journalctl --user-unit mastermind".into(),
    }
}

/// Turns lingering on. Without it, a user's services stop when they log out, and do not start at boot.
pub fn linger() -> Result<String, Error> {
    run(Command::new("loginctl").args(["enable-linger", &user_id().to_string()]))
}

pub fn lingers() -> bool {
    let shown = Command::new("loginctl").args(["show-user", &user_id().to_string(), "--property=Linger"]).output();
    shown.is_ok_and(|shown| shown.stdout.starts_with(b"Linger=yes"))
}

fn run(command: &mut Command) -> Result<String, Error> {
    let cause = match command.stdin(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => return Ok(String::from_utf8_lossy(&output.stdout).trim().into()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
        Err(error) => error.to_string(),
    };
    let words: Vec<_> =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    Err(Error::NeedsHost(format!("`{}` failed: {cause}", words.join(" "))))
}
