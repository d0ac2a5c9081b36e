//! The totals and bests.

use marble_engine::Ending;
use serde::{Deserialize, Serialize};

use crate::round::{NewRecords, Record, RoundResult, best_of_each_round};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub rounds: u32,
    /// Rounds that ended with one marble, anywhere.
    pub wins: u32,
    pub perfects: u32,
    pub fewest_marbles: Option<u32>,
    /// Among Perfects without help.
    pub fewest_moves: Option<u32>,
    /// Among wins without help.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub best_millis: Option<u64>,
    pub run: u32,
    pub longest_run: u32,
}

impl Figures {
    /// A best can come from any finish, even one that its round went on to better.
    pub(crate) fn of(results: &[&RoundResult]) -> Self {
        let rounds = best_of_each_round(results);
        let is_perfect = |result: &&&RoundResult| result.ending == Ending::Perfect;
        let ranked = || results.iter().filter(|result| result.is_ranked());
        let runs = || rounds.split(|round| !round.is_win()).map(|run| run.len() as u32);
        Self {
            rounds: rounds.len() as u32,
            wins: runs().sum(),
            perfects: rounds.iter().filter(is_perfect).count() as u32,
            fewest_marbles: rounds.iter().map(|round| round.ending.marbles()).min(),
            fewest_moves: ranked().filter(is_perfect).map(|result| result.moves).min(),
            best_millis: ranked().map(|result| result.millis).min(),
            run: runs().next_back().unwrap_or(0),
            longest_run: runs().max().unwrap_or(0),
        }
    }

    /// The bests that are better than `before`. A first figure beats nothing.
    pub(crate) fn records_beyond(self, before: Self) -> NewRecords {
        let bests = |it: Self| {
            [it.best_millis, it.fewest_moves.map(u64::from), it.fewest_marbles.map(u64::from)]
        };
        let pairs = bests(self).into_iter().zip(bests(before));
        let lowered = pairs.map(|(now, before)| before.filter(|_| now < before));
        let run = Some(before.longest_run).filter(|&run| (1..self.longest_run).contains(&run));
        let beaten = lowered.chain([run.map(u64::from)]);
        let records = [Record::Time, Record::Moves, Record::Marbles, Record::Run];
        records.into_iter().zip(beaten).filter_map(|(record, it)| Some((record, it?))).collect()
    }

    /// The share of rounds won, from 0 to 1.
    pub fn success_rate(&self) -> Option<f64> {
        (self.rounds > 0).then(|| f64::from(self.wins) / f64::from(self.rounds))
    }
}
