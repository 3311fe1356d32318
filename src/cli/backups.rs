//! `mastermind backup` and `restore`.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::{Error, say};
use crate::config::{self, Settings};
use crate::store;

pub fn back_up(settings: &Settings, name: Option<&Path>) -> Result<(), Error> {
    let copy = store::backup(&settings.database, name, Timestamp::now())?;
    Ok(say(&format!("Copied {} to {}.", settings.database.display(), copy.display()))?)
}

pub fn list(settings: &Settings) -> Result<(), Error> {
    let database = &settings.database;
    let backups = store::backups(&settings.database);
    let Some(newest) = backups.first() else {
        let folder = store::backup_folder(database);
        return Err(Error::Usage(format!("there is no backup in {}. Name the file to restore.", folder.display())));
    };
    say(&format!("Backups of {}, newest first:", database.display()))?;
    for backup in &backups {
        say(&format!("  {}  {}, {} kB", backup.path.display(), age(backup.made_at), backup.bytes.div_ceil(1000)))?;
    }
    Ok(say(&format!("Nothing was changed. Stop the bot, and name one: mastermind restore {}", newest.path.display()))?)
}

pub fn restore(settings: &Settings, backup: &Path, is_named: bool) -> Result<(), Error> {
    let database = &settings.database;
    let is_usual = database.file_name() == Some(Settings::default().database.as_os_str());
    // On a new machine there is no database yet, but there is a token.
    if is_usual && !is_named && !store::has_been_used(database) && config::find_token().is_err() {
        return Err(Error::NeedsHost(format!(
            "no bot has run on {}, so nothing was changed. Go to the bot's folder, or name its database with --database.",
            database.display()
        )));
    }
    let kept = store::restore(database, backup)?;
    say(&format!("Restored {} from {}.", database.display(), std::path::absolute(backup)?.display()))?;
    if let Some(kept) = kept {
        say(&format!("The old database is kept as {}. Delete it once all is well.", kept.display()))?;
    }
    Ok(())
}

pub fn age(made_at: Timestamp) -> String {
    let age = Timestamp::now().duration_since(made_at).max(SignedDuration::ZERO);
    match age.as_hours() {
        ..2 => format!("{} min ago", age.as_mins()),
        hours @ 2..48 => format!("{hours} hours ago"),
        hours => format!("{} days ago", hours / 24),
    }
}
