//! What is kept of daily puzzles, the collection, lessons and help: the best, and no history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::{Date, DateTime};
use marble_engine::{Ending, Goal};
use serde::{Deserialize, Serialize};

use crate::round::help::HelpedStarts;
use crate::round::{Place, Records, Round};

/// It only ever gets better, so merging gives the same whatever the order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub days: BTreeMap<Date, SolvedDay>,
    /// By the id of a puzzle in the collection, or the code of a kept one.
    pub bests: BTreeMap<String, Best>,
    /// The ids of the lessons completed.
    pub lessons: BTreeSet<String>,
    pub helped: HelpedStarts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedDay {
    /// Whether it was solved too late to count for the streak.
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

impl SolvedDay {
    /// A round begun before midnight has until one o'clock to count for its day.
    pub fn new(date: Date, now: DateTime, round: &Round) -> Self {
        let was_begun_in_time = round.begun_on.is_none_or(|begun| begun <= date);
        let is_hour_after = now.hour() == 0 && date.tomorrow().is_ok_and(|it| it == now.date());
        let is_in_time = now.date() <= date || (was_begun_in_time && is_hour_after);
        Self { late: !is_in_time, hinted: round.is_helped }
    }

    fn better(self, other: Self) -> Self {
        Self { late: self.late && other.late, hinted: self.hinted && other.hinted }
    }
}

impl Best {
    pub fn of(round: &Round) -> Self {
        Self {
            marbles: round.marbles(),
            off_target: !round.line.is_perfect(),
            hinted: round.is_helped,
            moves: round.line.moves().count(),
        }
    }

    /// A Perfect leaves more than one marble if its goal is a pattern.
    pub fn is_win(&self) -> bool {
        self.marbles == 1 || !self.off_target
    }

    pub fn ending(&self, goal: Goal) -> Ending {
        match (self.off_target, self.marbles) {
            (false, _) => Ending::Perfect,
            _ if !goal.has_best_finish() => Ending::Missed,
            (true, 1) => Ending::OffTarget,
            (true, marbles) => Ending::Left(marbles),
        }
    }
}

impl Progress {
    pub fn best(&self, place: Place) -> Option<&Best> {
        let Records::Best(id) = place.policy().records else { return None };
        self.bests.get(&id)
    }

    /// Whether a puzzle or a lesson has been solved. A board and level never is.
    pub fn is_solved(&self, place: Place) -> bool {
        match place.policy().records {
            Records::SolvedDay(date) => self.days.contains_key(&date),
            Records::Best(id) => self.bests.get(&id).is_some_and(|best| best.is_win()),
            Records::LessonCompleted(id) => self.lessons.contains(id),
            Records::History(_) | Records::Nothing => false,
        }
    }

    /// The days in a row solved on the day. Today may still be to play, and after a journey west
    /// tomorrow may be solved already.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |date: &Date| self.days.get(date).is_some_and(|day| !day.late);
        let latest = [today.tomorrow().ok(), Some(today), today.yesterday().ok()];
        let last = latest.into_iter().flatten().find(counts);
        std::iter::successors(last, |date| date.yesterday().ok()).take_while(counts).count()
    }

    pub fn longest_streak(&self) -> usize {
        let in_time: Vec<_> = self.days.iter().filter(|(_, day)| !day.late).collect();
        let streaks = in_time.chunk_by(|(a, _), (b, _)| a.tomorrow().is_ok_and(|it| it == **b));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Takes in `news`, and returns the part that changed anything.
    pub fn merge(&mut self, mut news: Self) -> Self {
        keep_better(&mut self.days, &mut news.days, SolvedDay::better);
        keep_better(&mut self.bests, &mut news.bests, Best::min);
        news.lessons.retain(|id| self.lessons.insert(id.clone()));
        news.helped.retain(|&start| self.helped.insert(start));
        news
    }
}

/// Puts into `known` the better of each pair, and leaves in `news` only what that changed.
fn keep_better<K: Ord + Clone, V: Copy + PartialEq>(
    known: &mut BTreeMap<K, V>,
    news: &mut BTreeMap<K, V>,
    better: fn(V, V) -> V,
) {
    // As at a launch, which brings years of them at once.
    if known.is_empty() {
        return known.clone_from(news);
    }
    news.retain(|key, value| {
        *value = known.get(key).map_or(*value, |&old| better(old, *value));
        known.insert(key.clone(), *value) != Some(*value)
    });
}
