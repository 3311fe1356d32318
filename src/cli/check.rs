//! `mastermind check` tries everything that the bot needs, without starting a session with Discord.

use std::io::{self, Write};
use std::process::ExitCode;

use jiff::{Timestamp, ZonedDateTime};

use super::{Error, block_on, samples};
use crate::config::{self, Settings, Token};
use crate::discord::{self, Inquiry};
use crate::ids::ChannelId;
use crate::store;

/// Runs every check, and goes on after a failure so that one run shows all that must be fixed.
pub fn run(settings: Result<Settings, config::Error>, post_in: Option<ChannelId>) -> Result<ExitCode, Error> {
    let mut report = Report { exit_code: 0 };
    let is_env_file_bad = settings.as_ref().is_err_and(config::Error::is_about_env_file);
    match settings {
        Ok(settings) => check_files(&mut report, &settings)?,
        Err(error) => {
            report.step("settings", Err(error.into()))?;
            line("skip", "database", "fix the settings first")?;
        }
    }
    match config::find_token() {
        Ok(token) => block_on(check_discord(&mut report, &token, post_in))??,
        // The token may well be in the part that could not be read.
        Err(_) if is_env_file_bad => line("skip", "token", "fix .env first")?,
        Err(error) => report.token_failed(error.into())?,
    }
    Ok(report.exit_code.into())
}

fn check_files(report: &mut Report, settings: &Settings) -> io::Result<()> {
    report.step("settings", Ok(summary(settings)))?;
    let path = &settings.database;
    let state = if path.exists() { "is sound" } else { "will be created" };
    let checked = store::check(path).map_err(Error::from);
    report.step("database", checked.map(|()| format!("{} {state}", path.display())))?;
    match next_daily(settings, Timestamp::now()) {
        Ok(when) => line("ok", "daily", &when),
        Err(error) => line("warn", "daily", &format!("cannot tell when the next one begins: {error}")),
    }
}

/// Says when the next daily begins. It gives the offset, because `TZ=UTC+8` means eight hours behind UTC, which few
/// hosts expect.
fn next_daily(settings: &Settings, now: Timestamp) -> Result<String, jiff::Error> {
    let zone = &settings.policy.time_zone;
    // A day that has begun keeps its end, even if the time zone has changed since.
    let begins = match store::end_of_stored_day(&settings.database, now) {
        Some(end) => ZonedDateTime::new(end, zone.clone()),
        None => ZonedDateTime::new(now, zone.clone()).tomorrow()?.start_of_day()?,
    };
    let minutes = begins.timestamp().duration_since(now).as_mins();
    Ok(format!(
        "the next one begins in {} h {} min, at {}, which is {}",
        minutes / 60,
        minutes % 60,
        begins.strftime("%H:%M in UTC%:z"),
        begins.timestamp().strftime("%H:%M UTC"),
    ))
}

async fn check_discord(report: &mut Report, token: &Token, post_in: Option<ChannelId>) -> Result<(), Error> {
    let inquiry = match Inquiry::new(token) {
        Ok(inquiry) => inquiry,
        Err(error) => return Ok(report.discord_not_reached(error)?),
    };
    let application = match inquiry.application().await {
        Ok(application) => application,
        Err(error @ discord::Error::TokenRefused) => return Ok(report.token_failed(error.into())?),
        Err(error) => return Ok(report.discord_not_reached(error)?),
    };
    line("ok", "token", "Discord accepts it")?;
    if application.reads_messages() {
        line("ok", "intent", "Message Content is on, so the bot can read typed commands")?;
    } else {
        line("warn", "intent", discord::INTENT_ADVICE)?;
    }
    if application.has_endpoint() {
        line("warn", "slash", discord::ENDPOINT_ADVICE)?;
    }
    if application.bot_require_code_grant == Some(true) {
        line("warn", "invite", discord::CODE_GRANT_ADVICE)?;
    }
    match application.bot_public {
        Some(true) => {
            line("ok", "public", "Public Bot is on, so anyone with the link can add the bot. The switch is under Bot")?
        }
        Some(false) => line(
            "warn",
            "public",
            "Public Bot is off, so only you can add the bot, and your friends cannot. The switch is under Bot",
        )?,
        None => {}
    }
    if !application.allows_user_installs() {
        line("warn", "accounts", discord::USER_INSTALL_ADVICE)?;
    }
    let greeted = inquiry.open_gateway().await.map_err(Error::from);
    report.step("gateway", greeted.map(|left| format!("it answers, and allows {left} more connections today")))?;
    if let Some(channel) = post_in {
        for (kind, result) in inquiry.post_samples(channel, &samples::make()?).await {
            report.step(kind, result.map_err(Error::NeedsHost))?;
        }
    }
    if let Some(link) = application.account_link() {
        writeln!(io::stdout(), "\nTo play in group DMs and in any server, add it to your account:\n{link}")?;
    }
    Ok(writeln!(io::stdout(), "\nInvite the bot with this link:\n{}", application.invite_link())?)
}

fn summary(Settings { policy, .. }: &Settings) -> String {
    format!(
        "prefix {}, default mode {}, idle after {} min, daily mode {}, time zone {}, language {}",
        policy.prefix,
        policy.default_mode.name(),
        policy.idle.as_mins(),
        policy.daily_mode.name(),
        policy.time_zone.iana_name().unwrap_or("as in TZ"),
        policy.language.tag(),
    )
}

struct Report {
    exit_code: u8,
}

impl Report {
    fn token_failed(&mut self, error: Error) -> io::Result<()> {
        self.step("token", Err(error))?;
        line("skip", "portal", "the bot's switches in Discord's developer portal cannot be read without a token")
    }

    fn discord_not_reached(&mut self, error: discord::Error) -> io::Result<()> {
        let cause = if matches!(error, discord::Error::WrongClock(_)) { "clock" } else { "network" };
        self.step(cause, Err(error.into()))?;
        line("skip", "token", "it may well be right, but it cannot be tried until Discord is reached")
    }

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
    // Further lines of the detail are indented to stand under its first.
    let indent = " ".repeat(16);
    let detail = detail.replace('\n', &format!("\n{indent}"));
    writeln!(io::stdout(), "{verdict:<5} {what:<9} {detail}")
}
