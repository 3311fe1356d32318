//! Text files as editors and shells really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Error;

const LARGEST_FILE_BYTES: u64 = 1 << 20;

/// Reads a text file, or gives `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::new(path.display(), format!("cannot read this file ({error})."))),
        Ok(size) if size as u64 > LARGEST_FILE_BYTES => {
            Err(Error::new(path.display(), "this file is over 1 MiB. Is it the right one?"))
        }
        Ok(_) => Ok(Some(decode(&bytes))),
    }
}

/// Turns saved bytes into clean text. Invalid bytes become U+FFFD, which is harmless in a comment and refused in a
/// value.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // PowerShell's `>>` appends UTF-16 to a UTF-8 file, which leaves a NUL after each letter.
    let invisible = ['\0', '\u{1a}', '\u{200b}', '\u{feff}'];
    text.replace(invisible, "").replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

/// Strips the spaces and quotes around a value.
pub fn unquoted(value: &str) -> &str {
    let value = value.trim();
    value.strip_prefix(QUOTES).and_then(|inner| inner.strip_suffix(QUOTES)).unwrap_or(value).trim()
}

/// Strips a value's comment. A `#` begins a comment only after a space and outside quotes.
pub fn without_comment(value: &str) -> &str {
    let quoted_until = closing_quote(value).unwrap_or(0);
    for (at, _) in value.match_indices('#') {
        let before = &value[..at];
        if at > quoted_until && before.ends_with(char::is_whitespace) {
            return before;
        }
    }
    value
}

/// Gives the index of the closing quote, if the value begins with a quote and has another.
fn closing_quote(value: &str) -> Option<usize> {
    let inner = value.trim_start().strip_prefix(QUOTES)?;
    let inner_starts_at = value.len() - inner.len();
    Some(inner_starts_at + inner.find(QUOTES)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "# é\r\nA=b\r\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.into(),
            marked.clone().into_bytes(),
            text.replace('\n', "").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            ["# é\n".into(), utf16("A=b\r\n", u16::to_le_bytes)].concat(),
        ] {
            assert_eq!(decode(&bytes), "# é\nA=b\n");
        }
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&utf16("A=b\r\n", bytes)), "A=b\n", "UTF-16 with no mark");
        }
    }
}
