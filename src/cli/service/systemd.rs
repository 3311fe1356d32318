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

/// How a host would type it.
pub fn typed(scope: Scope, program: &str, arguments: &str) -> String {
    match scope {
        Scope::System => format!("sudo {program} {arguments}"),
        Scope::User => format!("{program} --user {arguments}"),
    }
}

pub fn systemctl(scope: Scope, arguments: &[&str]) -> Result<(), Error> {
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

/// Without this, a user's services stop when they log out, and do not start at boot.
pub fn linger() -> Result<(), Error> {
    run(Command::new("loginctl").args(["enable-linger", &user_id().to_string()]))
}

pub fn lingers() -> bool {
    let shown = Command::new("loginctl").args(["show-user", &user_id().to_string(), "--property=Linger"]).output();
    shown.is_ok_and(|shown| shown.stdout.starts_with(b"Linger=yes"))
}

fn run(command: &mut Command) -> Result<(), Error> {
    let cause = match command.stdin(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
        Err(error) => error.to_string(),
    };
    let words: Vec<_> =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    Err(Error::NeedsHost(format!("`{}` failed: {cause}", words.join(" "))))
}
