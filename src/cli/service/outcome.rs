//! Finding out whether a service that was just started has connected, and if not, why.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::layout::Scope;
use super::systemd::{self, NAME, systemctl};
use crate::cli::{Error, status};

const CONNECT_WAIT: Duration = Duration::from_secs(30);
pub const LOOK_EVERY: Duration = Duration::from_millis(200);

/// systemd's own exit codes for a user and for namespaces that it could not set up.
const SANDBOX_REFUSED: [&str; 2] = ["217", "226"];

const SANDBOX_ADVICE: &str = "systemd could not give it a user and a sandbox of its own, as happens in an LXC container \
    without nesting. Turn nesting on and restart the container: in Proxmox under Options, Features, or with \
    `lxc config set NAME security.nesting true`. The service then starts by itself.";

pub fn wait_until_connected(scope: Scope, database: &Path, started_at: Timestamp) -> Result<(), Error> {
    let began = Instant::now();
    while !status::has_connected(database, started_at) {
        if let Some(cause) = cause_of_failure(scope)? {
            return Err(Error::NeedsHost(format!("the service has stopped: {cause}\n{}", log_report(scope))));
        }
        if began.elapsed() > CONNECT_WAIT {
            return Err(Error::MayPass(format!(
                "the bot has not connected yet, and keeps trying.\n{}",
                log_report(scope)
            )));
        }
        thread::sleep(LOOK_EVERY);
    }
    Ok(())
}

/// Says why the service has stopped, if it has. Waiting to restart counts as stopped, because systemd never marks a
/// unit as failed while it keeps restarting it.
fn cause_of_failure(scope: Scope) -> Result<Option<String>, Error> {
    let shown = systemctl(scope, &["show", NAME, "--property=SubState,Result,ExecMainStatus"])?;
    let property = |name| shown.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    let state = property("SubState=");
    if state != "failed" && !state.starts_with("auto-restart") {
        return Ok(None);
    }
    let status = property("ExecMainStatus=");
    if SANDBOX_REFUSED.contains(&status) {
        return Ok(Some(SANDBOX_ADVICE.into()));
    }
    Ok(Some(format!("systemd reports {}, with status {status}.", property("Result="))))
}

fn log_report(scope: Scope) -> String {
    let lines = systemd::last_log_lines(scope);
    if lines.is_empty() {
        return format!("Its log says why: {}", systemd::log_command(scope));
    }
    format!("The last lines of its log:\n  {}", lines.replace('\n', "\n  "))
}
