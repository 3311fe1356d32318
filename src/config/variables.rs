//! The variables that the bot obeys, and the lines that set them.

use std::ffi::OsString;

use super::SettingKey;
use super::saved_text::{unquoted, without_comment};

pub const TOKEN: &str = "DISCORD_TOKEN";
pub const TOKEN_FILE: &str = "DISCORD_TOKEN_FILE";

/// The variables that the bot obeys and that are not its own. The libraries read some of them in lower case too.
const STANDARD_VARIABLES: [&str; 10] = [
    "TZ",
    "RUST_LOG",
    "HTTPS_PROXY",
    "HTTP_PROXY",
    "ALL_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "NO_COLOR",
    "TERM",
];

/// Whether the text, in any case, begins with the name of one of the bot's own variables.
pub fn is_own(text: &str) -> bool {
    let text = text.to_uppercase();
    text.starts_with(SettingKey::VARIABLE_PREFIX) || matches!(text.split([' ', ':']).next(), Some(TOKEN | TOKEN_FILE))
}

/// The standard variables of this process that a bot needs wherever it runs. Paths are made absolute.
pub fn for_running_elsewhere() -> Vec<(String, String)> {
    let is_needed =
        |name: &str| STANDARD_VARIABLES.contains(&name.to_uppercase().as_str()) && !matches!(name, "NO_COLOR" | "TERM");
    let text = |(name, value): (OsString, OsString)| {
        let name = name.into_string().ok()?;
        if !is_needed(&name) || value.is_empty() {
            return None;
        }
        let value = if name.starts_with("SSL_") { std::path::absolute(value).ok()?.into() } else { value };
        Some((name, value.into_string().ok()?))
    };
    std::env::vars_os().filter_map(text).collect()
}

pub fn is_obeyed(name: &str) -> bool {
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name && (is_own(name) || STANDARD_VARIABLES.contains(&name.to_uppercase().as_str()))
}

/// The name and the value, if the line sets a variable that the bot obeys.
///
/// The value is literal. dotenvy would refuse `Bot abc`, expand a `$` prefix and read `\n` in a Windows path.
pub fn assignment(line: &str) -> Option<(String, &str)> {
    let line = line.trim();
    let line = ["export ", "set ", "$env:"].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    // `echo "NAME=value" > .env` keeps its quotes on Windows.
    let (name, value) = unquoted(line).split_once('=')?;
    let name = name.trim();
    let name = if is_own(name) { name.to_uppercase() } else { name.into() };
    is_obeyed(&name).then(|| (name, unquoted(without_comment(value))))
}
