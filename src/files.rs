//! Writing files so that only their owner reads them, and so that no crash leaves half of one.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

/// The suffix that a file has until it is whole.
pub const PARTIAL: &str = ".partial";

/// Gives the path of `file` with a suffix added to its name.
pub fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Follows any links in the path. Gives the path as it is if nothing is there yet.
pub fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// Creates a file that only its owner can read, since it may hold a token or live codes. It fails if the file exists.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}

/// Writes a file all at once. `fill` is given an empty private file, which gets its name only when it is on the disk.
pub fn write_whole<E: From<io::Error>>(path: &Path, fill: impl FnOnce(&Path) -> Result<(), E>) -> Result<(), E> {
    let path = std::path::absolute(real_path(path))?;
    let partial = beside(&path, PARTIAL);
    let _ = fs::remove_file(&partial);
    let file = create_private(&partial)?;
    let write = || {
        fill(&partial)?;
        file.sync_all()?;
        // The file is closed before it gets its name, since Linux runs no program that is open for writing.
        drop(file);
        fs::rename(&partial, &path)?;
        sync_folder_of(&path);
        Ok(())
    };
    let written = write();
    if written.is_err() {
        let _ = fs::remove_file(&partial);
    }
    written
}

pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    write_whole(path, |partial| fs::write(partial, text))
}

/// Syncs a file's folder, so that a rename outlasts a power cut. Errors are ignored, since not every system can do
/// this.
pub fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Sets a file's Unix permissions. On other systems it does nothing.
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    #[cfg(not(unix))]
    let _ = (path, mode);
    Ok(())
}
