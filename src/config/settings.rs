//! Settings: the defaults, then the file, then variables, then flags.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use jiff::SignedDuration;
use jiff::tz::TimeZone;
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use super::Error;
use super::saved_text::{self, unquoted, without_comment};
use crate::engine::Policy;
use crate::game::Mode;
use crate::language::Language;
use crate::preferences::{LONGEST_PREFIX, is_valid_prefix};
use crate::typed::{language_named, mode_named, nearest};

const DEFAULT_FILE: &str = "config/mastermind.toml";
/// The longest idle time is a week.
const IDLE_MINUTES: RangeInclusive<i64> = 1..=10_080;
const MOST_BACKUPS: usize = 365;
const ZONE_ADVICE: &str = "use an IANA name, such as \"UTC\", \"Europe/Paris\" or \"America/New_York\".";

#[derive(Clone)]
pub struct Settings {
    pub database: PathBuf,
    pub policy: Policy,
    /// Each value that was given, as it was written.
    given: HashMap<SettingKey, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { database: "mastermind.db".into(), policy: Policy::default(), given: HashMap::new() }
    }
}

/// The settings. Each one is a key of the file, a variable and a flag. A case's doc comment is shown as its flag's
/// help, and its `message` is shown as the name of the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum SettingKey {
    /// Where games are kept [default: mastermind.db; chat keeps nothing without this flag]
    #[strum(message = "PATH")]
    Database,
    /// What chat commands begin with [default: !]
    #[strum(message = "PREFIX")]
    Prefix,
    /// The mode when none is named [default: classic]
    #[strum(message = "MODE")]
    DefaultMode,
    /// When anyone may stop or replace a game [default: 10]
    #[strum(message = "N")]
    IdleMinutes,
    /// The mode of the daily code [default: classic]
    #[strum(message = "MODE")]
    DailyMode,
    /// Whose midnight brings the next daily, as an IANA name [default: TZ, or else UTC]
    #[strum(message = "ZONE")]
    TimeZone,
    /// The language wherever none has been chosen: en, de, es, fr or pt-BR [default: en]
    #[strum(message = "LANG")]
    Language,
    /// How many daily backups to keep, or 0 for none [default: 7]
    #[strum(message = "N")]
    Backups,
}

impl SettingKey {
    pub(super) const VARIABLE_PREFIX: &str = "MASTERMIND_";

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn variable(self) -> String {
        format!("{}{}", Self::VARIABLE_PREFIX, self.name().to_uppercase())
    }

    /// Gives the flag's name without its leading dashes.
    pub fn flag(self) -> String {
        self.name().replace('_', "-")
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// Finds the key with this name. The error tells the host what to write, and names keys as `spelling` writes them.
    pub(super) fn named(name: &str, spelling: impl Fn(Self) -> String) -> Result<Self, String> {
        name.parse().map_err(|_| {
            if name.contains("token") {
                return "The token goes in .env, as DISCORD_TOKEN=...".into();
            }
            let all = Vec::from_iter(Self::all().map(&spelling)).join(", ");
            match nearest(name, Self::VARIANTS, Self::name) {
                Some(meant) => format!("Did you mean {}? The settings are {all}.", spelling(meant)),
                None => format!("The settings are {all}."),
            }
        })
    }
}

impl Settings {
    /// Reads the settings from all their sources. `file` is the one named by `--config`. Without it, the usual file is
    /// read if it exists.
    pub fn load(file: Option<&Path>, flags: &[(SettingKey, String)]) -> Result<Self, Error> {
        let mut settings = Self::default();
        let path = file.unwrap_or(Path::new(DEFAULT_FILE));
        match saved_text::read(path)? {
            Some(text) => settings.apply_file(path, &text)?,
            None if file.is_some() => {
                return Err(Error::new(path.display(), "there is no such file. Check the path after --config."));
            }
            None => {}
        }
        settings.with_variables_and(flags)
    }

    pub fn without_file(flags: &[(SettingKey, String)]) -> Result<Self, Error> {
        Self::default().with_variables_and(flags)
    }

    fn with_variables_and(mut self, flags: &[(SettingKey, String)]) -> Result<Self, Error> {
        refuse_misspelt_variables()?;
        for key in SettingKey::all() {
            let value = std::env::var_os(key.variable()).unwrap_or_default();
            if !value.is_empty() {
                let place = format!("{} (in .env or the environment)", key.variable());
                self.set(key, unquoted(&value.to_string_lossy())).map_err(|fix| Error::new(place, fix))?;
            }
        }
        for (key, value) in flags {
            self.set(*key, value).map_err(|fix| Error::new(format!("--{}", key.flag()), fix))?;
        }
        if self.given(SettingKey::TimeZone).is_none()
            && let Some(zone) = zone_in_tz()?
        {
            self.policy.time_zone = zone;
        }
        Ok(self)
    }

    /// Gives the value that the host wrote for this setting, or `None` if they gave none.
    pub fn given(&self, key: SettingKey) -> Option<&str> {
        self.given.get(&key).map(String::as_str)
    }

    fn apply_file(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        let text = text.lines().map(without_code_fence).map(with_straight_quotes).collect::<Vec<_>>().join("\n");
        let table = text.parse::<toml::Table>().map_err(|error| syntax_error(path, &text, &error))?;
        for (name, value) in table {
            let start_of_name: String = name.chars().take(24).collect();
            let place = format!("{}, key `{}`", path.display(), start_of_name.escape_debug());
            let key = SettingKey::named(&name, |key| format!("`{}`", key.name()))
                .map_err(|fix| Error::new(&place, format!("this is not a setting. {fix}")))?;
            let value = match value {
                toml::Value::String(text) => text,
                toml::Value::Integer(number) if matches!(key, SettingKey::IdleMinutes | SettingKey::Backups) => {
                    number.to_string()
                }
                // A value of any other type is refused by `set`, whose error says what this key takes.
                _ => String::new(),
            };
            self.set(key, &value).map_err(|fix| Error::new(place, fix))?;
        }
        Ok(())
    }

    /// Checks a value and applies it. The error tells the host what to write instead.
    pub fn set(&mut self, key: SettingKey, value: &str) -> Result<(), String> {
        let value = match key {
            SettingKey::Prefix | SettingKey::Database => value.trim(),
            // A name or a number that was copied from the end of a sentence has its full stop.
            _ => value.trim().trim_end_matches('.'),
        };
        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err("this value is not valid text. Save the file as UTF-8.".into());
        }
        let mode = || mode_named(value).ok_or_else(|| format!("use one of {}.", Mode::ALL.map(Mode::name).join(", ")));
        match key {
            SettingKey::Prefix if is_valid_prefix(value) => self.policy.prefix = value.into(),
            SettingKey::Prefix => {
                return Err(format!(
                    "use 1 to {LONGEST_PREFIX} characters, such as \"!\", with no space and none of ` | / < @"
                ));
            }
            SettingKey::Language => {
                let tags: Vec<_> = Language::all().map(Language::tag).collect();
                self.policy.language =
                    language_named(value).ok_or_else(|| format!("use one of {}.", tags.join(", ")))?;
            }
            SettingKey::DefaultMode => self.policy.default_mode = mode()?,
            SettingKey::DailyMode => self.policy.daily_mode = mode()?,
            SettingKey::IdleMinutes => {
                let minutes = value.parse().ok().filter(|minutes| IDLE_MINUTES.contains(minutes));
                let fix = || {
                    format!("use a whole number of minutes from {} to {}.", IDLE_MINUTES.start(), IDLE_MINUTES.end())
                };
                self.policy.idle = SignedDuration::from_mins(minutes.ok_or_else(fix)?);
            }
            SettingKey::Backups => {
                let fix = || format!("use how many daily backups to keep, up to {MOST_BACKUPS}, or 0 for none.");
                self.policy.backups = value.parse().ok().filter(|&days| days <= MOST_BACKUPS).ok_or_else(fix)?;
            }
            SettingKey::Database if value.is_empty() || value.contains(char::is_control) => {
                return Err("use the path of a file, such as \"mastermind.db\". \
                    Put a path with backslashes in 'single quotes'."
                    .into());
            }
            SettingKey::Database => self.database = value.into(),
            SettingKey::TimeZone => {
                let zone = TimeZone::get(value).ok().filter(|zone| !zone.is_unknown());
                self.policy.time_zone = zone.ok_or(ZONE_ADVICE)?;
            }
        }
        self.given.insert(key, value.into());
        Ok(())
    }
}

/// Gives the zone that `TZ` names, if it is set. The machine's own zone is never taken unasked, since the daily would
/// then move whenever the bot moves to another machine.
fn zone_in_tz() -> Result<Option<TimeZone>, Error> {
    if std::env::var_os("TZ").is_none_or(|zone| zone.is_empty()) {
        return Ok(None);
    }
    match TimeZone::try_system() {
        Ok(zone) if !zone.is_unknown() => Ok(Some(zone)),
        _ => Err(Error::new(
            "TZ (in .env or the environment)",
            format!("this decides when the daily begins, and is not a time zone: {ZONE_ADVICE}"),
        )),
    }
}

/// Settings that were copied from a chat or a guide may still have Markdown's fence round them.
fn without_code_fence(line: &str) -> &str {
    if line.trim_start().starts_with("```") { "" } else { line }
}

/// Straightens the curly quotes that word processors put around a value. Curly quotes inside straight ones are kept.
fn with_straight_quotes(line: &str) -> String {
    let value = line.split_once('=').map_or("", |(_, value)| without_comment(value).trim());
    if ['"', '\''].into_iter().any(|quote| value.starts_with(quote) && value[1..].contains(quote)) {
        return line.into();
    }
    line.replace(['“', '”'], "\"").replace(['‘', '’'], "'")
}

/// Refuses a variable whose name is nearly that of a setting. Other unknown names are allowed, because container
/// platforms add variables of their own that begin with a service's name.
fn refuse_misspelt_variables() -> Result<(), Error> {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    for name in names.filter(|name| name.starts_with(SettingKey::VARIABLE_PREFIX)) {
        let is_near = |known: &String| matches!(strsim::damerau_levenshtein(&name, known), 1 | 2);
        if let Some(meant) = SettingKey::all().map(SettingKey::variable).find(is_near) {
            return Err(Error::new(name, format!("this is not a setting. Did you mean {meant}?")));
        }
    }
    Ok(())
}

/// Describes a syntax error without quoting the line, which may hold a token. The toml crate's own report quotes it.
fn syntax_error(path: &Path, text: &str, error: &toml::de::Error) -> Error {
    let at = error.span().map_or(0, |span| span.start);
    let index = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    let line = text.lines().nth(index).unwrap_or_default().trim_start();
    let key = SettingKey::all().find(|key| line.starts_with(key.name())).map(|key| format!(", key `{}`", key.name()));
    Error::new(
        format!("{}, line {}{}", path.display(), index + 1, key.unwrap_or_default()),
        format!(
            "{}. Write each setting once, as key = \"value\", and a path with backslashes in 'single quotes'.",
            error.message()
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Settings, String> {
        let mut settings = Settings::default();
        settings.apply_file(Path::new("my.toml"), text).map(|()| settings).map_err(|error| error.to_string())
    }

    #[test]
    fn the_shipped_file_shows_every_default() {
        let text = &include_str!("../../config/mastermind.toml").replace("# time_zone =", "time_zone =");
        assert_eq!(text.parse::<toml::Table>().unwrap().len(), SettingKey::VARIANTS.len());
        let [shipped, usual] = [read(text).unwrap(), Settings::default()];
        assert_eq!((shipped.database, shipped.policy), (usual.database, usual.policy));
    }

    #[test]
    fn values_are_taken_as_people_write_them() {
        let settings =
            read("prefix = “?”\ndefault_mode = \" Ｃolours \"\nidle_minutes = '5'\ntime_zone = \"europe/paris\"")
                .unwrap();
        assert_eq!((settings.policy.prefix.as_str(), settings.policy.default_mode), ("?", Mode::Colors));
        assert_eq!((settings.policy.idle.as_mins(), settings.policy.time_zone.iana_name()), (5, Some("Europe/Paris")));
        assert_eq!(read("database = \"ann’s.db\" # “ours”").unwrap().database, Path::new("ann’s.db"));
        let pasted = read("```toml\nprefix = \".\"\ndefault_mode = \"bulls.\"\n```").unwrap().policy;
        assert_eq!((pasted.prefix.as_str(), pasted.default_mode), (".", Mode::Bulls));
    }

    #[test]
    fn an_error_names_the_file_the_key_and_the_fix() {
        for (text, key, fix) in [
            ("prefx = \"?\"", "`prefx`", "Did you mean `prefix`?"),
            ("prefix = \"a b\"", "`prefix`", "no space"),
            ("prefix = 1", "`prefix`", "such as \"!\""),
            ("daily_mode = \"chess\"", "`daily_mode`", "classic, bulls"),
            ("default_mode = bulls", "line 1, key `default_mode`", "key = \"value\""),
            ("idle_minutes = 0", "`idle_minutes`", "1 to 10080"),
            ("idle_minutes = 10081", "`idle_minutes`", "1 to 10080"),
            ("language = \"klingon\"", "`language`", "en, de, es"),
            ("time_zone = \"Paris\"", "`time_zone`", "IANA"),
            ("database = \"C:\\new\\bot.db\"", "`database`", "single quotes"),
            ("token = \"s3cr3t\"", "`token`", ".env"),
            ("\ntoken = s3cr3t", "line 2", "key = \"value\""),
        ] {
            let error = read(text).err().unwrap();
            assert!(error.starts_with("my.toml, ") && error.contains(key) && error.contains(fix), "{error}");
            assert!(!error.contains("s3cr3t"), "{error}");
        }
    }
}
