//! The keys of a pad, as their ids name them.

use super::id_parts::{self, IdParts, InId};
use crate::game::{Code, SymbolNote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Symbol(u8),
    Undo,
    /// Submits the draft. On a board that others play too, it holds the number of rows that the pad showed.
    Submit(Option<usize>),
}

impl InId for Key {
    fn write(&self, id: &mut String) {
        match self {
            Self::Symbol(symbol) => id_parts::push(id, format_args!("k{symbol}")),
            Self::Undo => id_parts::push(id, "ku"),
            Self::Submit(None) => id_parts::push(id, "ks"),
            Self::Submit(Some(rows)) => id_parts::push(id, format_args!("ks{rows}")),
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        let key = parts.next()?.strip_prefix('k')?;
        Some(match key.strip_prefix('s') {
            Some(rows) => Self::Submit(rows.parse().ok()),
            None if key == "u" => Self::Undo,
            None => Self::Symbol(key.parse().ok()?),
        })
    }
}

/// The draft that a pad showed when a key was pressed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// The draft of a guess is in the id itself, so it can be taken up again after a restart.
    Guess(Code),
    /// The draft of a secret is named by a random stamp, since no button may hold a secret.
    Stamp(u16),
}

/// A guess is written as its digits, and a stamp as four letters from `a` to `p`.
impl InId for Shown {
    fn write(&self, id: &mut String) {
        match self {
            Self::Guess(code) => id_parts::push(id, code),
            Self::Stamp(stamp) => {
                // Each letter stands for four bits, the highest first.
                let letters = [12, 8, 4, 0].map(|shift| {
                    let four_bits = (stamp >> shift) & 0b1111;
                    char::from(b'a' + four_bits as u8)
                });
                id_parts::push(id, String::from_iter(letters));
            }
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        let text = parts.next()?;
        if let Some(code) = Code::from_digits(text) {
            return Some(Self::Guess(code));
        }
        let mut stamp = 0;
        for letter in text.bytes() {
            if !(b'a'..=b'p').contains(&letter) {
                return None;
            }
            stamp = stamp << 4 | u16::from(letter - b'a');
        }
        Some(Self::Stamp(stamp))
    }
}

/// A key of the pad's page for notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKey {
    Open,
    Set(u8, SymbolNote),
    Clear,
    Close,
}

impl InId for NoteKey {
    fn write(&self, id: &mut String) {
        match self {
            Self::Open => id_parts::push(id, "open"),
            Self::Set(symbol, note) => id_parts::push(id, format_args!("{}{symbol}", note.letter())),
            Self::Clear => id_parts::push(id, "clear"),
            Self::Close => id_parts::push(id, "close"),
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Some(match parts.next()? {
            "open" => Self::Open,
            "clear" => Self::Clear,
            "close" => Self::Close,
            key => {
                let note = SymbolNote::from_letter(key.chars().next()?)?;
                let symbol = key.get(1..)?.parse().ok()?;
                Self::Set(symbol, note)
            }
        })
    }
}
