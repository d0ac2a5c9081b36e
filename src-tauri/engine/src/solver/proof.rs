//! Reasons for a loss that are short enough to point at on the board.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::rules::{Board, Hole, Position};

/// The positions looked at to tell which marbles are stranded.
pub(super) const MOST_POSITIONS: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// The position's class lets a last marble end only in these holes: none, or not the target.
    Class { last_holes: Position },
    /// No other marble can ever come near enough to jump this one or be jumped by it.
    Stranded(Hole),
}

impl Proof {
    /// A proof that `position` cannot finish on `target`, or anywhere if there is none.
    pub fn find(board: &'static Board, position: Position, target: Option<Hole>) -> Option<Self> {
        if position.count() < 2 {
            return None;
        }
        let last_holes: Position = Tables::of(board).classes.last_holes(position).collect();
        if !target.map_or(last_holes.count() > 0, |hole| last_holes.has(hole)) {
            return Some(Self::Class { last_holes });
        }
        position.marbles().find(|&marble| is_stranded(board, position, marble)).map(Self::Stranded)
    }
}

/// The marbles that neither jump nor are jumped, however the game goes on. Where there are too
/// many ways to try, it is only those that are plainly too far from the others.
pub fn stranded(board: &'static Board, position: Position) -> Position {
    let jumps = &Tables::of(board).jumps;
    let (mut untouched, mut seen, mut open) = (position, FxHashSet::default(), vec![position]);
    while let Some(here) = open.pop().filter(|_| untouched.count() > 0) {
        if seen.len() > MOST_POSITIONS {
            return untouched.marbles().filter(|&it| is_stranded(board, position, it)).collect();
        }
        for jump in jumps.legal(here).map(|index| board.jumps()[index]) {
            untouched = untouched.without(jump.from).without(jump.over);
            open.extend(Some(jump.flip(here)).filter(|&next| seen.insert(next)));
        }
    }
    untouched
}

fn is_stranded(board: &Board, position: Position, marble: Hole) -> bool {
    let reached = reach(board, position.without(marble));
    !board.jumps().iter().any(|jump| {
        (jump.from == marble && reached.has(jump.over))
            || (jump.over == marble && reached.has(jump.from))
    })
}

/// Every hole that `marbles` could ever fill, and perhaps more. Filling a hole uses up the marbles
/// that it took to fill the two before it, and there are only so many.
fn reach(board: &Board, marbles: Position) -> Position {
    let too_many = marbles.count() + 1;
    let mut cost: Vec<_> =
        board.holes().map(|hole| if marbles.has(hole) { 1 } else { too_many }).collect();
    // A hole that costs n is settled within n passes.
    for _ in 0..marbles.count() {
        for jump in board.jumps() {
            let through = cost[jump.from.index()] + cost[jump.over.index()];
            cost[jump.to.index()] = cost[jump.to.index()].min(through);
        }
    }
    board.holes().filter(|hole| cost[hole.index()] < too_many).collect()
}
