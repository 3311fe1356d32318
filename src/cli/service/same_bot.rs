//! Telling whether a token is that of an installed service, so that no bot runs twice.

use std::fs;
use std::path::Path;

use super::layout::Layout;
use super::systemd::NAME;
use crate::cli::Error;
use crate::config::{ServiceFile, Token};
use crate::store;

/// This key puts the bot's fingerprint in the unit, which anyone can read, whereas only root can read a system
/// service's token. systemd ignores keys that begin with `X-`.
const KEY_IN_UNIT: &str = "X-Bot=";

pub fn line_for_unit(token: &Token) -> String {
    format!("{KEY_IN_UNIT}{}\n", token.bot_fingerprint())
}

/// Says whether the service runs the bot that has this token. Gives `None` if this user cannot tell.
pub fn runs_bot_of(service: &Layout, token: &Token) -> Option<bool> {
    if let Some(its_token) = ServiceFile::read(&service.variables).ok().and_then(|file| file.token()) {
        return Some(its_token.bot_fingerprint() == token.bot_fingerprint());
    }
    let unit = fs::read_to_string(&service.unit).ok()?;
    unit.contains(KEY_IN_UNIT).then(|| unit.contains(&line_for_unit(token)))
}

pub fn refuse_second_copy(token: &Token, database: &Path) -> Result<(), Error> {
    if Layout::all_installed().any(|service| is_this_process(&service)) {
        return Ok(());
    }
    // If this user cannot tell which bot the service runs, only a bot that has its own database here may go on.
    let is_same = |service: Layout| runs_bot_of(&service, token).unwrap_or(!store::has_been_used(database));
    if Layout::all_installed().any(is_same) {
        return Err(Error::NeedsHost(
            "this bot runs as a service now, and a second copy would answer every command twice. \
             See it with `mastermind status`, or upgrade it with `mastermind service install`."
                .into(),
        ));
    }
    Ok(())
}

/// Whether this process is the service. A copy that is run by hand in the service's folder counts too, since the
/// database's lock keeps the two from running at once.
fn is_this_process(service: &Layout) -> bool {
    let is_in_its_folder =
        fs::canonicalize(&service.data).is_ok_and(|data| fs::canonicalize(".").is_ok_and(|here| here == data));
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    is_in_its_folder || groups.contains(&format!("/{NAME}"))
}
