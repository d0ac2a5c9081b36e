//! Goals: the positions that searches aim at.

use std::cmp::Reverse;

use super::tables::Tables;
use crate::rules::{Board, Hole, Jump, Level, Position};

/// Positions of one or two marbles. A larger `position` can finish on `target`, or anywhere if
/// there is none, exactly when it can reach one of them.
///
/// Of two marbles side by side either may be able to jump, so last holes overlap. When any will
/// do, a hole that adds no new pair needs no search: on the cross, only the centre does. A hole
/// that adds just one is searched as that pair, which pagoda functions guard more tightly.
pub fn goals(board: &'static Board, position: Position, target: Option<Hole>) -> Vec<Position> {
    let alone = |hole| Position::default().with(hole);
    let last_holes = Tables::of(board).classes.last_holes(position);
    if target.is_some() {
        return last_holes.filter(|&hole| Some(hole) == target).map(alone).collect();
    }
    let last_jumps = |hole| board.jumps().iter().filter(move |jump| jump.to == hole);
    let mut last_holes: Vec<_> = last_holes.collect();
    last_holes.sort_by_cached_key(|&hole| {
        Reverse((Some(hole) == board.target(Level::Challenge), last_jumps(hole).count()))
    });
    let (mut goals, mut covered) = (Vec::new(), Vec::new());
    for hole in last_holes {
        let pairs = last_jumps(hole).map(|&Jump { from, over, .. }| alone(from).with(over));
        let new: Vec<_> = pairs.filter(|pair| !covered.contains(pair)).collect();
        match new[..] {
            [] => {}
            [pair] => goals.push(pair),
            _ => goals.push(alone(hole)),
        }
        covered.extend(new);
    }
    goals
}
