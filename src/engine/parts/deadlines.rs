//! Deadlines, which never pass while players cannot reach the bot.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::matches::Matches;
use crate::engine::Result;
use crate::matches::TimeLimit;
use crate::store::Store;

/// One transaction takes matches until they have this many seats, so that moves can be played between two transactions.
const SEATS_IN_A_BATCH: usize = 40;

#[derive(Default)]
pub struct Deadlines {
    latest_outage: Option<Outage>,
}

#[derive(Clone, Copy)]
struct Outage {
    length: SignedDuration,
    until: Timestamp,
}

impl Deadlines {
    /// Notes an outage that ended at `until`. `length` counts from the last sign of life, where that is known.
    pub fn note_outage(&mut self, length: SignedDuration, until: Timestamp) {
        // A short outage takes nothing from what is still owed for a long one before it.
        let owed = self.latest_outage.map(|earlier| earlier.length - until.duration_since(earlier.until));
        self.latest_outage = Some(Outage { length: length.max(owed.unwrap_or_default()), until });
    }

    /// Ends or extends some of the matches whose deadline was by `heard_at`. Says whether there may be more.
    pub fn pass(&self, store: &Store, matches: &mut Matches, heard_at: Timestamp) -> Result<bool> {
        let mut changes = Vec::new();
        let mut seats = 0;
        for id in store.overdue(heard_at, SEATS_IN_A_BATCH)? {
            let Some(before) = store.load(id)? else { continue };
            let (Some(deadline), Some(limit)) = (before.deadline, before.kind.time_limit()) else { continue };
            let mut after = before.clone();
            match self.extension(deadline, limit) {
                Some(later) => after.deadline = Some(later),
                None => after.run_out_of_time(deadline, heard_at),
            }
            seats += before.seats.len();
            changes.push((Arc::new(before), after));
            if seats >= SEATS_IN_A_BATCH {
                break;
            }
        }
        if changes.is_empty() {
            return Ok(false);
        }
        matches.commit_unasked(store, &changes, || Ok(()))?;
        Ok(true)
    }

    /// Gives the later deadline that an outage has earned, if any. Players get the whole grace period if the deadline
    /// fell in the outage, and the time that they lost if it fell soon after.
    fn extension(&self, deadline: Timestamp, limit: TimeLimit) -> Option<Timestamp> {
        let Outage { length, until } = self.latest_outage?;
        let extra_time = if deadline <= until { limit.grace } else { limit.grace.min(length) };
        let later = until + extra_time;
        // Deadlines are stored in whole milliseconds.
        (deadline.as_millisecond() < later.as_millisecond()).then_some(later)
    }
}
