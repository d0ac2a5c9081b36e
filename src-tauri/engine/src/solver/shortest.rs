//! The search for the fewest moves that solve a puzzle.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::advice::solver_for;
use super::budget::LONG_SEARCH;
use super::finish::Finish;
use super::limits::Cancel;
use super::par::{MOST_MARBLES_SEARCHED, Par};
use super::wins::Solver;
use crate::board_data::Claim;
use crate::rules::{Hole, Line, Position, Puzzle};

/// The positions kept before the search gives up: far more than any dealt puzzle has.
const MOST_POSITIONS: usize = 400_000;
/// What so many take, with the table that they were last copied from.
const MOST_BYTES: usize = 36 << 20;

impl Par {
    /// Searches for the fewest moves, unless the puzzle is too large.
    pub fn search(puzzle: Puzzle, cancel: &Cancel) -> Option<Self> {
        let line = Search::new(puzzle, cancel)?.shortest_after(&Line::new(puzzle))?;
        Some(Self { line, claim: Claim::Fewest })
    }
}

/// The first jump of a Perfect after which par could no longer be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WastedMove {
    /// How many jumps came before it.
    pub step: usize,
    /// The shortest solution that has those jumps and this one.
    pub with_it: Line,
    /// A solution in par that has those jumps.
    pub in_par: Line,
}

/// There is none if `line` is no Perfect, is in par, or is too large for par to be proved.
pub fn wasted_move(line: &Line, cancel: &Cancel) -> Option<WastedMove> {
    let mut search = line.is_perfect().then(|| Search::new(line.puzzle(), cancel))??;
    let mut in_par = search.shortest_after(&line.up_to(0))?;
    if line.moves().count() == in_par.moves().count() {
        return None;
    }
    for step in 0..line.jumps().len() {
        if in_par.jumps()[step] != line.jumps()[step] {
            let with_it = search.shortest_after(&line.up_to(step + 1))?;
            if with_it.moves().count() > in_par.moves().count() {
                return Some(WastedMove { step, with_it, in_par });
            }
            in_par = with_it;
        }
    }
    None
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

/// The fewest jumps that the last move has in any solution in par.
pub fn sweep_demanded(puzzle: Puzzle) -> Option<u32> {
    let mut search = Search::new(puzzle, &Cancel::default())?;
    let mut layer = vec![puzzle.start];
    while !layer.is_empty() {
        let finishing = layer.iter().filter(|&&position| search.ends_in_one_move(position, None));
        if let Some(marbles) = finishing.map(|position| position.count()).min() {
            return Some(marbles - puzzle.goal.marbles());
        }
        for position in std::mem::take(&mut layer) {
            search.extend(position, None, &mut Vec::new(), &mut layer)?;
        }
    }
    None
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
    fn new(puzzle: Puzzle, cancel: &Cancel) -> Option<Self> {
        let mut solver = (puzzle.start.count() <= MOST_MARBLES_SEARCHED)
            .then(|| solver_for(puzzle, LONG_SEARCH, cancel))?;
        solver.limits.reallocate(0, MOST_BYTES);
        Some(Self { puzzle, solver, seen: FxHashMap::default() })
    }

    /// The solution with the fewest moves of those that begin with `played`.
    fn shortest_after(&mut self, played: &Line) -> Option<Line> {
        self.seen.clear();
        let mut layer = vec![played.position()];
        // The marble that has just jumped goes on at no cost.
        if let Some(last) = played.jumps().last() {
            self.extend(played.position(), Some(last.to), &mut Vec::new(), &mut layer)?;
        }
        while !layer.is_empty() {
            if let Some(&end) = layer.iter().find(|&&position| self.puzzle.goal.is_met_by(position))
            {
                return self.line_to(end, played);
            }
            for position in std::mem::take(&mut layer) {
                self.extend(position, None, &mut Vec::new(), &mut layer)?;
            }
        }
        None
    }

    /// Adds to `found` each new position that `chain` can go on to. `None` is giving up.
    fn extend(
        &mut self,
        position: Position,
        marble: Option<Hole>,
        chain: &mut Vec<u16>,
        found: &mut Vec<Position>,
    ) -> Option<()> {
        let tables = self.solver.tables.clone();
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
                self.extend(next, Some(tables.jumps.all[jump].to), chain, found)?;
            }
            chain.pop();
        }
        (self.seen.len() < MOST_POSITIONS).then_some(())
    }

    fn ends_in_one_move(&self, position: Position, marble: Option<Hole>) -> bool {
        let jumps = self.solver.tables.jumps.legal_jumps(position);
        let mut jumps = jumps.filter(|jump| marble.is_none_or(|hole| hole == jump.from));
        self.puzzle.goal.is_met_by(position)
            || jumps.any(|jump| self.ends_in_one_move(jump.flip(position), Some(jump.to)))
    }

    fn line_to(&self, mut position: Position, played: &Line) -> Option<Line> {
        let mut backwards = Vec::new();
        while let Some(Seen::After(chain)) = self.seen.get(&position) {
            let jumps = chain.iter().map(|&jump| self.solver.tables.jumps.all[usize::from(jump)]);
            position = jumps.clone().fold(position, |position, jump| jump.flip(position));
            backwards.extend(jumps.rev());
        }
        Line::of(self.puzzle, played.jumps().iter().copied().chain(backwards.into_iter().rev()))
            .ok()
    }
}
