//! A reason for a mistake that has no short proof: a marble that is then left behind, and how a
//! better line fetches it.

use serde::{Deserialize, Serialize};

use super::limits::{Cancel, Limits};
use super::wins::Solver;
use crate::order::sorted_by;
use crate::rules::{Ending, Goal, Hole, Jump, Line, Position};

/// The positions searched for a line that leaves one given marble where it is.
const EFFORT: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rescue {
    pub marble: Hole,
    /// A best line with the mistake, which never touches the marble.
    pub worse: Line,
    /// The better line, in an order that fetches the marble as soon as its jumps allow.
    pub better: Line,
    /// How many jumps that takes.
    pub jumps: usize,
    /// The mistake moved a marble that those jumps need, or filled a hole.
    pub is_spoilt: bool,
}

impl Rescue {
    /// A longer one takes in so much of the board that it explains nothing.
    pub fn is_short(&self) -> bool {
        self.jumps <= 6
    }

    /// The two lines part after `step` jumps. It looks for the rescue that is easiest to follow.
    pub fn find(worse: &Line, better: &Line, step: usize, cancel: &Cancel) -> Option<Self> {
        let (played, after) = (worse.jumps()[step], worse.up_to(step + 1));
        let rescue = |marble| {
            let (needed, rest) = split_at_rescue(&better.jumps()[step..], marble)?;
            let last = needed[needed.len() - 1];
            let is_only_moved =
                last.from == marble && !rest.is_empty() && !holes_of(&rest).has(last.to);
            (needed[0] != played && !is_only_moved).then(|| Self {
                marble,
                worse: worse.clone(),
                better: better.up_to(step).then(&needed).then(&rest),
                jumps: needed.len(),
                is_spoilt: share_a_hole(played, &needed),
            })
        };
        let marbles = worse.goal().must_move(after.position()).without(played.to);
        let rescues = marbles.marbles().filter_map(rescue);
        let rescues = sorted_by(rescues, |it| (!it.is_short(), !it.is_spoilt, it.jumps));
        let mut solver = Solver::new(worse.shape(), Limits::new(u64::MAX, cancel));
        rescues.into_iter().find_map(|rescue| {
            let leaves_it = |jumps: &[Jump]| !holes_of(jumps).has(rescue.marble);
            if leaves_it(&worse.jumps()[step..]) {
                return Some(rescue);
            }
            // Clearing all the others leaves two, so that is a best line only where two is the best.
            let others = after.position().without(rescue.marble);
            let clearing = (worse.ending() == Ending::Left(2))
                .then(|| solver.win_within(EFFORT, others, Goal::Anywhere).ok())???;
            let worse = after.then(&clearing);
            (leaves_it(&clearing) && worse.is_over()).then_some(Self { worse, ..rescue })
        })
    }
}

/// The jumps that are needed to reach `marble`, and the others. Two jumps that share no hole can be
/// played in either order, so the first kind can all come first.
fn split_at_rescue(jumps: &[Jump], marble: Hole) -> Option<(Vec<Jump>, Vec<Jump>)> {
    let reached = jumps.iter().position(|jump| jump.holes().has(marble))?;
    let (mut needed, mut rest) = (vec![jumps[reached]], jumps[reached + 1..].to_vec());
    for &jump in jumps[..reached].iter().rev() {
        if share_a_hole(jump, &needed) { &mut needed } else { &mut rest }.insert(0, jump);
    }
    Some((needed, rest))
}

fn share_a_hole(jump: Jump, others: &[Jump]) -> bool {
    !(jump.holes() & holes_of(others)).is_empty()
}

fn holes_of(jumps: &[Jump]) -> Position {
    jumps.iter().flat_map(|jump| [jump.from, jump.over, jump.to]).collect()
}
