//! The running totals and bests.

use serde::{Deserialize, Serialize};

use crate::round::{NewRecords, Record, RoundResult};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub rounds: u32,
    /// Rounds that ended with one marble, anywhere.
    pub wins: u32,
    pub perfects: u32,
    pub fewest_marbles: Option<u32>,
    /// Among Perfects without hints.
    pub fewest_moves: Option<u32>,
    /// Among wins without hints.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub best_millis: Option<u64>,
    pub run: u32,
    pub longest_run: u32,
}

impl Figures {
    /// Counts one more round, and returns the records that it sets.
    pub(crate) fn add(&mut self, result: &RoundResult) -> NewRecords {
        let (before, is_first) = (*self, self.rounds == 0);
        let is_perfect = result.line.is_perfect();
        self.rounds = self.rounds.saturating_add(1);
        self.wins = self.wins.saturating_add(result.is_win().into());
        self.perfects = self.perfects.saturating_add(is_perfect.into());
        self.run = if result.is_win() { self.run.saturating_add(1) } else { 0 };

        let millis = result.time.as_millis() as u64;
        let is_longest_run = self.run > self.longest_run;
        self.longest_run = self.longest_run.max(self.run);
        let claims = [
            (Record::Time, result.is_ranked() && lower(&mut self.best_millis, millis)),
            (
                Record::Moves,
                is_perfect && !result.is_helped && lower(&mut self.fewest_moves, result.moves()),
            ),
            // Any first round leaves the fewest marbles so far, and any first win is a run.
            (Record::Marbles, lower(&mut self.fewest_marbles, result.marbles()) && !is_first),
            (Record::Run, is_longest_run && self.run > 1),
        ];
        let set = claims.into_iter().filter_map(|(record, is_set)| is_set.then_some(record));
        set.map(|record| (record, before.best(record))).collect()
    }

    fn best(&self, record: Record) -> Option<u64> {
        match record {
            Record::Time => self.best_millis,
            Record::Moves => self.fewest_moves.map(u64::from),
            Record::Marbles => self.fewest_marbles.map(u64::from),
            Record::Run => Some(self.longest_run.into()),
        }
    }

    /// The share of rounds won, from 0 to 1.
    pub fn success_rate(&self) -> Option<f64> {
        (self.rounds > 0).then(|| f64::from(self.wins) / f64::from(self.rounds))
    }
}

impl<'a> FromIterator<&'a RoundResult> for Figures {
    fn from_iter<I: IntoIterator<Item = &'a RoundResult>>(results: I) -> Self {
        let mut figures = Self::default();
        for result in results {
            figures.add(result);
        }
        figures
    }
}

/// Lowers `best` to `value`, and says whether that changed it.
fn lower<T: Ord + Copy>(best: &mut Option<T>, value: T) -> bool {
    let is_better = best.is_none_or(|best| value < best);
    if is_better {
        *best = Some(value);
    }
    is_better
}
