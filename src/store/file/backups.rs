//! Backups: those that a host asks for, and those that the bot makes each day in a folder beside the database.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use jiff::civil::Date;

use super::copies::write_copy;
use super::error::{FileError, FileErrorKind, about};
use super::owner::give_to_owner;
use super::side_files::LOG;
use super::{inspect, read_only};
use crate::files::{PARTIAL, beside, real_path};

const DAILY: &str = "daily-";

/// What a daily backup must leave free beyond the size of the database, so that it never takes the room of a move.
const SPARE_BYTES: u64 = 32 << 20;

pub struct Backup {
    pub path: PathBuf,
    pub made_at: Timestamp,
    pub bytes: u64,
}

pub fn backup_folder(database: &Path) -> PathBuf {
    beside(&real_path(database), ".backups")
}

/// Those in the folder, newest first.
pub fn backups(database: &Path) -> Vec<Backup> {
    let backup = |path: PathBuf| {
        let file = fs::metadata(&path).ok().filter(|_| path.extension().is_some_and(|extension| extension == "db"))?;
        Some(Backup { made_at: file.modified().ok()?.try_into().ok()?, bytes: file.len(), path })
    };
    let mut backups: Vec<_> = files_in(&backup_folder(database)).filter_map(backup).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.made_at));
    backups
}

/// It works beside a running bot, from another process. With no name, the copy goes in the folder. Gives its path.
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
            let (folder, time) = (made_folder(database)?, now.strftime("%Y-%m-%d-%H%M%S").to_string());
            let mut names = (1..).map(|number| folder.join(format!("{time}-{number}.db")));
            names.find(|name| !name.exists()).unwrap_or(folder)
        }
    };
    about(&copy, || {
        if copy.symlink_metadata().is_ok() {
            return Err(FileErrorKind::Exists);
        }
        write_copy(&db, &copy)?;
        if is_for_folder {
            give_to_owner(database, &copy)?;
        }
        Ok(fs::canonicalize(&copy)?)
    })
}

/// For the bot that holds the database. Makes the day's backup unless it is there, and then drops all but the last
/// `kept`. Gives the path of a new one.
pub fn back_up_day(database: &Path, today: Date, kept: usize) -> Result<Option<PathBuf>, FileError> {
    let folder = made_folder(database)?;
    let copy = folder.join(format!("{DAILY}{today}.db"));
    let is_daily = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DAILY));
    let (unfinished, mut earlier): (Vec<_>, Vec<_>) = files_in(&folder)
        .filter(|path| is_daily(path) && *path != copy)
        .partition(|path| path.to_string_lossy().contains(PARTIAL));
    earlier.sort();
    about(&copy, || {
        unfinished.iter().try_for_each(fs::remove_file)?;
        let is_due = !copy.exists();
        if is_due {
            let size: u64 = ["", LOG]
                .into_iter()
                .flat_map(|part| fs::metadata(beside(database, part)))
                .map(|file| file.len())
                .sum();
            if fs4::available_space(&folder)? < size + SPARE_BYTES {
                return Err(FileErrorKind::Full);
            }
            // Only SQLite may open the file here: closing it in any other way would drop this process's locks on it.
            write_copy(&read_only(database)?, &copy)?;
        }
        earlier.iter().rev().skip(kept.saturating_sub(1)).try_for_each(fs::remove_file)?;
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

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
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
            assert_eq!(back_up_day(&database, day, 2).unwrap().is_none(), was_there);
        }
        let mut names: Vec<_> =
            files_in(&backup_folder(&database)).map(|path| path.file_name().unwrap().to_owned()).collect();
        names.sort();
        assert_eq!(names, ["1970-01-01-000000-1.db", "daily-2027-01-03.db", "daily-2027-01-09.db"]);
        assert_ne!(backup(&database, None, Timestamp::UNIX_EPOCH).unwrap(), by_hand);
    }
}
