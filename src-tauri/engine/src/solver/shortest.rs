//! The search for the fewest moves that solve a puzzle.

use rustc_hash::FxHashMap;

use super::advice::solver_for;
use super::budget::LONG_SEARCH;
use super::finish::Finish;
use super::limits::Cancel;
use super::par::{MOST_MARBLES_SEARCHED, Par};
use super::wins::Solver;
use crate::board_data::Claim;
use crate::rules::{Line, Position, Puzzle};

/// The positions kept before the search gives up: far more than any dealt puzzle has.
const MOST_POSITIONS: usize = 400_000;
/// What so many take, with the table that they were last copied from.
const MOST_BYTES: usize = 36 << 20;

impl Par {
    /// Searches for the fewest moves, unless the puzzle is too large.
    pub fn search(puzzle: Puzzle, cancel: &Cancel) -> Option<Self> {
        let mut solver = (puzzle.start.count() <= MOST_MARBLES_SEARCHED)
            .then(|| solver_for(puzzle, LONG_SEARCH, cancel))?;
        solver.limits.reallocate(0, MOST_BYTES);
        let search = Search { puzzle, solver, seen: FxHashMap::default() };
        Some(Self { line: search.shortest()?, claim: Claim::Fewest })
    }
}

/// The par of `puzzle`, unless it has no solution, or is too large and has none stored.
pub fn par(puzzle: Puzzle, cancel: &Cancel) -> Option<Par> {
    Par::stored(puzzle).or_else(|| Par::search(puzzle, cancel))
}

/// A solution to watch: the par where there is one, and otherwise the first that is found.
pub fn solution(puzzle: Puzzle, cancel: &Cancel) -> Option<Par> {
    par(puzzle, cancel).or_else(|| {
        let mut solver = solver_for(puzzle, LONG_SEARCH, cancel);
        let win = solver.win(puzzle.start, puzzle.goal).ok()??;
        Some(Par { line: Finish::new(&Line::new(puzzle), &win, true).line, claim: Claim::Found })
    })
}

/// Goes breadth first, a move at a time, through the positions that can still be won.
struct Search {
    puzzle: Puzzle,
    solver: Solver,
    seen: FxHashMap<Position, Seen>,
}

enum Seen {
    Lost,
    /// The move that first led to it, by the place of each jump among the shape's.
    After(Box<[u16]>),
}

impl Search {
    fn shortest(mut self) -> Option<Line> {
        let mut layer = vec![self.puzzle.start];
        while !layer.is_empty() {
            if let Some(&end) = layer.iter().find(|&&position| self.puzzle.goal.is_met_by(position))
            {
                return self.line_to(end);
            }
            for position in std::mem::take(&mut layer) {
                self.extend(position, &mut Vec::new(), &mut layer)?;
            }
        }
        None
    }

    /// Adds to `found` each new position that `chain` can go on to. `None` is giving up.
    fn extend(
        &mut self,
        position: Position,
        chain: &mut Vec<u16>,
        found: &mut Vec<Position>,
    ) -> Option<()> {
        let tables = self.solver.tables.clone();
        let marble = chain.last().map(|&jump| tables.jumps.all[usize::from(jump)].to);
        let goes_on = |&jump: &usize| marble.is_none_or(|hole| hole == tables.jumps.all[jump].from);
        for jump in tables.jumps.legal(position).filter(goes_on) {
            let next = tables.jumps.play(jump, position);
            chain.push(jump as u16);
            if !self.seen.contains_key(&next) {
                let is_lost = self.solver.win(next, self.puzzle.goal).ok()?.is_none();
                self.seen
                    .insert(next, if is_lost { Seen::Lost } else { Seen::After(chain[..].into()) });
                found.extend((!is_lost).then_some(next));
            }
            // Even past a position seen before: the marble that got there may be another.
            if matches!(self.seen[&next], Seen::After(_)) {
                self.extend(next, chain, found)?;
            }
            chain.pop();
        }
        (self.seen.len() < MOST_POSITIONS).then_some(())
    }

    fn line_to(&self, mut position: Position) -> Option<Line> {
        let mut backwards = Vec::new();
        while let Some(Seen::After(chain)) = self.seen.get(&position) {
            let jumps = chain.iter().map(|&jump| self.solver.tables.jumps.all[usize::from(jump)]);
            position = jumps.clone().fold(position, |position, jump| jump.flip(position));
            backwards.extend(jumps.rev());
        }
        Line::of(self.puzzle, backwards.into_iter().rev()).ok()
    }
}
