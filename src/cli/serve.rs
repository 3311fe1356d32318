//! Running the bot.

use std::io;
use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use super::setup::{self, Runner};
use super::{Error, app, block_on, dialogue, service, status};
use crate::config::{self, Settings};
use crate::discord::{self, Backoff, describe_wait};
use crate::store::{self, Store};

pub fn run(mut settings: Settings) -> Result<(), Error> {
    let token = match config::find_token() {
        Err(missing) if dialogue::is_at_terminal() => match setup::offer(missing, &mut settings)? {
            Runner::ThisProcess(token) => token,
            Runner::Service => return Ok(()),
        },
        token => token?,
    };
    service::refuse_second_copy(&token, &settings.database)?;
    block_on(async {
        let mut stop = pin!(stop_signal()?);
        let store = tokio::select! {
            store = open_when_possible(&settings.database) => store?,
            () = &mut stop => return Ok(()),
        };
        let status = status::keep_file_current(&settings.database);
        Ok(discord::run(token, app(store, &settings)?, status, stop).await?)
    })?
}

/// Opens the database, and waits for as long as it is locked or the disk is full. Such faults may pass, whereas exiting
/// would make systemd give up.
async fn open_when_possible(database: &Path) -> Result<Store, store::FileError> {
    let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(60));
    loop {
        match Store::open(database) {
            Err(error) if error.may_pass() => {
                let wait = backoff.wait();
                tracing::warn!("{error} Waiting {}", describe_wait(wait));
                tokio::time::sleep(wait).await;
            }
            opened => return opened,
        }
    }
}

/// Waits for SIGINT or SIGTERM. The handlers are set before the first poll, so that no early signal kills the process.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
