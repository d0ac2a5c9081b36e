//! Pairs of marbles of which one is bound to be stranded. Either can still jump or be jumped, but
//! no line reaches both, and a win has to.

use rustc_hash::FxHashMap;

use super::jump_set::JumpTables;
use super::proof::MOST_POSITIONS;
use super::tables::Tables;
use crate::rules::{Board, Hole, Position};

/// All such pairs in `position`, or none if there are too many ways to try.
pub fn doomed_pairs(board: &'static Board, position: Position) -> Vec<Position> {
    let (jumps, along_with) = (&Tables::of(board).jumps, vec![0; board.holes().len()]);
    let mut search = Search { board, jumps, emptied_from: FxHashMap::default(), along_with };
    let Some(emptied) = search.emptied(position) else { return Vec::new() };
    let reached = Position(position.0 & emptied);
    let pairs = reached.marbles().flat_map(|one| reached.marbles().map(move |other| [one, other]));
    let follows = |one: Hole, other| Position(search.along_with[one.index()]).has(other);
    let doomed =
        pairs.filter(|&[one, other]| one < other && !follows(one, other) && !follows(other, one));
    doomed.map(Position::from_iter).collect()
}

struct Search {
    board: &'static Board,
    jumps: &'static JumpTables,
    emptied_from: FxHashMap<Position, u64>,
    /// By hole, those that some line empties with the same jump or a later one.
    along_with: Vec<u64>,
}

impl Search {
    /// The holes that some line from `position` empties.
    fn emptied(&mut self, position: Position) -> Option<u64> {
        if let Some(&known) = self.emptied_from.get(&position) {
            return Some(known);
        }
        let mut all = 0;
        for jump in self.jumps.legal(position).map(|index| self.board.jumps()[index]) {
            let holes = jump.from.bit() | jump.over.bit() | self.emptied(jump.flip(position))?;
            self.along_with[jump.from.index()] |= holes;
            self.along_with[jump.over.index()] |= holes;
            all |= holes;
        }
        self.emptied_from.insert(position, all);
        (self.emptied_from.len() <= MOST_POSITIONS).then_some(all)
    }
}
