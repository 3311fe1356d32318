//! A player whom a command names.

use crate::ids::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Mentioned(PlayerId),
    /// Typed as plain text, and folded.
    Named(String),
}
