//! The `.env` file.

use std::collections::BTreeMap;
use std::path::Path;

use super::saved_text::{self, unquoted, without_comment};
use super::{Error, Key};

const NAME: &str = ".env";

/// Adds the variables of `.env` in the working folder to those of the process, which win.
/// Call it before any thread starts.
pub fn load_env_file() -> Result<(), Error> {
    // A folder of that name is somebody's Python environment.
    let path = Path::new(NAME);
    let Some(text) = (if path.is_dir() { None } else { saved_text::read(path)? }) else {
        return Ok(());
    };
    // dotenvy's own errors quote the line, token and all, so they are not passed on.
    dotenvy::from_read(strict_form(&text)?.as_bytes())
        .map_err(|_| Error::new(NAME, "cannot be read. Each line should be NAME=value."))
}

/// Rewrites the file so that dotenvy takes each value literally. Left to itself it refuses
/// `Bot abc`, reads the `\n` of a Windows path as a new line and expands a `$` prefix.
fn strict_form(text: &str) -> Result<String, Error> {
    let mut variables = BTreeMap::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let place = format!("{NAME}, line {number}");
        let line = ["export ", "set ", "$env:"].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
        // `echo "NAME=value" > .env` keeps its quotes on Windows.
        let assignment = unquoted(line).split_once('=').map(|(name, value)| (name.trim(), value));
        let is_name = |name: &str| {
            name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let Some((name, value)) = assignment.filter(|(name, _)| is_name(name)) else {
            return Err(Error::new(place, "this is not NAME=value. The token's line should begin with DISCORD_TOKEN="));
        };
        let upper = name.to_uppercase();
        let is_ours = upper == "DISCORD_TOKEN" || upper.starts_with(Key::VARIABLE_PREFIX);
        if let Some(key) = upper.strip_prefix(Key::VARIABLE_PREFIX) {
            Key::named(&key.to_lowercase(), Key::variable)
                .map_err(|fix| Error::new(&place, format!("{upper} is not a setting. {fix}")))?;
        }
        // As in a shell, the last line for a name wins.
        variables.insert(if is_ours { upper } else { name.into() }, unquoted(without_comment(value)));
    }
    let escaped = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    Ok(variables.iter().map(|(name, value)| format!("{name}=\"{}\"\n", escaped(value))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<(String, String)> {
        dotenvy::from_read_iter(strict_form(text).unwrap().as_bytes()).map(Result::unwrap).collect()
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
    fn an_error_names_the_line_and_never_quotes_it() {
        let error = strict_form("# token\nabc.def.ghi").unwrap_err().to_string();
        assert!(error.starts_with(".env, line 2:") && !error.contains("abc"), "{error}");
        let error = strict_form("MASTERMIND_PREFX=?").unwrap_err().to_string();
        assert!(error.contains("Did you mean MASTERMIND_PREFIX?"), "{error}");
    }
}
