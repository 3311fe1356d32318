//! The files beside the database: SQLite's own, the lock, and the status of the running bot.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::FileErrorKind;
use crate::files::{beside, real_path};

pub(super) const LOG: &str = "-wal";
pub(super) const LOG_INDEX: &str = "-shm";
pub(super) const JOURNAL: &str = "-journal";
/// The suffixes of all the files that SQLite keeps beside a database.
pub(super) const SQLITE_SIDE_FILES: [&str; 3] = [LOG, JOURNAL, LOG_INDEX];
pub(super) const LOCK: &str = ".lock";
const STATUS: &str = ".status";

/// The lock is tried several times, since `status` holds it for an instant and must not keep the bot from starting.
const LOCK_TRIES: u32 = 5;
const LOCK_GAP: Duration = Duration::from_millis(20);

pub(super) fn remove_sqlite_side_files(database: &Path) -> io::Result<()> {
    for suffix in SQLITE_SIDE_FILES {
        match fs::remove_file(beside(database, suffix)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => removed?,
        }
    }
    Ok(())
}

/// Locks a file beside the database, since a lock on the database itself would get in SQLite's way. The system releases
/// the lock however the process ends.
pub(super) fn lock(database: &Path) -> Result<File, FileErrorKind> {
    let file = File::create(beside(database, LOCK))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => {
                let _ = fs::remove_file(status_file(database));
                return Ok(file);
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_GAP),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
    }
    Err(FileErrorKind::InUse)
}

pub(super) fn is_locked(database: &Path) -> Result<bool, FileErrorKind> {
    match File::open(beside(database, LOCK)) {
        Ok(file) => Ok(matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error.into()),
    }
}

/// Gives the status file's path. Taking the lock deletes that file, so while the lock is held it is the holder's.
pub fn status_file(database: &Path) -> PathBuf {
    beside(&real_path(database), STATUS)
}

/// Refuses a database that is mounted without its folder, since its side files would be elsewhere. Linux only.
pub(super) fn require_own_folder(database: &Path) -> Result<(), FileErrorKind> {
    let mounts = fs::read("/proc/self/mountinfo").unwrap_or_default();
    if lists_mount(&String::from_utf8_lossy(&mounts), &real_path(database).to_string_lossy()) && database.is_file() {
        return Err(FileErrorKind::MountedAlone);
    }
    Ok(())
}

fn lists_mount(mounts: &str, path: &str) -> bool {
    let escaped = path.replace('\\', "\\134").replace(' ', "\\040").replace('\t', "\\011");
    mounts.lines().any(|mount| mount.split(' ').nth(4) == Some(&escaped))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_mount_of_the_file_itself_counts() {
        let mounts = "30 1 0:40 / / rw - overlay overlay rw\n\
                      31 30 8:1 /home/games /data rw - ext4 /dev/sda1 rw\n\
                      32 30 8:1 /home/a.db /my\\040games/b.db rw - ext4 /dev/sda1 rw";
        assert_eq!(
            ["/my games/b.db", "/data/b.db", "/home/a.db"].map(|path| lists_mount(mounts, path)),
            [true, false, false]
        );
    }
}
