//! Reasons for a loss that are short enough to point at on the board.

use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::rules::{Board, Hole, Position};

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
