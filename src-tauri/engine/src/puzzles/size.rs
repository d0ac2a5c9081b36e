//! A bound on the work of par and hints, which does not depend on how the solver searches.

use rustc_hash::FxHashSet;

use crate::rules::Puzzle;
use crate::solver::internals::Tables;

const MOST_POSITIONS: usize = 60_000;

/// Whether few enough positions can be reached from the start.
pub fn is_quick_to_search(Puzzle { shape, start, goal }: Puzzle) -> bool {
    let jumps = &Tables::of(&shape).jumps;
    let (mut seen, mut open) = (FxHashSet::default(), vec![start]);
    while let Some(position) = open.pop().filter(|_| seen.len() <= MOST_POSITIONS) {
        let next = jumps.legal(position).map(|jump| jumps.play(jump, position));
        open.extend(next.filter(|&it| it.count() > goal.marbles() && seen.insert(it)));
    }
    seen.len() <= MOST_POSITIONS
}
