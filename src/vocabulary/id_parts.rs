//! The id of a button, a menu or a box: a name and some values, with colons between them.

use std::fmt::{Display, Write};
use std::iter::Peekable;
use std::str::{FromStr, Split};

use crate::game::{Code, Difficulty, Mode, Rules};
use crate::ids::{DayId, MatchId, PlayerId, RequestId};
use crate::matches::RoundId;

/// The parts of an id that have not been read yet.
pub type IdParts<'a> = Peekable<Split<'a, char>>;

/// A value that can stand in an id.
pub trait InId: Sized {
    fn write(&self, id: &mut String);
    fn read(parts: &mut IdParts) -> Option<Self>;
}

/// Defines an enum that can stand in an id. Each case is written as its name, if it has one, and then its fields.
/// Reading it takes all the rest of the id, so it must come last.
macro_rules! id_table {
    ($(#[$doc:meta])* pub enum $table:ident {
        $($(#[$case_doc:meta])* $case:ident $(($($field:ident: $kind:ty),*))? $(= $name:literal)?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table { $($(#[$case_doc])* $case $(($($kind),*))?),* }

        impl InId for $table {
            fn write(&self, id: &mut String) {
                match self {
                    $(Self::$case $(($($field),*))? => {
                        $(id_parts::push(id, $name);)?
                        $($($field.write(id);)*)?
                    })*
                }
            }

            fn read(parts: &mut IdParts) -> Option<Self> {
                id_parts::read_rest(parts, &[$(|_parts| {
                    $(_parts.next_if_eq(&$name)?;)?
                    Some(Self::$case $(($(<$kind>::read(_parts)?),*))?)
                }),*])
            }
        }
    };
}
pub(super) use id_table;

pub fn write_id(value: impl InId) -> String {
    let mut id = String::new();
    value.write(&mut id);
    // `push` ends each part with a colon, and the last part needs none.
    id.pop();
    id
}

pub fn read_id<T: InId>(id: &str) -> Option<T> {
    T::read(&mut id.split(':').peekable())
}

pub fn push(id: &mut String, part: impl Display) {
    // Writing to a string cannot fail.
    let _ = write!(id, "{part}:");
}

/// Reads the rest of the id with the first reader that uses all of it.
pub fn read_rest<T>(parts: &mut IdParts, readers: &[fn(&mut IdParts) -> Option<T>]) -> Option<T> {
    for read in readers {
        let mut rest = parts.clone();
        if let Some(value) = read(&mut rest)
            && rest.peek().is_none()
        {
            *parts = rest;
            return Some(value);
        }
    }
    None
}

/// A value that is written as one part of an id, in the form that `Display` gives it.
pub trait OnePart: Display + FromStr {}

impl OnePart for bool {}
impl OnePart for usize {}
impl OnePart for DayId {}
impl OnePart for MatchId {}
impl OnePart for PlayerId {}
impl OnePart for RequestId {}
impl OnePart for Difficulty {}
impl OnePart for Mode {}

impl<T: OnePart> InId for T {
    fn write(&self, id: &mut String) {
        push(id, self);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next()?.parse().ok()
    }
}

/// An optional number must be the last part of its id, and is left off if it is `None`.
impl InId for Option<usize> {
    fn write(&self, id: &mut String) {
        if let Some(number) = self {
            push(id, number);
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        if parts.peek().is_some() { usize::read(parts).map(Some) } else { Some(None) }
    }
}

impl InId for Code {
    fn write(&self, id: &mut String) {
        push(id, self);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Self::from_digits(parts.next()?)
    }
}

impl InId for Rules {
    fn write(&self, id: &mut String) {
        push(id, self);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Self::from_stored(parts.next()?)
    }
}

/// A round is written as its match's id and its number. The number is left off if it is 0.
impl InId for RoundId {
    fn write(&self, id: &mut String) {
        push(id, self.of);
        if self.round > 0 {
            push(id, self.round);
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Some(Self { of: InId::read(parts)?, round: Option::read(parts)?.unwrap_or(0) })
    }
}
