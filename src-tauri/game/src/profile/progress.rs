//! How the daily puzzles, the collection and the lessons stand. It is worked out from the history,
//! and no further result can make it worse.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::Date;
use marble_engine::{Ending, NEW_SHAPE_LEVELS};
use serde::Serialize;

use crate::round::{Chapter, Place, RoundResult, path};

/// The lengths of streak that are marked when they are reached.
pub const STREAK_MARKS: [usize; 4] = [7, 30, 100, 365];
/// Of the puzzles without end.
const WINS_IN_A_LEVEL: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    bests: BTreeMap<Place, Best>,
    /// The codes of the new shapes that were won.
    shapes_won: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub ending: Ending,
    pub stars: Stars,
    /// How many tries the first win took, if that is known.
    pub tries_to_win: Option<u32>,
    /// All the tries so far.
    pub tries: u32,
    pub is_in_time: bool,
}

/// One for a single marble, two on the target, and three in par as well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stars {
    pub count: usize,
    /// How many of them were won without help.
    pub solid: usize,
}

impl Stars {
    pub const MOST: usize = 3;

    pub(crate) fn earned(ending: Ending, is_in_par: bool, is_helped: bool) -> Self {
        let count = match ending {
            Ending::Perfect => 2 + usize::from(is_in_par),
            Ending::OffTarget => 1,
            Ending::Left(_) | Ending::Missed => 0,
        };
        Self { count, solid: if is_helped { 0 } else { count } }
    }

    pub(crate) fn of(result: &RoundResult) -> Self {
        Self::earned(result.ending, result.is_in_par, result.is_helped)
    }
}

impl Best {
    fn of(result: &RoundResult) -> Self {
        Self {
            ending: result.ending,
            stars: Stars::of(result),
            tries_to_win: (result.is_win() && result.tries > 0).then_some(result.tries),
            tries: result.tries,
            is_in_time: result.is_win() && result.is_in_time,
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            ending: self.ending.min(other.ending),
            stars: Stars {
                count: self.stars.count.max(other.stars.count),
                solid: self.stars.solid.max(other.stars.solid),
            },
            tries_to_win: self.tries_to_win.into_iter().chain(other.tries_to_win).min(),
            tries: self.tries.max(other.tries),
            is_in_time: self.is_in_time || other.is_in_time,
        }
    }
}

impl Progress {
    pub fn of(history: &[RoundResult]) -> Self {
        let mut progress = Self::default();
        history.iter().for_each(|result| progress.add(result));
        progress
    }

    /// A board and level has figures instead.
    pub fn add(&mut self, result: &RoundResult) {
        if result.place == Place::Endless {
            self.shapes_won.extend(result.puzzle.clone().filter(|_| result.is_win()));
        } else if result.place.category().is_none() {
            let new = Best::of(result);
            self.bests.entry(result.place).and_modify(|best| *best = best.with(new)).or_insert(new);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bests.is_empty() && self.shapes_won.is_empty()
    }

    pub fn shapes_won(&self) -> usize {
        self.shapes_won.len()
    }

    pub fn endless_level(&self) -> u32 {
        (1 + (self.shapes_won() / WINS_IN_A_LEVEL) as u32).min(NEW_SHAPE_LEVELS)
    }

    pub(crate) fn is_complete(&self, chapter: &Chapter) -> bool {
        chapter.places.iter().all(|&place| self.is_solved(place))
    }

    /// The first that is unsolved after `place`, which is on the path, and then the puzzles without end.
    pub fn next_on_path(&self, place: Place) -> Place {
        let mut later = path().skip_while(|&it| it != place).skip(1);
        later.find(|&it| !self.is_solved(it)).unwrap_or(Place::Endless)
    }

    /// Where the player has got to: past the furthest that is solved.
    pub fn reached(&self) -> Place {
        let furthest = path().filter(|&it| self.is_solved(it)).last();
        furthest.map_or(Place::Lesson(0), |it| self.next_on_path(it))
    }

    pub fn best(&self, place: Place) -> Option<Best> {
        self.bests.get(&place).copied()
    }

    /// None where there are none to win.
    pub fn stars(&self, place: Place) -> Option<Stars> {
        place.has_stars().then(|| self.best(place).map(|best| best.stars).unwrap_or_default())
    }

    pub fn is_solved(&self, place: Place) -> bool {
        self.best(place).is_some_and(|best| best.stars.count > 0)
    }

    /// Every puzzle and lesson that is solved. The daily puzzles come in the order of their dates.
    pub fn solved(&self) -> impl Iterator<Item = (Place, Stars)> {
        self.bests
            .iter()
            .map(|(&place, best)| (place, best.stars))
            .filter(|(_, stars)| stars.count > 0)
    }

    /// Of all the puzzles that have stars.
    pub fn star_count(&self) -> usize {
        self.solved().filter(|(place, _)| place.has_stars()).map(|(_, stars)| stars.count).sum()
    }

    pub fn days_solved(&self) -> usize {
        self.solved().filter(|(place, _)| place.date().is_some()).count()
    }

    pub fn counts_for_streak(&self, date: Date) -> bool {
        self.best(Place::Daily(date)).is_some_and(|best| best.is_in_time)
    }

    /// It is alive while only today and yesterday are unsolved. Tomorrow may be solved already, after
    /// a journey west or with a friend's link.
    pub fn streak(&self, today: Date) -> usize {
        let (earliest, latest) = (today.saturating_sub(2.days()), today.saturating_add(1.day()));
        self.longest_run(|first, last| first <= latest && last >= earliest)
    }

    pub fn longest_streak(&self) -> usize {
        self.longest_run(|_, _| true)
    }

    /// Of the runs of days that `is_wanted` takes by their first and last.
    fn longest_run(&self, is_wanted: impl Fn(Date, Date) -> bool) -> usize {
        let in_time = self.bests.iter().filter(|(_, best)| best.is_in_time);
        let days: Vec<_> = in_time.filter_map(|(place, _)| place.date()).collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|it| it == *next));
        runs.filter(|run| is_wanted(run[0], run[run.len() - 1])).map(<[_]>::len).max().unwrap_or(0)
    }
}
