//! The `.env` file.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use super::saved_text::{self, unquoted, without_comment};
use super::token::{Token, VARIABLE as TOKEN_VARIABLE};
use super::{Error, Key};

pub const NAME: &str = ".env";

/// The other variables that the bot obeys.
const OTHER_VARIABLES: [&str; 4] = ["RUST_LOG", "HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE"];

/// Adds the variables of `.env` in the working folder to those of the process, which win.
/// Call it before any thread starts. A bad line is an error, and the good ones are added all the same.
pub fn load_env_file() -> Result<(), Error> {
    // dotenvy's own errors quote the line, token and all, so they are not passed on.
    let unreadable = |_| Error::new(NAME, "cannot be read. Each line should be NAME=value.");
    dotenvy::from_read_override(strict_form(&variables_with_comments()).as_bytes()).map_err(unreadable)?;
    let text = saved()?.unwrap_or_default();
    let (variables, first_error) = read_lines(&text);
    dotenvy::from_read(strict_form(&variables).as_bytes()).map_err(unreadable)?;
    first_error.map_or(Ok(()), Err)
}

/// `None` if there is no such file. A folder of that name is somebody's Python environment.
fn saved() -> Result<Option<String>, Error> {
    if Path::new(NAME).is_dir() { Ok(None) } else { saved_text::read(Path::new(NAME)) }
}

/// Docker's `--env-file` and systemd pass a line's comment on as part of its value. These are without it.
fn variables_with_comments() -> BTreeMap<String, String> {
    let cleaned = |(name, value): (String, String)| {
        let clean = unquoted(without_comment(&value));
        // A database that really has such a name stays in use.
        let is_meant = name == Key::Database.variable() && Path::new(unquoted(&value)).exists();
        let is_read = is_ours(&name) || OTHER_VARIABLES.contains(&&*name.to_uppercase());
        (is_read && is_name(&name) && clean != value && !is_meant).then(|| (name, clean.into()))
    };
    let readable = env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    readable.filter_map(cleaned).collect()
}

fn is_ours(name: &str) -> bool {
    name == TOKEN_VARIABLE || name.starts_with(Key::VARIABLE_PREFIX)
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The name and the value that a line sets.
pub(super) fn assignment(line: &str) -> Option<(String, &str)> {
    let line = line.trim();
    let line = ["export ", "set ", "$env:"].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    // `echo "NAME=value" > .env` keeps its quotes on Windows.
    let (name, value) = unquoted(line).split_once('=')?;
    let (name, upper) = (name.trim(), name.trim().to_uppercase());
    is_name(name).then(|| (if is_ours(&upper) { upper } else { name.into() }, unquoted(without_comment(value))))
}

fn read_lines(text: &str) -> (BTreeMap<String, String>, Option<Error>) {
    let (mut variables, mut first_error) = (BTreeMap::new(), None);
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    for (number, line) in lines {
        match checked_assignment(line) {
            // As in a shell, the last line for a name wins.
            Ok((name, value)) => drop(variables.insert(name, value.into())),
            Err(problem) => drop(first_error.get_or_insert(Error::new(format!("{NAME}, line {number}"), problem))),
        }
    }
    (variables, first_error)
}

fn checked_assignment(line: &str) -> Result<(String, &str), String> {
    let (name, value) =
        assignment(line).ok_or("this is not NAME=value. The token's line should begin with DISCORD_TOKEN=")?;
    if let Some(key) = name.strip_prefix(Key::VARIABLE_PREFIX) {
        Key::named(&key.to_lowercase(), Key::variable).map_err(|fix| format!("{name} is not a setting. {fix}"))?;
    }
    Ok((name, value))
}

/// Writes the variables so that dotenvy takes each value literally. Left to itself it refuses
/// `Bot abc`, reads the `\n` of a Windows path as a new line and expands a `$` prefix.
fn strict_form(variables: &BTreeMap<String, String>) -> String {
    let escaped = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    variables.iter().map(|(name, value)| format!("{name}=\"{}\"\n", escaped(value))).collect()
}

/// Sets the token's line and keeps the others. Only the owner can read the file afterwards.
pub fn save_token(token: &Token) -> Result<(), Error> {
    let text = with_token(&saved()?.unwrap_or_default(), token.expose());
    write_private(Path::new(NAME), &text).map_err(|error| {
        Error::new(NAME, format!("cannot write this file ({error}). Set {TOKEN_VARIABLE} in the environment instead."))
    })
}

fn with_token(text: &str, token: &str) -> String {
    let is_old_token = |line: &str| assignment(line).map_or(line.trim() == token, |(name, _)| name == TOKEN_VARIABLE);
    let (line, mut lines) = (format!("{TOKEN_VARIABLE}={token}"), text.lines().collect::<Vec<_>>());
    let place = lines.iter().position(|line| is_old_token(line)).unwrap_or(lines.len());
    lines.retain(|line| !is_old_token(line));
    lines.insert(place, &line);
    lines.join("\n") + "\n"
}

/// It is written under another name first, so that a fault half-way leaves the old file whole.
fn write_private(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let partial = path.with_added_extension("partial");
    let _ = fs::remove_file(&partial);
    let mut file = crate::private_file::create(&partial)?;
    let written =
        file.write_all(text.as_bytes()).and_then(|()| file.sync_all()).and_then(|()| fs::rename(&partial, path));
    written.inspect_err(|_| drop(fs::remove_file(&partial)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<(String, String)> {
        dotenvy::from_read_iter(strict_form(&read_lines(text).0).as_bytes()).map(Result::unwrap).collect()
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
        for value in [r"C:\new\bot.db", "$", "#", "a#b", "it's", r#"a"b"#] {
            assert_eq!(read(&format!("A={value}"))[0].1, value);
        }
        assert_eq!(read("A=\"a # b\" # c")[0].1, "a # b");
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
            assert_eq!(with_token(before, "new"), after);
        }
    }

    #[test]
    fn an_error_names_the_line_and_never_quotes_it() {
        let error = read_lines("# token\nabc.def.ghi").1.unwrap().to_string();
        assert!(error.starts_with(".env, line 2:") && !error.contains("abc"), "{error}");
        let error = read_lines("MASTERMIND_PREFX=?").1.unwrap().to_string();
        assert!(error.contains("Did you mean MASTERMIND_PREFIX?"), "{error}");
    }
}
