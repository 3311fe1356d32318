//! `mastermind status`, and the file through which the running bot tells it how things stand.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Error, backups};
use crate::config::Settings;
use crate::discord::Status;
use crate::{files, store};

/// The file is written this often while nothing changes. A bot that has missed three writes is taken to hang.
const WRITE_EVERY: Duration = Duration::from_secs(20);
const STALE_AFTER: Duration = WRITE_EVERY.saturating_mul(3);

/// The contents of the status file. Its times are seconds since 1970.
#[derive(Serialize, Deserialize)]
struct SavedStatus {
    written_at: i64,
    running_since: i64,
    connected_since: Option<i64>,
    servers: usize,
    backlog: usize,
}

/// Writes each status that is sent to the returned channel. A thread of its own does it, so a slow disk delays no move.
pub fn keep_file_current(database: &Path) -> mpsc::Sender<Status> {
    let file = store::status_file(database);
    let started = Instant::now();
    let (sender, reports) = mpsc::channel();
    let _ = sender.send(Status::default());
    thread::spawn(move || {
        let mut written: Option<(Status, Timestamp)> = None;
        for status in reports {
            // The interval goes by the wall clock, so that the file is put right at once when that clock jumps.
            let now = Timestamp::now();
            let is_due = match written {
                Some((old, at)) => old != status || now.duration_since(at).unsigned_abs() >= WRITE_EVERY,
                None => true,
            };
            if is_due {
                written = Some((status, now));
                if let Err(error) = write(&file, started, status, now) {
                    tracing::debug!("could not write {}: {error}", file.display());
                }
            }
        }
    });
    sender
}

fn write(file: &Path, started: Instant, status: Status, now: Timestamp) -> io::Result<()> {
    let wall = |instant: Instant| (now.as_millisecond() - instant.elapsed().as_millis() as i64) / 1000;
    let Status { connected_since, servers, backlog } = status;
    let saved = SavedStatus {
        written_at: now.as_second(),
        running_since: wall(started),
        connected_since: connected_since.map(wall),
        servers,
        backlog,
    };
    // The file is of no use after a power cut, so it is not worth the syncs of `files::write_whole`.
    let partial = files::beside(file, files::PARTIAL);
    fs::write(&partial, serde_json::to_vec(&saved)?)?;
    fs::rename(partial, file)
}

fn saved(database: &Path) -> Option<SavedStatus> {
    serde_json::from_slice(&fs::read(store::status_file(database)).ok()?).ok()
}

/// Whether a bot that started at or after `since` has connected.
pub fn has_connected(database: &Path, since: Timestamp) -> bool {
    saved(database).is_some_and(|saved| saved.running_since >= since.as_second() && saved.connected_since.is_some())
}

pub fn run(settings: &Settings) -> Result<ExitCode, Error> {
    let database = &settings.database;
    let now = Timestamp::now().to_zoned_datetime(settings.policy.time_zone.clone());
    let midnight = now.start_of_day().map_or(now.timestamp(), |midnight| midnight.timestamp());
    let games = store::games_if_in_use(database, midnight)?;
    let time = |seconds| {
        let time = Timestamp::from_second(seconds).unwrap_or_default().to_zoned_datetime(now.time_zone().clone());
        time.strftime("%F %T %Z").to_string()
    };
    let (is_connected, report) = match (games, saved(database)) {
        (None, _) => (false, format!("Not running on {}.", database.display())),
        (Some(_), None) => {
            (false, format!("{} is in use, but not by a bot that has finished starting.", database.display()))
        }
        (Some(games), Some(SavedStatus { written_at, running_since, connected_since, servers, backlog })) => {
            let is_stale = now.timestamp().as_second().abs_diff(written_at) > STALE_AFTER.as_secs();
            let connection = match connected_since {
                Some(_) if is_stale => format!("Not responding since {}. Its log may say why.", time(written_at)),
                Some(since) => format!("Connected to Discord since {}.", time(since)),
                None => "Not connected to Discord. Its log says why.".into(),
            };
            let running = format!("Running on {} since {}.", database.display(), time(running_since));
            let figures = format!("Servers: {servers}\nGames today: {games}\nBacklog: {backlog}");
            (connected_since.is_some() && !is_stale, format!("{running}\n{connection}\n{figures}"))
        }
    };
    let last_backup = match store::backups(database).first() {
        Some(backup) => backups::age(backup.made_at),
        None if settings.policy.backups == 0 => "none, and daily backups are off".into(),
        None => "none yet".into(),
    };
    // The exit code is the answer, even if nobody reads the words.
    let _ = writeln!(io::stdout(), "{report}\nLast backup: {last_backup}");
    Ok(if is_connected { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
