//! Pagoda functions: weightings of the holes whose sum over the marbles no jump can raise.
//!
//! A position's slack is its sum less the goal's. Jumps only spend slack, and a win ends
//! with none, so a jump that costs more than is left loses.
//!
//! The functions lie side by side, one byte each. The loops over them have a fixed length and no
//! branch, which lets the compiler use plain SSE2 or NEON: keep them so. The web app does without
//! vector instructions, which Safari 16 is reported to get wrong, and takes eight bytes at a time.

use std::array;

use super::jump_tables::JUMPS_IN_A_WORD;
use crate::rules::{Jump, Position, ones};

/// The functions kept for one goal. An unused one is all zeros, and refutes nothing.
pub const PAGODAS: usize = 128;

/// Four times the logarithm to base 2 of one more than each byte. Whole numbers are the same on
/// every device.
const LOGARITHMS: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < table.len() {
        table[byte] = (byte as u64 + 1).pow(4).ilog2() as u8;
        byte += 1;
    }
    table
};

/// A byte for each function.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Slack([u8; PAGODAS]);

impl Slack {
    fn covers(&self, cost: &Self) -> bool {
        if cfg!(target_family = "wasm") {
            return self.covers_by_words(cost);
        }
        let shortfalls = cost.0.iter().zip(&self.0).map(|(cost, left)| cost.saturating_sub(*left));
        shortfalls.fold(0, |any, shortfall| any | shortfall) == 0
    }

    /// A byte falls short exactly when subtracting the words has to borrow from the byte above.
    fn covers_by_words(&self, cost: &Self) -> bool {
        const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
        self.words().zip(cost.words()).all(|(left, cost)| {
            let borrows = left ^ cost ^ left.wrapping_sub(cost);
            left >= cost && borrows & LOWEST_BITS == 0
        })
    }

    /// What is left after a `cost` that it covers, so that no byte borrows.
    fn less(&self, cost: &Self) -> Self {
        let mut rest = [0; PAGODAS];
        let differences =
            self.words().zip(cost.words()).map(|(left, cost)| left.wrapping_sub(cost));
        for (bytes, word) in rest.as_chunks_mut().0.iter_mut().zip(differences) {
            *bytes = word.to_le_bytes();
        }
        Self(rest)
    }

    fn words(&self) -> impl Iterator<Item = u64> {
        self.0.as_chunks().0.iter().copied().map(u64::from_le_bytes)
    }

    /// How far a position is from being proved lost. It adds up logarithms, so the functions that
    /// have nearly run out count the most.
    pub fn margin(&self) -> u32 {
        self.0.iter().map(|&left| u32::from(LOGARITHMS[usize::from(left)])).sum()
    }
}

/// By default there are none, and nothing is refuted.
#[derive(Clone, Default)]
pub(crate) struct Pagodas {
    /// The sums that a win ends with, at least.
    floors: Option<[i16; PAGODAS]>,
    /// By hole.
    weights: Vec<[i8; PAGODAS]>,
    /// By jump.
    costs: Vec<Slack>,
}

impl Pagodas {
    /// No cost may be negative, and no position may have more slack than a byte holds.
    pub fn new(jumps: &[Jump], end: Position, weights: Vec<[i8; PAGODAS]>) -> Self {
        Self::with_floors(jumps, sums(&weights, end), weights)
    }

    /// For any ending whose sums are at least `floors`.
    pub fn with_floors(
        jumps: &[Jump],
        floors: [i16; PAGODAS],
        weights: Vec<[i8; PAGODAS]>,
    ) -> Self {
        let cost = |jump: &Jump| {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|at| &weights[at.index()]);
            Slack(array::from_fn(|n| from[n].wrapping_add(over[n]).wrapping_sub(to[n]) as u8))
        };
        Self { floors: Some(floors), costs: jumps.iter().map(cost).collect(), weights }
    }

    /// The slack of `position`, unless it is already short of some.
    pub fn slack(&self, position: Position) -> Option<Slack> {
        let Some(floors) = &self.floors else { return Some(Slack([0; PAGODAS])) };
        let mut sums = sums(&self.weights, position);
        sums.iter_mut().zip(floors).for_each(|(sum, floor)| *sum -= floor);
        let signs = sums.iter().fold(0, |signs, sum| signs | sum);
        (signs >= 0).then(|| Slack(sums.map(|sum| sum as u8)))
    }

    /// By jump, the shares of `slack` that it costs, added up over the functions.
    pub fn shares_of(&self, slack: &Slack) -> Vec<f32> {
        const WHOLE: u16 = 1 << 12;
        let units = slack.0.map(|left| WHOLE / (u16::from(left) + 1));
        let share = |cost: &Slack| {
            let shares =
                cost.0.iter().zip(units).map(|(&cost, unit)| u32::from(cost) * u32::from(unit));
            shares.sum::<u32>() as f32 / f32::from(WHOLE)
        };
        self.costs.iter().map(share).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.floors.is_none()
    }

    pub fn allows(&self, slack: &Slack, jump: usize) -> bool {
        self.costs.get(jump).is_none_or(|cost| slack.covers(cost))
    }

    /// Which of `jumps`, one word of a set, `slack` does not allow.
    pub fn too_costly(&self, slack: &Slack, word: usize, jumps: u64) -> u64 {
        if self.costs.is_empty() {
            return 0;
        }
        let costs = &self.costs[word * JUMPS_IN_A_WORD..];
        ones(jumps).fold(0, |costly, bit| costly | u64::from(!slack.covers(&costs[bit])) << bit)
    }

    /// What is left after a jump that `slack` allows.
    pub fn after(&self, slack: &Slack, jump: usize) -> Slack {
        self.costs.get(jump).map_or(Slack([0; PAGODAS]), |cost| slack.less(cost))
    }
}

/// Each function's sum over the marbles, given the `weights` by hole.
pub(crate) fn sums(weights: &[[i8; PAGODAS]], position: Position) -> [i16; PAGODAS] {
    let mut sums = [0; PAGODAS];
    for marble in position.marbles() {
        for (sum, &weight) in sums.iter_mut().zip(&weights[marble.index()]) {
            *sum += i16::from(weight);
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_tell_what_bytes_do_for_every_pair_of_values_in_every_place() {
        for (place, others) in (0..16).zip([(0, 0), (255, 255), (200, 3)].into_iter().cycle()) {
            for (left, cost) in (0..=255).flat_map(|left| (0..=255).map(move |cost| (left, cost))) {
                let (mut slack, mut costs) =
                    (Slack([others.0; PAGODAS]), Slack([others.1; PAGODAS]));
                (slack.0[place], costs.0[place]) = (left, cost);
                assert_eq!(slack.covers_by_words(&costs), left >= cost);
                assert!(left < cost || slack.less(&costs).0[place] == left - cost);
            }
        }
    }
}
