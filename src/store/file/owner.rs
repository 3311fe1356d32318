//! Who owns the files that are made for a database.

use std::io;
use std::path::Path;

/// A host's commands are often run as root, for a bot that runs as the owner of the database or of its folder.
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
