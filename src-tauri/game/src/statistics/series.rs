//! The charts and rankings.

use serde::Serialize;

use crate::round::RoundResult;

const RANKED: usize = 10;
const TREND_POINTS: usize = 20;
const SHORTEST_WINDOW: usize = 10;
/// The last bar takes in all rounds with that many marbles or more.
pub const MARBLE_BARS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trend {
    /// How many rounds each point looks back over, at most.
    pub window: usize,
    pub points: Vec<TrendPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrendPoint {
    /// The number of the round, from 1.
    pub round: usize,
    pub rate: f64,
}

/// The success rate over a sliding window, at evenly spaced rounds up to the last.
pub fn trend(results: &[&RoundResult]) -> Trend {
    let window = results.len().div_ceil(TREND_POINTS).max(SHORTEST_WINDOW);
    let count = results.len().min(TREND_POINTS);
    let point = |index: usize| {
        let round = index * results.len() / count;
        let recent = &results[round.saturating_sub(window)..round];
        let wins = recent.iter().filter(|result| result.is_win()).count();
        TrendPoint { round, rate: wins as f64 / recent.len() as f64 }
    };
    Trend { window, points: (1..=count).map(point).collect() }
}

/// How many rounds ended with one marble, with two, and so on.
pub fn marbles_left(results: &[&RoundResult]) -> Vec<u32> {
    let mut bars = vec![0; MARBLE_BARS];
    for result in results {
        bars[(result.ending.marbles() as usize).clamp(1, MARBLE_BARS) - 1] += 1;
    }
    bars
}

/// The best wins without help, each with its player: the fastest, then the fewest moves, then the
/// earliest. A round is there once.
pub fn ranking<'a, P>(
    results: impl Iterator<Item = (P, &'a RoundResult)>,
) -> Vec<(P, &'a RoundResult)> {
    let key = |result: &RoundResult| (result.millis, result.moves, result.ended);
    let mut best: Vec<(P, &RoundResult)> = Vec::new();
    for (player, result) in results.filter(|(_, result)| result.is_ranked()) {
        let rank = best.partition_point(|(_, other)| key(other) <= key(result));
        if rank < RANKED && best[..rank].iter().all(|(_, other)| other.id != result.id) {
            best.retain(|(_, other)| other.id != result.id);
            best.insert(rank, (player, result));
            best.truncate(RANKED);
        }
    }
    best
}
