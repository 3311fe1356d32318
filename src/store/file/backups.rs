//! Backups: those that a host asks for, and those that the bot makes each day in a folder beside the database.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::copies::write_copy;
use super::error::{FileError, FileErrorKind, about};
use super::owner::give_to_owner;
use super::side_files::LOG;
use super::{inspect, marks, read_only};
use crate::files::{PARTIAL, beside, real_path};

const TIME_IN_NAME: &str = "%F-%H%M%S";
const DAILY_NAME: &str = "daily-%F.db";

/// A daily backup is made only if it leaves this much free, so that it never takes the room that a move needs.
const SPARE_BYTES: u64 = 32 << 20;

pub struct Backup {
    pub path: PathBuf,
    pub made_at: Timestamp,
    pub bytes: u64,
}

pub fn backup_folder(database: &Path) -> PathBuf {
    beside(&real_path(database), ".backups")
}

/// Lists the backups in the database's folder of backups, newest first.
pub fn backups(database: &Path) -> Vec<Backup> {
    let backup =
        |path: PathBuf| Some(Backup { made_at: made_at(&path)?, bytes: fs::metadata(&path).ok()?.len(), path });
    let mut backups: Vec<_> = files_in(&backup_folder(database)).filter_map(backup).collect();
    backups.sort_by_key(|backup| Reverse((backup.made_at, backup.path.clone())));
    backups
}

/// Says when a backup was made, or gives `None` for a file that is not one of this program's backups. The file's own
/// time is not used, since copying changes it.
fn made_at(path: &Path) -> Option<Timestamp> {
    let name = file_name(path);
    if !name.ends_with(".db") {
        return None;
    }
    if let Ok(Some(seconds)) = read_only(path).and_then(|db| marks::get(&db, marks::BACKED_UP_AT)) {
        return Timestamp::from_second(seconds).ok();
    }
    // A backup from before there were marks has only its name to go by.
    let time = match daily_date(&name) {
        Some(date) => date.into(),
        None => DateTime::strptime(TIME_IN_NAME, name.rsplit_once('-')?.0).ok()?,
    };
    TimeZone::UTC.to_timestamp(time).ok()
}

/// Copies the database, and gives the copy's path. With no name, the copy goes in the folder of backups. This is safe
/// while a bot runs in another process.
pub fn backup(database: &Path, copy: Option<&Path>, now: Timestamp) -> Result<PathBuf, FileError> {
    let db = about(database, || {
        if !database.exists() {
            return Err(FileErrorKind::Missing);
        }
        inspect(&fs::canonicalize(database)?, true)
    })?;
    let is_for_folder = copy.is_none();
    let copy = match copy {
        Some(copy) => copy.to_owned(),
        None => {
            let folder = made_folder(database)?;
            let time = now.strftime(TIME_IN_NAME).to_string();
            let mut names = (1..).map(|number| folder.join(format!("{time}-{number}.db")));
            names.find(|name| !name.exists()).unwrap_or(folder)
        }
    };
    about(&copy, || {
        if copy.symlink_metadata().is_ok() {
            return Err(FileErrorKind::Exists);
        }
        write_copy(&db, &copy, Some(now))?;
        if is_for_folder {
            give_to_owner(database, &copy)?;
        }
        Ok(fs::canonicalize(&copy)?)
    })
}

/// Makes the day's backup unless it exists, and then deletes all but the latest `kept`. Gives the path if the backup is
/// new. The bot that holds the database calls this.
pub fn back_up_day(database: &Path, now: &ZonedDateTime, kept: usize) -> Result<Option<PathBuf>, FileError> {
    let folder = made_folder(database)?;
    let copy = folder.join(now.strftime(DAILY_NAME).to_string());
    let mut earlier = Vec::new();
    let mut unfinished = Vec::new();
    for path in files_in(&folder) {
        let name = file_name(&path);
        if daily_date(&name).is_some() && path != copy {
            earlier.push(path);
        } else if name.strip_suffix(PARTIAL).and_then(daily_date).is_some() {
            unfinished.push(path);
        }
    }
    earlier.sort();
    about(&copy, || {
        unfinished.iter().try_for_each(fs::remove_file)?;
        let is_due = !copy.exists();
        if is_due {
            let size_of = |suffix| fs::metadata(beside(database, suffix)).map_or(0, |file| file.len());
            let size = size_of("") + size_of(LOG);
            if fs4::available_space(&folder)? < size + SPARE_BYTES {
                return Err(FileErrorKind::Full);
            }
            // Only SQLite may open the file here: closing it in any other way would drop this process's locks on it.
            write_copy(&read_only(database)?, &copy, Some(now.timestamp()))?;
        }
        // Today's backup is one of those that are kept.
        let earlier_kept = kept.saturating_sub(1);
        for expired in earlier.iter().rev().skip(earlier_kept) {
            fs::remove_file(expired)?;
        }
        Ok(is_due.then(|| copy.clone()))
    })
}

fn made_folder(database: &Path) -> Result<PathBuf, FileError> {
    let folder = backup_folder(database);
    about(&folder, || match fs::create_dir(&folder) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        made => Ok(made.and_then(|()| give_to_owner(database, &folder))?),
    })?;
    Ok(folder)
}

/// Lists the plain files in a folder. Links and folders are left out, since the bot makes none and they are the host's.
fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())).map(|entry| entry.path())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Gives the date in a daily backup's name, or `None` unless the name is exactly one that the bot gives.
fn daily_date(name: &str) -> Option<Date> {
    let date = Date::strptime(DAILY_NAME, name).ok()?;
    (date.strftime(DAILY_NAME).to_string() == name).then_some(date)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn each_day_has_one_backup_and_only_the_last_dailies_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("games.db");
        let _store = Store::open(&database).unwrap();
        let by_hand = backup(&database, None, Timestamp::UNIX_EPOCH).unwrap();
        fs::write(backup_folder(&database).join("daily-2026-12-31.db.partial"), "half").unwrap();
        for day in [1, 2, 2, 3, 9].map(|day| jiff::civil::date(2027, 1, day)) {
            let was_there = backup_folder(&database).join(format!("daily-{day}.db")).exists();
            assert_eq!(back_up_day(&database, &day.in_tz("UTC").unwrap(), 2).unwrap().is_none(), was_there);
        }
        let mut names: Vec<_> =
            files_in(&backup_folder(&database)).map(|path| path.file_name().unwrap().to_owned()).collect();
        names.sort();
        assert_eq!(names, ["1970-01-01-000000-1.db", "daily-2027-01-03.db", "daily-2027-01-09.db"]);
        assert_ne!(backup(&database, None, Timestamp::UNIX_EPOCH).unwrap(), by_hand);
    }

    #[test]
    fn the_hosts_own_files_are_neither_counted_nor_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("games.db");
        let _store = Store::open(&database).unwrap();
        let backups = made_folder(&database).unwrap();
        let mut own = Vec::from(
            ["daily-2020-01-01.db.gz", "daily-2020-1-1.db", "daily-notes.db", "daily-2020-01-01.db.partial.txt"]
                .map(String::from),
        );
        for day in (1..=9).map(|day| jiff::civil::date(2027, 1, day)) {
            own.push(format!("daily-{day}.db.sha256"));
            own.iter().for_each(|name| fs::write(backups.join(name), "mine").unwrap());
            back_up_day(&database, &day.in_tz("UTC").unwrap(), 7).unwrap();
        }
        assert!(own.iter().all(|name| backups.join(name).exists()));
        assert_eq!(files_in(&backups).count(), own.len() + 7);
    }

    #[test]
    fn copied_backups_are_listed_by_when_they_were_made() {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("games.db");
        let _store = Store::open(&database).unwrap();
        let time = |time: &str| format!("2027-01-04T{time}Z").parse::<Timestamp>().unwrap();
        let named = made_folder(&database).unwrap().join("before the party.db");
        let mut newest_first = vec![
            backup(&database, None, time("20:00")).unwrap(),
            back_up_day(&database, &time("12:00").in_tz("UTC").unwrap(), 7).unwrap().unwrap(),
            backup(&database, Some(&named), time("08:00")).unwrap(),
        ];
        for unmarked in ["2027-01-03-090000-1.db", "daily-2027-01-03.db", "daily-2026-12-31.db"] {
            newest_first.push(backup_folder(&database).join(unmarked));
            write_copy(&read_only(&database).unwrap(), newest_first.last().unwrap(), None).unwrap();
        }
        let listed = backups(&database);
        assert_eq!(Vec::from_iter(listed.iter().map(|backup| backup.path.clone())), newest_first);
        assert_eq!(listed[1].made_at, time("12:00"));
    }
}
