//! The search for the fewest moves that solve a puzzle.

use rustc_hash::FxHashMap;

use super::advice::{BUDGET, solver_for};
use super::finish::Finish;
use super::limits::Cancel;
use super::par::{MOST_MARBLES_SEARCHED, Par};
use super::search::Outcome;
use super::wins::Solver;
use crate::board_data::Claim;
use crate::rules::{Jump, Line, Position, Puzzle};

/// The positions kept before the search gives up: far more than any dealt puzzle has.
const MOST_POSITIONS: usize = 400_000;

impl Par {
    /// Searches for the fewest moves, unless the puzzle is too large.
    pub fn search(puzzle: Puzzle, cancel: &Cancel) -> Option<Self> {
        let solver = (puzzle.start.count() <= MOST_MARBLES_SEARCHED)
            .then(|| solver_for(puzzle, BUDGET, cancel))?;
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
        let mut solver = solver_for(puzzle, BUDGET, cancel);
        let win = solver.win_within(u64::MAX, puzzle.start, puzzle.target).ok()??;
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
    /// The move that first led to it.
    After(Vec<Jump>),
}

impl Search {
    fn shortest(mut self) -> Option<Line> {
        let mut layer = vec![self.puzzle.start];
        while !layer.is_empty() {
            if let Some(&end) = layer.iter().find(|&&position| self.puzzle.is_solved_by(position)) {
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
        chain: &mut Vec<Jump>,
        found: &mut Vec<Position>,
    ) -> Option<()> {
        let marble = chain.last().map(|jump| jump.to);
        let jumps = self.puzzle.board.legal_jumps(position);
        for jump in jumps.filter(|jump| marble.is_none_or(|hole| hole == jump.from)) {
            let next = jump.flip(position);
            chain.push(jump);
            if !self.seen.contains_key(&next) {
                let is_lost = self.solver.solve(next, self.puzzle.target).ok()? == Outcome::Lost;
                self.seen
                    .insert(next, if is_lost { Seen::Lost } else { Seen::After(chain.clone()) });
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
            position = chain.iter().fold(position, |position, jump| jump.flip(position));
            backwards.extend(chain.iter().rev());
        }
        let mut line = Line::new(self.puzzle);
        for Jump { from, to, .. } in backwards.into_iter().rev() {
            line.jump(from, to).ok()?;
        }
        Some(line)
    }
}
