//! Finding the token in `DISCORD_TOKEN` or `DISCORD_TOKEN_FILE`, and telling a host who has saved it somewhere else.

use std::path::{Path, PathBuf};

use super::variables::{TOKEN, TOKEN_FILE, assignment};
use super::{Error, Token, TokenError, env_file, saved_text};

/// How many files of a folder are looked at, since the working folder may be of any size.
const MOST_NAMES: usize = 10_000;

pub fn find_token() -> Result<Token, Error> {
    let token = Token::read(&std::env::var_os(TOKEN).unwrap_or_default().to_string_lossy());
    let file = std::env::var_os(TOKEN_FILE).filter(|file| !file.is_empty());
    if let (Err(TokenError::Missing | TokenError::Placeholder), Some(file)) = (&token, file) {
        return from_file(Path::new(&file));
    }
    token.map_err(|problem| {
        let found = if problem == TokenError::Garbled { None } else { mounted_as_folder().or_else(misplaced) };
        let found = found.map(|found| found + "\n").unwrap_or_default();
        Error::new(TOKEN, format!("{problem}\n{found}{}", Token::ADVICE))
    })
}

/// Reads the token from a file. The errors leave the path out, since a host may have given the token as the path.
fn from_file(path: &Path) -> Result<Token, Error> {
    let problem = match saved_text::read(path) {
        Ok(Some(text)) => {
            return Token::typed(&text).map_err(|problem| Error::new(TOKEN_FILE, format!("in this file, {problem}")));
        }
        Ok(None) => "there is no such file. It must be the path of a file that holds the token.".into(),
        Err(error) => error.problem,
    };
    Err(Error::new(TOKEN_FILE, problem))
}

fn mounted_as_folder() -> Option<String> {
    let is_empty_folder = std::fs::read_dir(env_file::NAME).ok()?.next().is_none();
    is_empty_folder.then(|| {
        "Here .env is an empty folder. Docker makes one when it is told to mount a file that does not exist. \
         Delete that folder on the host, and put the file in its place."
            .into()
    })
}

/// Looks for a token in a file such as `.env.example`, `.env.txt` or `config/.env`, and says how to put that right.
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

/// Whether the line holds a token. After `DISCORD_TOKEN=` anything but the placeholder counts. Any other value must
/// have the three parts of a real token.
fn holds_token(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('#');
    let (name, value) = match assignment(line) {
        Some(assigned) => assigned,
        None => {
            let value = line.split_once('=').map_or(line, |(_, value)| value);
            (String::new(), value)
        }
    };
    let Ok(token) = Token::read(value) else { return false };
    name == TOKEN || has_shape_of_token(token.expose())
}

fn has_shape_of_token(text: &str) -> bool {
    let is_part = |part: &str| part.len() >= 4 && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let parts: Vec<_> = text.split('.').collect();
    parts.len() == 3 && text.len() >= 30 && parts.into_iter().all(is_part)
}
