//! `mastermind check`: tries all that the bot needs, without connecting to the gateway.

use std::io::{self, Write};
use std::process::ExitCode;

use super::{Error, block_on};
use crate::config::{self, Settings, Token};
use crate::{discord, store};

/// Goes on after a failure, so that one run shows every fix.
pub fn run(settings: Result<Settings, config::Error>) -> Result<ExitCode, Error> {
    let mut report = Report { exit_code: 0 };
    match settings {
        Ok(settings) => {
            report.step("settings", Ok(summary(&settings)))?;
            let path = &settings.database;
            let state = if path.exists() { "is sound" } else { "will be created" };
            report.step(
                "database",
                store::check(path).map(|()| format!("{} {state}", path.display())).map_err(Error::from),
            )?;
        }
        Err(error) => {
            report.step("settings", Err(error.into()))?;
            line("skip", "database", "fix the settings first")?;
        }
    }
    match application() {
        Ok(application) => {
            line("ok", "token", "Discord accepts it")?;
            if application.reads_messages() {
                line("ok", "intent", "Message Content is on")?;
            } else {
                line("warn", "intent", discord::INTENT_ADVICE)?;
            }
            if application.has_endpoint() {
                line("warn", "slash", discord::ENDPOINT_ADVICE)?;
            }
            writeln!(io::stdout(), "\nInvite the bot with this link:\n{}", application.invite_link())?;
        }
        Err(error) => {
            report.step("token", Err(error))?;
            line("skip", "intent", "this needs a token that works")?;
        }
    }
    Ok(report.exit_code.into())
}

fn application() -> Result<discord::Application, Error> {
    Ok(block_on(discord::look_up(&Token::from_env()?))??)
}

fn summary(Settings { policy, .. }: &Settings) -> String {
    format!(
        "prefix {}, default mode {}, idle after {} min, daily mode {}, time zone {}, language {}",
        policy.prefix,
        policy.default_mode.name(),
        policy.idle.as_mins(),
        policy.daily_mode.name(),
        policy.time_zone.iana_name().unwrap_or("UTC"),
        policy.language.tag(),
    )
}

struct Report {
    exit_code: u8,
}

impl Report {
    fn step(&mut self, what: &str, result: Result<String, Error>) -> io::Result<()> {
        match result {
            Ok(detail) => line("ok", what, &detail),
            Err(error) => {
                self.exit_code = self.exit_code.max(error.exit_code());
                line("FAIL", what, &error.to_string())
            }
        }
    }
}

fn line(verdict: &str, what: &str, detail: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{verdict:<5} {what:<9} {}", detail.replace('\n', &format!("\n{:16}", "")))
}
