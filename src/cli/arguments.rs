//! The command line.

use std::path::PathBuf;

use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use strum::EnumMessage;

use crate::config::SettingKey;
use crate::game::{Difficulty, Mode};
use crate::ids::ChannelId;
use crate::typed::{mode_named, nearest};
use crate::vocabulary::{self, Options, Request, Verb};

const SETTINGS: &str = "Settings (these override MASTERMIND_* variables and the settings file)";

/// A Discord bot that plays Mastermind.
///
/// With no command it runs the bot, with DISCORD_TOKEN from the environment or a .env file.
#[derive(Parser)]
#[command(version)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The settings file [default: config/mastermind.toml, if it exists]
    #[arg(long, global = true, value_name = "PATH", help_heading = SETTINGS)]
    pub config: Option<PathBuf>,
    /// The settings that were given as flags, unchecked.
    #[arg(skip)]
    pub settings: Vec<(SettingKey, String)>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play one game in the terminal
    Play(PlayOptions),
    /// Try every chat command in the terminal, with no token
    Chat,
    /// Ask for the bot's token, set up its profile and print the invite link
    Setup,
    /// Keep the bot running with systemd, and start it at boot
    Service {
        #[command(subcommand)]
        action: ServiceAction,
    },
    /// Test the settings, the database, the token and the connection to Discord, and print the invite link
    Check {
        /// Also post one message of each kind in this channel, and delete them again
        #[arg(long, value_name = "CHANNEL_ID", value_parser = channel)]
        post: Option<ChannelId>,
    },
    /// Say whether the bot on this database is running and connected. It exits with 0 only if so
    Status,
    /// Copy the database, even while the bot runs
    Backup {
        /// A file that does not exist yet [default: a new one in the folder of backups]
        path: Option<PathBuf>,
    },
    /// Put a backup in the database's place, and keep the old one aside. Stop the bot first
    Restore {
        /// A copy that `backup` made. Leave it out to see the backups
        path: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, Subcommand)]
pub enum ServiceAction {
    /// Start the service with the token, the settings and the database in use here. Run it again to upgrade
    Install,
    /// Stop and remove the service, and keep its data
    Uninstall,
    /// Only write the unit, to standard output
    Print,
}

#[derive(Args)]
pub struct PlayOptions {
    /// classic, bulls, codebreaker, colors or super
    #[arg(value_parser = mode)]
    mode: Option<Mode>,
    /// Set the code yourself, for someone else to crack
    #[arg(short, long)]
    code: Option<String>,
    /// How many guesses are allowed, 1 to 99
    #[arg(short = 't', long, value_name = "N")]
    attempts: Option<usize>,
    /// How long the code is, 3 to 6
    #[arg(short, long, value_name = "N")]
    length: Option<usize>,
    /// How many digits (2 to 10) or colours (2 to 8) there are to choose from
    #[arg(short, long, value_name = "N", visible_aliases = ["colors", "colours"])]
    symbols: Option<usize>,
    /// The code may repeat a digit or colour
    #[arg(long, conflicts_with = "no_repeats")]
    repeats: bool,
    /// The code may not repeat a digit or colour
    #[arg(long)]
    no_repeats: bool,
    /// A guess must fit every clue so far
    #[arg(long)]
    hard: bool,
    /// Solve a puzzle instead. With --hard, it is a hard one
    #[arg(long, conflicts_with_all = ["code", "attempts", "length", "symbols", "repeats", "no_repeats"])]
    puzzle: bool,
}

impl PlayOptions {
    pub fn request(&self) -> Request {
        if self.puzzle {
            let difficulty = Some(if self.hard { Difficulty::Hard } else { Difficulty::Easy });
            return Request::Command(Verb::Puzzle, vocabulary::Arguments { difficulty, ..self.options().into() });
        }
        let code = self.code.as_deref().map(Into::into);
        Request::Command(Verb::Start, vocabulary::Arguments { code, ..self.options().into() })
    }

    fn options(&self) -> Options {
        let Self { mode, attempts, length, symbols, repeats, no_repeats, hard, .. } = *self;
        Options {
            mode,
            attempts,
            length,
            symbols,
            repeats: (repeats || no_repeats).then_some(repeats),
            hard: Some(hard),
        }
    }
}

fn mode(name: &str) -> Result<Mode, String> {
    mode_named(name).ok_or_else(|| match nearest(&name.to_lowercase(), &Mode::ALL, Mode::name) {
        Some(mode) => format!("did you mean {}?", mode.name()),
        None => format!("the modes are {}", Mode::ALL.map(Mode::name).join(", ")),
    })
}

/// Reads a channel's id from whatever Discord lets a host copy: the id itself, a mention or a link.
fn channel(copied: &str) -> Result<ChannelId, &'static str> {
    let copied = copied.trim().trim_start_matches("<#").trim_end_matches(['>', '/']);
    let id = match copied.split_once("/channels/") {
        // A link names the server first, and then the channel.
        Some((_, ids)) => ids.split('/').nth(1),
        None => Some(copied),
    };
    let id = id.and_then(|id| id.parse().ok()).filter(|&id| id != 0);
    id.map(ChannelId).ok_or("use the channel's id or link. In Discord, right-click the channel and choose Copy Link")
}

impl CommandLine {
    /// Reads this process's arguments. If they are wrong, it prints why and exits.
    pub fn read() -> Self {
        let flag = |key: SettingKey| {
            let flag = Arg::new(key.name()).long(key.flag()).global(true).help_heading(SETTINGS);
            flag.value_name(key.get_message()).help(key.get_documentation())
        };
        let given = Self::command().args(SettingKey::all().map(flag)).get_matches();
        let setting = |key: SettingKey| Some((key, given.get_one::<String>(key.name())?.clone()));
        let arguments = Self::from_arg_matches(&given).unwrap_or_else(|error| error.exit());
        Self { settings: SettingKey::all().filter_map(setting).collect(), ..arguments }
    }

    pub fn names_database(&self) -> bool {
        self.settings.iter().any(|&(key, _)| key == SettingKey::Database)
    }
}
