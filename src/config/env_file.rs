//! The `.env` file.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;

use super::saved_text::{self, unquoted, without_comment};
use super::variables::{self, TOKEN, assignment};
use super::{Error, SettingKey, Token};
use crate::files;

pub const NAME: &str = ".env";

/// Adds the bot's variables in the working folder's `.env` to those of the process, which win unless they are empty.
/// Call it before any thread starts. A bad line is an error, and the good ones are added all the same.
pub fn load_env_file() -> Result<(), Error> {
    let text = saved()?.unwrap_or_default();
    let mut variables = obeyed_variables(&text);
    for (name, value) in env::vars_os() {
        if let (Some(name), Some(value)) = (name.to_str(), value.to_str())
            && variables::is_obeyed(name)
        {
            let value = without_docker_leftovers(name, value);
            // Compose passes an empty variable for one that is not set.
            if !value.is_empty() || !variables.contains_key(name) {
                variables.insert(name.into(), value.into());
            }
        }
    }
    set_variables(&variables)?;
    for (number, line) in (1..).zip(text.lines()) {
        check_line(line).map_err(|problem| Error::new(format!("{NAME}, line {number}"), problem))?;
    }
    Ok(())
}

/// Reads `.env`, or gives `None` if there is no such file. A folder of that name is usually a Python environment.
fn saved() -> Result<Option<String>, Error> {
    if Path::new(NAME).is_dir() { Ok(None) } else { saved_text::read(Path::new(NAME)) }
}

/// Reads the variables that the bot obeys from the text. As in a shell, the last line for a name wins.
pub(super) fn obeyed_variables(text: &str) -> BTreeMap<String, String> {
    text.lines().filter_map(assignment).map(|(name, value)| (name, value.into())).collect()
}

/// Strips a value's comment and quotes, which Docker's `--env-file` and systemd can pass on as part of the value.
fn without_docker_leftovers<'a>(name: &str, value: &'a str) -> &'a str {
    let is_real_name = name == SettingKey::Database.variable() && Path::new(unquoted(value)).exists();
    unquoted(if is_real_name { value } else { without_comment(value) })
}

fn check_line(line: &str) -> Result<(), String> {
    match assignment(line) {
        Some((name, _)) => match name.strip_prefix(SettingKey::VARIABLE_PREFIX) {
            Some(key) => match SettingKey::named(&key.to_lowercase(), SettingKey::variable) {
                Ok(_) => Ok(()),
                Err(fix) => Err(format!("{name} is not a setting. {fix}")),
            },
            None => Ok(()),
        },
        None if variables::is_own(line.trim()) => Err("this is not NAME=value. Put = after the name.".into()),
        None => Ok(()),
    }
}

/// Puts the variables in the process's environment, where libraries look for the proxy, certificates and time zone.
pub(super) fn set_variables(variables: &BTreeMap<String, String>) -> Result<(), Error> {
    // dotenvy's own errors quote the line, token and all, so they are not passed on.
    dotenvy::from_read_override(escaped(variables).as_bytes()).map_err(|_| Error::new(NAME, "cannot be read."))
}

/// Writes the variables as lines in which dotenvy takes each value literally.
fn escaped(variables: &BTreeMap<String, String>) -> String {
    let escape = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    variables.iter().map(|(name, value)| format!("{name}=\"{}\"\n", escape(value))).collect()
}

/// Sets the token's line and keeps the others. Only the owner can read the file afterwards.
pub fn save_token(token: &Token) -> Result<(), Error> {
    save(TOKEN, token.expose())
}

pub fn save_setting(key: SettingKey, value: &str) -> Result<(), Error> {
    save(&key.variable(), value)
}

fn save(name: &str, value: &str) -> Result<(), Error> {
    let text = with_variable(&saved()?.unwrap_or_default(), name, value);
    files::write_text(Path::new(NAME), &text).map_err(|error| {
        Error::new(NAME, format!("cannot write this file ({error}). Set {name} in the environment instead."))
    })
}

/// Gives the text with this variable set. A line that holds only the value is dropped, since that is a token which was
/// pasted without its name.
pub(super) fn with_variable(text: &str, name: &str, value: &str) -> String {
    let is_old = |line: &str| match assignment(line) {
        Some((other, _)) => other == name,
        None => line.trim() == value,
    };
    let line = format!("{name}={value}");
    let mut lines = text.lines().collect::<Vec<_>>();
    let place = lines.iter().position(|line| is_old(line)).unwrap_or(lines.len());
    lines.retain(|line| !is_old(line));
    lines.insert(place, &line);
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<(String, String)> {
        dotenvy::from_read_iter(escaped(&obeyed_variables(text)).as_bytes()).map(Result::unwrap).collect()
    }

    #[test]
    fn a_line_however_it_is_written() {
        for line in [
            "DISCORD_TOKEN=Bot a.b",
            "  DISCORD_TOKEN = Bot a.b  ",
            "export DISCORD_TOKEN='Bot a.b'",
            "discord_token=“Bot a.b”",
            "DISCORD_TOKEN=\"Bot a.b\" # it's mine",
            "\"DISCORD_TOKEN=Bot a.b\" ",
            "DISCORD_TOKEN=old\n\n# new\nDISCORD_TOKEN=Bot a.b",
        ] {
            assert_eq!(read(line), [("DISCORD_TOKEN".into(), "Bot a.b".into())], "{line}");
        }
    }

    #[test]
    fn values_are_literal() {
        for value in [r"C:\new\bot.db", r"C:\", r"a\'b", "$", "#", "a#b", "it's", r#"a"b"#] {
            assert_eq!(read(&format!("RUST_LOG={value}"))[0].1, value);
        }
        assert_eq!(read("RUST_LOG=\"a # b\" # c")[0].1, "a # b");
    }

    #[test]
    fn the_token_takes_the_place_of_any_other_and_the_rest_is_kept() {
        for (before, after) in [
            ("", "DISCORD_TOKEN=new\n"),
            ("A=1", "A=1\nDISCORD_TOKEN=new\n"),
            ("new\nA=1\n", "DISCORD_TOKEN=new\nA=1\n"),
            (
                "# mine\nexport discord_token='a'\n\nA=1 # b\nDISCORD_TOKEN=b\n",
                "# mine\nDISCORD_TOKEN=new\n\nA=1 # b\n",
            ),
        ] {
            assert_eq!(with_variable(before, TOKEN, "new"), after);
        }
    }

    #[test]
    fn only_a_line_for_the_bot_can_be_wrong_and_it_is_never_quoted() {
        assert!(!check_line("DISCORD_TOKEN: abc.def").unwrap_err().contains("abc"));
        assert!(check_line("MASTERMIND_PREFX=?").unwrap_err().contains("Did you mean MASTERMIND_PREFIX?"));
        assert_eq!(
            ["KEY=\"-----BEGIN", "MIIB a+b/c", "DISCORD_TOKEN_OF_ANOTHER=1"].map(check_line),
            [const { Ok(()) }; 3]
        );
    }
}
