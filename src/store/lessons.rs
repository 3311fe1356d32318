//! Each player's progress in the course.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::{Result, Store, sql};
use crate::ids::PlayerId;
use crate::solver::{Lesson, LessonProgress};

impl Store {
    /// Gives the player's progress in each lesson in which they have answered a drill.
    pub fn progress(&self, player: PlayerId) -> Result<BTreeMap<Lesson, LessonProgress>> {
        let query = "SELECT lesson, right_in_a_row, is_passed FROM lessons WHERE player = ?";
        let rows = sql::rows(&self.db, query, [player], |row| {
            Ok((row.get(0)?, LessonProgress { right_in_a_row: row.get(1)?, is_passed: row.get(2)? }))
        })?;
        Ok(rows.into_iter().collect())
    }

    pub fn set_progress(&self, player: PlayerId, lesson: Lesson, progress: LessonProgress) -> Result<()> {
        let values = (player, lesson, progress.right_in_a_row, progress.is_passed);
        self.write_one("INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?)", values)
    }
}

pub(super) fn passed(db: &Connection, player: PlayerId) -> Result<usize> {
    Ok(sql::value(db, "SELECT count(*) FROM lessons WHERE player = ? AND is_passed", [player])?.unwrap_or(0))
}
