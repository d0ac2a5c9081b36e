//! Pagoda functions: weightings of the holes whose sum over the marbles no jump can raise.
//!
//! A position's slack is its sum less the goal's. Jumps only spend slack, and a win ends
//! with none, so a jump that costs more than is left loses.
//!
//! The functions lie side by side, one byte each. The loops over them have a fixed length and no
//! branch, which lets the compiler use plain SSE2 or NEON: keep them so.

use std::array;

use crate::rules::{Board, Jump, Position};

/// The functions kept for one goal. An unused one is all zeros, and refutes nothing.
pub const PAGODAS: usize = 128;

/// A byte for each function.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Slack([u8; PAGODAS]);

impl Slack {
    pub fn covers(&self, cost: &Self) -> bool {
        let shortfalls = cost.0.iter().zip(&self.0).map(|(cost, left)| cost.saturating_sub(*left));
        shortfalls.fold(0, |any, shortfall| any | shortfall) == 0
    }

    /// What is left after a `cost` that it covers.
    pub fn less(&self, cost: &Self) -> Self {
        Self(array::from_fn(|pagoda| self.0[pagoda].wrapping_sub(cost.0[pagoda])))
    }
}

pub(crate) struct Pagodas {
    goal: Position,
    /// By hole.
    weights: Vec<[i8; PAGODAS]>,
    /// By jump.
    costs: Vec<Slack>,
}

impl Pagodas {
    /// No cost may be negative, and no position may have more slack than a byte holds.
    pub fn new(board: &Board, goal: Position, weights: Vec<[i8; PAGODAS]>) -> Self {
        let cost = |jump: &Jump| {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|at| &weights[at.index()]);
            Slack(array::from_fn(|n| from[n].wrapping_add(over[n]).wrapping_sub(to[n]) as u8))
        };
        Self { goal, costs: board.jumps().iter().map(cost).collect(), weights }
    }

    /// The slack of `position`, unless it is already short of some.
    pub fn slack(&self, position: Position) -> Option<Slack> {
        let mut sums = [0_i16; PAGODAS];
        for (marbles, sign) in [(position, 1), (self.goal, -1)] {
            for marble in marbles.marbles() {
                for (sum, &weight) in sums.iter_mut().zip(&self.weights[marble.index()]) {
                    *sum += sign * i16::from(weight);
                }
            }
        }
        let signs = sums.iter().fold(0, |signs, sum| signs | sum);
        (signs >= 0).then(|| Slack(sums.map(|sum| sum as u8)))
    }

    pub fn cost(&self, jump: usize) -> &Slack {
        &self.costs[jump]
    }
}
