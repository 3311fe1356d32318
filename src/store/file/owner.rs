//! Who owns the files that are made for a database.

use std::io;
use std::path::{Path, PathBuf};

/// A file or folder that this process needs and may not write to, because another user owns it.
#[derive(Debug)]
pub(super) struct OtherOwner {
    pub path: PathBuf,
    pub owner: u32,
    pub user: u32,
}

/// Finds what another user owns and this one may not write to. The database's folder is looked at first, since handing
/// that over with its contents mends the rest too.
#[cfg(unix)]
pub(super) fn other_owner_in_the_way(database: &Path) -> Option<OtherOwner> {
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{Access, access};
    use rustix::io::Errno;

    use super::side_files::{LOCK, LOG, LOG_INDEX};
    use crate::files::beside;

    let user = rustix::process::geteuid().as_raw();
    let database = std::path::absolute(database).ok()?;
    let folder = database.parent()?.to_owned();
    let files = ["", LOG, LOG_INDEX, LOCK].map(|suffix| beside(&database, suffix));
    [folder].into_iter().chain(files).find_map(|path| {
        let owner = std::fs::metadata(&path).ok()?.uid();
        let is_denied = access(&path, Access::WRITE_OK) == Err(Errno::ACCESS);
        (is_denied && owner != user).then_some(OtherOwner { path, owner, user })
    })
}

#[cfg(not(unix))]
pub(super) fn other_owner_in_the_way(_database: &Path) -> Option<OtherOwner> {
    None
}

/// Gives `file` to the owner of the database or of its folder. Hosts often run commands as root, while the bot runs as
/// another user.
#[cfg(unix)]
pub(super) fn give_to_owner(database: &Path, file: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let database = std::path::absolute(database)?;
    let owner = database.ancestors().take(2).flat_map(std::fs::metadata).find(|owned| owned.uid() != 0);
    match owner {
        Some(owner) if owner.uid() != std::fs::metadata(file)?.uid() => {
            chown(file, Some(owner.uid()), Some(owner.gid()))
        }
        _ => Ok(()),
    }
}

#[cfg(not(unix))]
pub(super) fn give_to_owner(_database: &Path, _file: &Path) -> io::Result<()> {
    Ok(())
}
