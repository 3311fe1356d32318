//! The program: arguments, wiring, signals and exit codes.

mod arguments;
mod backups;
mod check;
mod data;
mod dialogue;
mod logging;
mod profile;
mod samples;
mod serve;
mod service;
mod setup;
mod status;

use std::io::{self, BufReader, IsTerminal, Write};
use std::process::ExitCode;

use self::arguments::{Command, CommandLine};
use crate::app::App;
use crate::config::{self, Settings};
use crate::discord;
use crate::store::{self, Store};
use crate::terminal::{self, Console};

const FAILED: u8 = 1;
const USAGE: u8 = 2;
/// This is `EX_CONFIG` of `sysexits.h`. It says that starting again will not help until the host has fixed something.
const NEEDS_HOST: u8 = 78;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Config(#[from] config::Error),
    #[error(transparent)]
    DatabaseFile(#[from] store::FileError),
    #[error("cannot read the database: {0}")]
    Database(#[from] store::Error),
    #[error(transparent)]
    Discord(#[from] discord::Error),
    #[error("{0}")]
    NeedsHost(String),
    #[error("{0}")]
    MayPass(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    fn exit_code(&self) -> u8 {
        match self {
            Self::Usage(_) => USAGE,
            Self::DatabaseFile(error) if error.is_locked() => FAILED,
            Self::Discord(
                discord::Error::Unreachable(_) | discord::Error::WrongClock(_) | discord::Error::AppStopped,
            )
            | Self::Database(_)
            | Self::MayPass(_)
            | Self::Io(_) => FAILED,
            Self::Config(_) | Self::DatabaseFile(_) | Self::Discord(_) | Self::NeedsHost(_) => NEEDS_HOST,
        }
    }
}

/// Runs the `mastermind` program with the arguments and environment of this process.
pub fn run() -> ExitCode {
    match execute(&CommandLine::read()) {
        Ok(code) => code,
        // A closed pipe means that the reader, such as `head`, has seen enough.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "mastermind: {error}");
            error.exit_code().into()
        }
    }
}

fn execute(arguments: &CommandLine) -> Result<ExitCode, Error> {
    let settings =
        config::load_env_file().and_then(|()| Settings::load(arguments.config.as_deref(), &arguments.settings));
    let settings = match arguments.command {
        Some(Command::Check { .. } | Command::Status | Command::Backup { .. } | Command::Restore { .. }) => {
            settings.and_then(|settings| data::settings_in_use(settings, arguments))
        }
        _ => settings,
    };
    logging::start();
    match &arguments.command {
        None => serve::run(settings?)?,
        Some(Command::Setup) => setup::run(settings)?,
        Some(Command::Service { action }) => service::run(*action, settings, arguments)?,
        Some(Command::Check { post }) => return check::run(settings, *post),
        Some(Command::Status) => return status::run(&settings?),
        Some(Command::Backup { path }) => backups::back_up(&settings?, path.as_deref())?,
        Some(Command::Restore { path: None }) => backups::list(&settings?)?,
        Some(Command::Restore { path: Some(path) }) => backups::restore(&settings?, path, arguments.names_database())?,
        Some(Command::Chat) => {
            let settings = settings?;
            // `chat` opens a database only if `--database` names it, so that trying things never touches the bot's
            // games.
            let store = if arguments.names_database() { Store::open(&settings.database)? } else { Store::in_memory()? };
            terminal::chat(&mut console(), &mut app(store, &settings)?)?;
        }
        Some(Command::Play(game)) => {
            let start = game.request();
            terminal::play(&mut console(), &mut app(Store::in_memory()?, &settings?)?, start)?.map_err(Error::Usage)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

fn app(store: Store, settings: &Settings) -> Result<App, Error> {
    Ok(App::new(store, settings.policy.clone(), rand::make_rng())?)
}

fn console() -> Console<impl Write> {
    let mut console = Console::new(BufReader::new(io::stdin()), io::stdout().lock());
    console.has_colour = wants_colour();
    console.is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    console
}

fn wants_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}

/// Runs async work on this thread. One thread is enough, since the games, the database and the solver run on others.
fn block_on<T>(work: impl Future<Output = T>) -> io::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // Do not wait for a solver's search that is still running, since nobody is left to take its answer.
    runtime.shutdown_background();
    Ok(result)
}
