//! `mastermind backup` and `restore`.

use std::io;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::{Error, say};
use crate::config::{self, Settings};
use crate::store::{self, CarriedOver, NotCarried, Record};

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
    // A token shows that this is the bot's folder, even on a new machine that has no database yet.
    if is_usual && !is_named && !store::has_been_used(database) && config::find_token().is_err() {
        return Err(Error::NeedsHost(format!(
            "no bot has run on {}, so nothing was changed. Go to the bot's folder, or name its database with --database.",
            database.display()
        )));
    }
    let restored = store::restore(database, backup)?;
    say(&format!("Restored {} from {}.", database.display(), std::path::absolute(backup)?.display()))?;
    say_what_was_carried_over(&restored.carried_over)?;
    if let Some(kept) = restored.kept {
        say(&format!("The old database is kept as {}. Delete it once all is well.", kept.display()))?;
    }
    Ok(())
}

fn say_what_was_carried_over(outcomes: &CarriedOver) -> io::Result<()> {
    let carried: Vec<_> =
        outcomes.iter().filter(|(_, outcome)| outcome.is_ok()).map(|&(record, _)| name(record)).collect();
    if !carried.is_empty() {
        say(&format!("These stay as they were before the restore: {}.", carried.join(", ")))?;
    }
    let mut last_cause = None;
    for &(record, outcome) in outcomes {
        let Err(cause) = outcome else { continue };
        if last_cause != Some(cause) {
            say(&format!("{}, so these have gone back to the backup:", explain(cause)))?;
            last_cause = Some(cause);
        }
        say(&format!("  {}: {}", name(record), effect_of_going_back(record)))?;
    }
    Ok(())
}

fn name(record: Record) -> &'static str {
    match record {
        Record::Prefs => "players' prefs",
        Record::Reminders => "reminders",
        Record::Days => "the dailies' codes",
        Record::Recaps => "which recaps were posted",
    }
}

fn effect_of_going_back(record: Record) -> &'static str {
    match record {
        Record::Prefs => "a player who has hidden their guesses since must hide them again",
        Record::Reminders => "a player who has stopped them since, or was forgotten, may get one again",
        Record::Days => "a daily that began since gets another code",
        Record::Recaps => "the latest may be posted again",
    }
}

fn explain(cause: NotCarried) -> &'static str {
    match cause {
        NotCarried::NoDatabase => "There was no database here",
        NotCarried::Unreadable => "The database that was here could not be read",
        NotCarried::NotLater => "The database that was here does not go on from this backup",
        NotCarried::OlderFormat => "One of the two databases is in a format that is too old",
    }
}

pub fn age(made_at: Timestamp) -> String {
    let age = Timestamp::now().duration_since(made_at).max(SignedDuration::ZERO);
    match age.as_hours() {
        ..2 => format!("{} min ago", age.as_mins()),
        hours @ 2..48 => format!("{hours} hours ago"),
        hours => format!("{} days ago", hours / 24),
    }
}
