//! What is kept of daily puzzles, the collection and lessons: the best, and no history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::round::Round;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub days: BTreeMap<Date, SolvedDay>,
    /// By the id of a puzzle in the collection.
    pub bests: BTreeMap<String, Best>,
    /// The ids of the lessons completed.
    pub lessons: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedDay {
    /// Whether it was solved only after its own date.
    pub late: bool,
    pub hinted: bool,
}

/// The lesser is the better: its fields are in the order in which they matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Best {
    pub marbles: u32,
    pub off_target: bool,
    pub hinted: bool,
    pub moves: usize,
}

impl Best {
    pub fn of(round: &Round) -> Self {
        Self {
            marbles: round.marbles(),
            off_target: !round.line.is_perfect(),
            hinted: round.hinted,
            moves: round.line.moves().count(),
        }
    }
}

impl Progress {
    pub fn note_day(&mut self, date: Date, solved: SolvedDay) {
        let day = self.days.entry(date).or_insert(solved);
        day.late &= solved.late;
        day.hinted &= solved.hinted;
    }

    pub fn note_best(&mut self, id: &str, result: Best) {
        let best = self.bests.entry(id.to_owned()).or_insert(result);
        *best = result.min(*best);
    }

    /// The days in a row solved on the day. Today may still be to play, and after a journey west
    /// tomorrow may be solved already.
    pub fn run(&self, today: Date) -> usize {
        let counts = |date: &Date| self.days.get(date).is_some_and(|day| !day.late);
        let latest = [today.tomorrow().ok(), Some(today), today.yesterday().ok()];
        let last = latest.into_iter().flatten().find(counts);
        std::iter::successors(last, |date| date.yesterday().ok()).take_while(counts).count()
    }

    pub fn merge(&mut self, other: Self) {
        other.days.into_iter().for_each(|(date, solved)| self.note_day(date, solved));
        other.bests.into_iter().for_each(|(id, best)| self.note_best(&id, best));
        self.lessons.extend(other.lessons);
    }
}
