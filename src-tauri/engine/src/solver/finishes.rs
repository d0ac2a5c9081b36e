//! The searches for every way that a game might finish, under one set of limits.

use super::beam;
use super::goals::goals;
use super::limits::{GaveUp, Limits};
use super::search::{Outcome, Search};
use super::tables::Tables;
use crate::rules::{Board, Hole, Jump, Line, Position, Puzzle};

/// The beam's width in each round but the last, which is all proof.
const BEAMS: [usize; 5] = [4, 16, 64, 256, 1024];
/// The positions that a proof may visit for each place in the beam, so that both take about as long.
const PROOF_PER_WIDTH: u64 = 50;

/// Can be asked about any number of positions on one board, each answer helping the next.
pub struct Solver {
    board: &'static Board,
    /// One for each goal asked about so far.
    searches: Vec<Search<'static>>,
    limits: Limits,
    /// Positions on a solution, each with the next jump and the hole where it ends.
    known: Vec<(Position, Jump, Option<Hole>)>,
}

impl Solver {
    pub fn new(board: &'static Board, limits: Limits) -> Self {
        Self { board, searches: Vec::new(), limits, known: Vec::new() }
    }

    /// Takes in a solution and its mirror images, whose positions then need no search.
    pub(crate) fn learn(&mut self, solution: &Line) {
        for turn in self.board.symmetries() {
            let end = turn.position(solution.position()).last_marble();
            let mut position = turn.position(solution.puzzle().start);
            for &jump in solution.jumps() {
                self.known.push((position, turn.jump(jump), end));
                position = turn.jump(jump).flip(position);
            }
        }
    }

    pub(crate) fn known_jump(&self, position: Position, target: Option<Hole>) -> Option<Jump> {
        let mut here = self.known.iter().filter(|(known, ..)| *known == position);
        here.find(|(.., end)| target.is_none() || target == *end).map(|&(_, jump, _)| jump)
    }

    /// Whether `position` can finish on `target`, or anywhere if there is none.
    pub fn solve(&mut self, position: Position, target: Option<Hole>) -> Result<Outcome, GaveUp> {
        self.solve_within(u64::MAX, position, target)
    }

    /// As [`Self::solve`], but gives up after `effort` positions.
    pub fn solve_within(
        &mut self,
        effort: u64,
        position: Position,
        target: Option<Hole>,
    ) -> Result<Outcome, GaveUp> {
        if position.count() <= 2 {
            return Ok(last_jump(Puzzle { board: self.board, start: position, target }));
        }
        if let Some(jump) = self.known_jump(position, target) {
            return Ok(Outcome::Won(Some(jump)));
        }
        let goals = goals(self.board, position, target).into_iter();
        let open = goals.map(|goal| self.search_for(goal)).collect();
        self.limits.within(effort, |limits| take_turns(&mut self.searches, open, position, limits))
    }

    fn search_for(&mut self, goal: Position) -> usize {
        self.searches.iter().position(|search| search.tables().goal == goal).unwrap_or_else(|| {
            self.searches.push(Search::new(Tables::of(self.board).for_goal(goal)));
            self.searches.len() - 1
        })
    }
}

/// Alternates proofs and beams for the `open` searches, with more effort each round, so that no
/// long proof holds up an easy win. A proof takes up where it left off, thanks to its memo.
fn take_turns(
    searches: &mut [Search],
    mut open: Vec<usize>,
    position: Position,
    limits: &mut Limits,
) -> Result<Outcome, GaveUp> {
    for width in BEAMS {
        let effort = width as u64 * PROOF_PER_WIDTH;
        for index in std::mem::take(&mut open) {
            let search = &mut searches[index];
            match limits.within(effort, |limits| search.solve(position, limits)) {
                Ok(Outcome::Lost) => continue,
                Ok(win) => return Ok(win),
                Err(GaveUp) => open.push(index),
            }
            if let Some(jump) = beam::find_win(search.tables(), position, width, limits)? {
                return Ok(Outcome::Won(Some(jump)));
            }
        }
    }
    let mut outcomes = open.into_iter().map(|index| searches[index].solve(position, limits));
    outcomes.find(|outcome| *outcome != Ok(Outcome::Lost)).unwrap_or(Ok(Outcome::Lost))
}

/// Settles a puzzle that is no larger than a goal.
fn last_jump(puzzle: Puzzle) -> Outcome {
    if puzzle.is_solved_by(puzzle.start) {
        return Outcome::Won(None);
    }
    let mut jumps = puzzle.board.legal_jumps(puzzle.start);
    let winning = jumps.find(|jump| puzzle.is_solved_by(jump.flip(puzzle.start)));
    winning.map_or(Outcome::Lost, |jump| Outcome::Won(Some(jump)))
}
