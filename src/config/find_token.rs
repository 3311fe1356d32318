//! Finding the token: in its variable, or saved where the bot does not read it.

use std::path::{Path, PathBuf};

use super::variables::{TOKEN, assignment};
use super::{Error, Token, TokenError, env_file, saved_text};

/// How many names are looked at in a folder, which may be anything.
const MOST_NAMES: usize = 10_000;

pub fn find_token() -> Result<Token, Error> {
    Token::read(&std::env::var_os(TOKEN).unwrap_or_default().to_string_lossy()).map_err(|problem| {
        let found = if problem == TokenError::Garbled { None } else { misplaced() };
        let found = found.map(|found| found + "\n").unwrap_or_default();
        Error::new(TOKEN, format!("{problem}\n{found}{}", Token::ADVICE))
    })
}

/// A file such as `.env.example`, `.env.txt` or `config/.env` that has a token, and how it must be changed.
fn misplaced() -> Option<String> {
    let folders = [".", "config"].into_iter().flat_map(std::fs::read_dir);
    let files = folders.flat_map(|folder| folder.flatten().take(MOST_NAMES)).map(|entry| entry.path());
    let mut likely: Vec<PathBuf> = files.filter(|path| is_likely(path)).collect();
    likely.sort();
    likely.into_iter().filter(|path| path.is_file()).find_map(|path| {
        let text = saved_text::read(&path).ok()??;
        let path = path.strip_prefix(".").unwrap_or(&path);
        text.lines().any(holds_token).then(|| match path.to_str() {
            Some(env_file::NAME) => "The token in .env is not on a line that begins with DISCORD_TOKEN=, or a variable of that name hides it.".into(),
            _ => format!("There is one in {}, which the bot does not read. Move it to .env, and take it out of there.", path.display()),
        })
    })
}

fn is_likely(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.contains("env") || name.contains("token")
}

/// Under the right name anything but the placeholder counts. Elsewhere it must have a token's three parts.
fn holds_token(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('#');
    let (name, value) =
        assignment(line).unwrap_or_else(|| (String::new(), line.split_once('=').map_or(line, |(_, value)| value)));
    let is_part = |part: &str| part.len() >= 4 && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    Token::read(value).is_ok_and(|token| {
        let parts: Vec<_> = token.expose().split('.').collect();
        name == TOKEN || (parts.len() == 3 && token.expose().len() >= 30 && parts.into_iter().all(is_part))
    })
}
