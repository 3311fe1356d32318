//! Controlling the clocks and the disk of the bot's process, through a library that Linux loads into it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::World;

static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    // The library is built in a folder of its own and then moved, since another run of the tests may be loading it.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (built, library) =
        (folder.path().join("built.so"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("preloaded.so"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand_in/preloaded/lib.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc.args(["--edition=2024", "--crate-type=cdylib", source, "-o"]).arg(&built).status().unwrap().success()
    );
    fs::rename(built, &library).unwrap();
    library
});

impl World {
    /// The bot, with clocks that obey the methods below on Linux, and a disk that obeys `preloaded/disk.rs`.
    pub fn preloaded_command(&self) -> Command {
        let mut command = self.command();
        if cfg!(target_os = "linux") {
            command.env("LD_PRELOAD", &*LIBRARY);
        }
        command
    }

    /// Puts the machine's clock so many hours from the true time.
    pub fn shift_clock(&self, hours: i64) {
        self.write_seconds("clock-shift", hours * 3600);
    }

    /// Moves the clocks of the bot and of Discord this many seconds past the true time. Timers that are then due go off
    /// within a second.
    pub fn skip_time(&self, seconds: i64) {
        self.with(|state| state.time_ahead = jiff::SignedDuration::from_secs(seconds));
        self.write_seconds("clock-skip", seconds);
    }

    fn write_seconds(&self, file: &str, seconds: i64) {
        fs::write(self.path("clock.new"), seconds.to_string()).unwrap();
        fs::rename(self.path("clock.new"), self.path(file)).unwrap();
    }
}
