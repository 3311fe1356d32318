//! How values are stored, and shorthand for cached statements.

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};

use super::Result;
use crate::game::{Code, Mode, Rules, Secret};
use crate::ids::{ChannelId, DayId, MatchId, MessageId, PlayerId, RequestId, ServerId};
use crate::language::Language;
use crate::matches::{Kind, Role, SeatId};
use crate::solver::Lesson;

pub fn run(db: &Connection, sql: &str, params: impl Params) -> Result<usize> {
    Ok(db.prepare_cached(sql)?.execute(params)?)
}

/// The first column of the first row.
pub fn value<T: FromSql>(db: &Connection, sql: &str, params: impl Params) -> Result<Option<T>> {
    row(db, sql, params, |row| row.get(0))
}

pub fn exists(db: &Connection, sql: &str, params: impl Params) -> Result<bool> {
    Ok(db.prepare_cached(sql)?.exists(params)?)
}

pub fn row<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> Result<Option<T>> {
    Ok(db.prepare_cached(sql)?.query_row(params, read).optional()?)
}

pub fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

pub fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn read_spaced<T>(text: Option<String>, read: impl Fn(&str) -> Option<T>) -> rusqlite::Result<Vec<T>> {
    let items: Option<_> = text.unwrap_or_default().split_whitespace().map(read).collect();
    Ok(items.ok_or(FromSqlError::InvalidType)?)
}

pub fn read_secret(rules: Rules, code: Code) -> rusqlite::Result<Secret> {
    rules.check_secret(code.symbols()).map_err(|_| FromSqlError::InvalidType.into())
}

/// An instant, as milliseconds since 1970.
pub struct Millis(pub Timestamp);

impl ToSql for Millis {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.as_millisecond().into())
    }
}

impl FromSql for Millis {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Timestamp::from_millisecond(value.as_i64()?).map(Self).map_err(FromSqlError::other)
    }
}

/// SQLite's integers are signed, so ids keep their bits rather than their value.
macro_rules! stored_as_bits {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.0.cast_signed().into())
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(value.as_i64()?.cast_unsigned()))
            }
        }
    )*};
}

stored_as_bits!(PlayerId, ChannelId, ServerId, MessageId, MatchId, RequestId, DayId);

impl ToSql for SeatId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for SeatId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        usize::column_result(value).map(Self)
    }
}

impl ToSql for Kind {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let json =
            serde_json::to_string(self).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        Ok(json.into())
    }
}

impl FromSql for Kind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        // serde's own error could quote a secret.
        serde_json::from_str(value.as_str()?).map_err(|_| FromSqlError::InvalidType)
    }
}

/// Stores a type as text. It takes a function that writes the value, and one that reads it back as an `Option`.
macro_rules! stored_as_text {
    ($type:ty, $write:expr, $read:expr) => {
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok($write(*self).into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                $read(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    };
}

stored_as_text!(Mode, Mode::name, parsed);
stored_as_text!(Lesson, Lesson::name, parsed);
stored_as_text!(Language, Language::tag, Language::tagged);
stored_as_text!(Role, <&str>::from, parsed);
stored_as_text!(Rules, |rules: Rules| rules.to_string(), Rules::from_stored);
stored_as_text!(Code, |code: Code| code.to_string(), Code::from_digits);

fn parsed<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
