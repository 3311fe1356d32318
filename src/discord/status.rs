//! What a running bot reports of itself.

use std::time::Instant;

/// How a running bot stands. It is reported every second.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Status {
    pub connected_since: Option<Instant>,
    pub servers: usize,
    /// Commands that are waiting for their answer.
    pub backlog: usize,
}
