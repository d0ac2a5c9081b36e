//! What is kept of the drills, which have no results.

use marble_engine::DRILL_LEVELS;
use serde::{Deserialize, Serialize};

const POINTS_PER_LEVEL: u32 = 2;
const MOST_POINTS: u32 = POINTS_PER_LEVEL * DRILL_LEVELS - 1;

/// How the player stands in one kind of drill. The greater has had more practice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DrillRecord {
    pub solved: u32,
    /// One more for a drill solved with no mistake and no hint, and one fewer for any other.
    points: u32,
}

impl DrillRecord {
    pub fn level(self) -> u32 {
        self.points.min(MOST_POINTS) / POINTS_PER_LEVEL + 1
    }

    pub fn note_solved(&mut self, is_faultless: bool) {
        self.solved = self.solved.saturating_add(1);
        self.points = self.points.saturating_add(is_faultless.into()).min(MOST_POINTS);
    }

    pub fn note_fault(&mut self) {
        self.points = self.points.saturating_sub(1);
    }
}
