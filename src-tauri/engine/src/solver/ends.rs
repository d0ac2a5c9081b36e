//! The positions that a win must pass through last.

use super::tables::Tables;
use crate::order::sorted_by;
use crate::rules::{Goal, Hole, Level, Position};

/// A `position` of three marbles or more can meet `goal` exactly when it can reach one of these.
///
/// Of two marbles side by side either may be able to jump, so last holes overlap. When any will
/// do, a hole that adds no new pair needs no search: on the cross, only the centre does. A hole
/// that adds just one is searched as that pair, which pagoda functions guard more tightly.
pub fn ends(tables: &Tables, position: Position, goal: Goal) -> Vec<Position> {
    let Tables { classes, jumps, board, .. } = tables;
    if goal != Goal::Anywhere {
        let is_in_class = classes.of(position) == classes.of(goal.holes());
        return Vec::from_iter(is_in_class.then_some(goal.holes()));
    }
    let usual = board.and_then(|board| board.goal(Level::Challenge).target());
    let last_jumps = |hole: Hole| jumps.all.iter().filter(move |jump| jump.to == hole);
    let last_holes: Vec<_> = classes.last_holes(position).collect();
    let turn =
        |hole| if Some(hole) == usual { i64::MIN } else { -(last_jumps(hole).count() as i64) };
    let (mut ends, mut covered) = (Vec::new(), Vec::new());
    for hole in sorted_by(last_holes.clone(), |&hole| turn(hole)) {
        let pairs = last_jumps(hole).map(|jump| jump.holes().without(hole));
        let new: Vec<_> = pairs.filter(|pair| !covered.contains(pair)).collect();
        match new[..] {
            [] => {}
            [pair] => ends.push(pair),
            _ => ends.push(hole.into()),
        }
        covered.extend(new);
    }
    ends
}
