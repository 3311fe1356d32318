//! A player whom a command names.

use crate::ids::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Mentioned(PlayerId),
    /// A name that was typed as plain text, after `typed::fold`.
    Named(String),
}
