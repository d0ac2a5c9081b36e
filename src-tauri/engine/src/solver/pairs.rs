//! Pairs of marbles of which one is bound to be stranded. Either can still jump or be jumped, but
//! no line reaches both, and a win has to.

use rustc_hash::FxHashMap;

use super::jump_tables::JumpTables;
use super::proof::MOST_POSITIONS;
use super::tables::Tables;
use crate::rules::{Hole, Position, Shape};

/// All such pairs in `position`, or none if there are too many ways to try.
pub fn doomed_pairs(shape: &Shape, position: Position) -> Vec<Position> {
    let (tables, along_with) = (Tables::of(shape), vec![Position::default(); shape.holes().len()]);
    let mut search =
        Search { jumps: &tables.jumps, emptied_from: FxHashMap::default(), along_with };
    let Some(emptied) = search.emptied(position) else { return Vec::new() };
    let reached = position & emptied;
    let pairs = reached.marbles().flat_map(|one| reached.marbles().map(move |other| [one, other]));
    let follows = |one: Hole, other| search.along_with[one.index()].has(other);
    let doomed =
        pairs.filter(|&[one, other]| one < other && !follows(one, other) && !follows(other, one));
    doomed.map(Position::from_iter).collect()
}

struct Search<'a> {
    jumps: &'a JumpTables,
    emptied_from: FxHashMap<Position, Position>,
    /// By hole, those that some line empties with the same jump or a later one.
    along_with: Vec<Position>,
}

impl Search<'_> {
    /// The holes that some line from `position` empties.
    fn emptied(&mut self, position: Position) -> Option<Position> {
        if let Some(&known) = self.emptied_from.get(&position) {
            return Some(known);
        }
        let mut all = Position::default();
        for jump in self.jumps.legal_jumps(position) {
            let holes = self.emptied(jump.flip(position))?.with(jump.from).with(jump.over);
            for hole in [jump.from, jump.over] {
                self.along_with[hole.index()] = self.along_with[hole.index()] | holes;
            }
            all = all | holes;
        }
        self.emptied_from.insert(position, all);
        (self.emptied_from.len() <= MOST_POSITIONS).then_some(all)
    }
}
