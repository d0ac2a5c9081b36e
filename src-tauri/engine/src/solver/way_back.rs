//! How far back a line could still be won.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::finish::Finish;
use super::limits::GaveUp;
use super::wins::Solver;
use crate::rules::{Goal, Line, Position};

/// The positions searched for an earlier win, where any of several would do.
const QUICK_EFFORT: u64 = 5_000;
/// The positions that one jump may have, even when the budget is spent. The coach and the way back
/// share it, so that the way back does not undo a jump that the coach found to win.
pub(super) const JUMP_BUDGET: u64 = 100_000;
/// A proof takes at least so many times as long as that of the next position.
const LEAST_GROWTH: f64 = 1.3;

/// How many jumps ago a goal was last within reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WayBack {
    Exactly(usize),
    /// It still was then, and the search reached its limit before it could tell about the
    /// positions since.
    AtMost(usize),
    Never,
    /// The search reached its limit, and found no position where it was.
    Unknown,
}

impl WayBack {
    /// The jumps to take back, to be sure of it again.
    pub fn jumps(self) -> Option<usize> {
        match self {
            Self::Exactly(jumps) | Self::AtMost(jumps) => Some(jumps),
            Self::Never | Self::Unknown => None,
        }
    }

    /// The same, after `jumps` more.
    pub(super) fn later(self, jumps: usize) -> Self {
        match self {
            Self::Exactly(back) => Self::Exactly(back + jumps),
            Self::AtMost(back) => Self::AtMost(back + jumps),
            Self::Never | Self::Unknown => self,
        }
    }
}

impl Solver {
    /// For a `line` that has lost `goal`. The proof of the jump that lost it has what is left of the
    /// budget, up to `most_effort`.
    pub(super) fn way_back(&mut self, line: &Line, goal: Goal, most_effort: u64) -> WayBack {
        let (positions, played) = (self.before_a_listed_loss(line, goal), line.jumps().len());
        let mut doubtful = &positions[..positions.len().min(played)];
        let quick = if most_effort == u64::MAX { most_effort } else { QUICK_EFFORT };
        // Going backwards, each proof is part of the next, and most are quick.
        while let Some((&last, earlier)) = doubtful.split_last() {
            match self.win_within(quick, last, goal) {
                Ok(Some(_)) => return WayBack::Exactly(played - earlier.len()),
                Ok(None) => doubtful = earlier,
                Err(GaveUp) => break,
            }
        }
        let won = self.last_found_win(line, doubtful.len(), goal);
        let first_doubtful = won.map_or(0, |won| won + 1);
        let spared = self.limits.positions_left().saturating_sub(most_effort);
        for (step, &position) in doubtful.iter().enumerate().skip(first_doubtful).rev() {
            // Each step back makes a proof longer, so a slow one shows that the last is out of reach.
            let left = self.limits.positions_left().saturating_sub(spared) as f64;
            let effort = (first_doubtful..step).fold(left, |effort, _| effort / LEAST_GROWTH);
            match self.prove_within(effort as u64, position, goal) {
                Ok(Some(_)) => return WayBack::Exactly(played - step),
                Ok(None) => {}
                Err(GaveUp) => {
                    return won.map_or(WayBack::Unknown, |won| WayBack::AtMost(played - won));
                }
            }
        }
        won.map_or(WayBack::Never, |won| WayBack::Exactly(played - won))
    }

    /// After how many jumps of `line`, fewer than `before`, a win is last found. Quick searches
    /// halve the range, and the positions that follow then get more effort for as long as they win
    /// too. It remembers the wins.
    pub(super) fn last_found_win(
        &mut self,
        line: &Line,
        before: usize,
        goal: Goal,
    ) -> Option<usize> {
        let mut wins = |step: usize, effort| {
            let line = line.up_to(step);
            self.limits.top_up(effort);
            let Ok(Some(win)) = self.win_within(effort, line.position(), goal) else {
                return false;
            };
            self.learn(&Finish::new(&line, &win, true).line);
            true
        };
        let steps: Vec<_> = (0..before).collect();
        let quickly_won = steps.partition_point(|&step| wins(step, QUICK_EFFORT));
        let first_not_won = (quickly_won..before).find(|&step| !wins(step, JUMP_BUDGET));
        first_not_won.unwrap_or(before).checked_sub(1)
    }

    /// The positions of `line` from its start, stopping short of any that the book lists as lost.
    /// All that follow that one are lost too, though the book does not list them.
    pub(super) fn before_a_listed_loss(&self, line: &Line, goal: Goal) -> Vec<Position> {
        let (lost, mut jumps) = (self.tables.book.lost_for(goal), line.jumps().iter());
        successors(Some(line.puzzle().start), |&position| Some(jumps.next()?.flip(position)))
            .take_while(|&position| !lost.iter().any(|openings| openings.has(position)))
            .collect()
    }
}
