//! Reasons for a loss that are short enough to point at on the board.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::rules::{Goal, Hole, Jump, Position, Shape};

/// The positions looked at to tell which marbles are stranded.
pub(super) const MOST_POSITIONS: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// The position's class rules the goal out. A last marble could end only in these holes.
    Class { last_holes: Position },
    /// No other marble can ever come near enough to jump this one or be jumped by it.
    Stranded(Hole),
}

impl Proof {
    /// A proof that `position` cannot meet `goal`.
    pub fn find(shape: &Shape, position: Position, goal: Goal) -> Option<Self> {
        if position.count() <= goal.marbles() {
            return None;
        }
        let tables = Tables::of(shape);
        let last_holes: Position = tables.classes.last_holes(position).collect();
        let is_in_class = match goal {
            Goal::Anywhere => !last_holes.is_empty(),
            _ => tables.classes.of(position) == tables.classes.of(goal.holes()),
        };
        if !is_in_class {
            return Some(Self::Class { last_holes });
        }
        let mut marbles = goal.must_move(position).marbles();
        marbles.find(|&marble| is_stranded(&tables, position, marble)).map(Self::Stranded)
    }
}

/// The marbles that neither jump nor are jumped, however the game goes on. Where there are too
/// many ways to try, it is only those that are plainly too far from the others.
pub fn stranded(shape: &Shape, position: Position) -> Position {
    let tables = Tables::of(shape);
    let (mut untouched, mut seen, mut open) = (position, FxHashSet::default(), vec![position]);
    while let Some(here) = open.pop().filter(|_| untouched.count() > 0) {
        if seen.len() > MOST_POSITIONS {
            return untouched.marbles().filter(|&it| is_stranded(&tables, position, it)).collect();
        }
        for jump in tables.jumps.legal_jumps(here) {
            untouched = untouched.without(jump.from).without(jump.over);
            open.extend(Some(jump.flip(here)).filter(|&next| seen.insert(next)));
        }
    }
    untouched
}

fn is_stranded(Tables { shape, jumps, .. }: &Tables, position: Position, marble: Hole) -> bool {
    let reached = reach(shape, &jumps.all, position.without(marble));
    !jumps.all.iter().any(|jump| {
        (jump.from == marble && reached.has(jump.over))
            || (jump.over == marble && reached.has(jump.from))
    })
}

/// Every hole that `marbles` could ever fill, and perhaps more. Filling a hole uses up the marbles
/// that it took to fill the two before it, and there are only so many.
fn reach(shape: &Shape, jumps: &[Jump], marbles: Position) -> Position {
    let too_many = marbles.count() + 1;
    let mut cost: Vec<_> =
        shape.holes().map(|hole| if marbles.has(hole) { 1 } else { too_many }).collect();
    // A hole that costs n is settled within n passes.
    for _ in 0..marbles.count() {
        for jump in jumps {
            let through = cost[jump.from.index()] + cost[jump.over.index()];
            cost[jump.to.index()] = cost[jump.to.index()].min(through);
        }
    }
    shape.holes().filter(|hole| cost[hole.index()] < too_many).collect()
}
