//! The searches for every way that a game might be won, under one set of limits.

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
    pub(super) limits: Limits,
    /// Solutions, each with its start and the hole where it ends.
    known: Vec<(Position, Vec<Jump>, Option<Hole>)>,
}

impl Solver {
    pub fn new(board: &'static Board, limits: Limits) -> Self {
        Self { board, searches: Vec::new(), limits, known: Vec::new() }
    }

    /// Takes in a solution and its mirror images, whose positions then need no search.
    pub(crate) fn learn(&mut self, solution: &Line) {
        for turn in self.board.symmetries() {
            let end = turn.position(solution.position()).last_marble();
            let jumps = solution.jumps().iter().map(|&jump| turn.jump(jump)).collect();
            self.known.push((turn.position(solution.puzzle().start), jumps, end));
        }
    }

    pub(crate) fn known_win(&self, position: Position, target: Option<Hole>) -> Option<&[Jump]> {
        let mut fitting = self.known.iter().filter(|(.., end)| target.is_none() || target == *end);
        fitting.find_map(|(start, jumps, _)| {
            let played = start.count().checked_sub(position.count())?;
            let (before, rest) = jumps.split_at_checked(played as usize)?;
            (before.iter().fold(*start, |at, jump| jump.flip(at)) == position).then_some(rest)
        })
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
        let win = self.win_within(effort, position, target)?;
        Ok(win.map_or(Outcome::Lost, |jumps| Outcome::Won(jumps.first().copied())))
    }

    /// As [`Self::solve_within`], with all the jumps of the win.
    pub(crate) fn win_within(
        &mut self,
        effort: u64,
        position: Position,
        target: Option<Hole>,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        let board = self.board;
        if position.count() <= 2 {
            return Ok(last_jump(Puzzle { board, start: position, target }));
        }
        if let Some(jumps) = self.known_win(position, target) {
            return Ok(Some(jumps.to_vec()));
        }
        let goals = goals(board, position, target).into_iter();
        let open = goals.map(|goal| self.search_for(goal)).collect();
        let search = |limits: &mut _| take_turns(&mut self.searches, open, position, limits);
        let Some(mut jumps) = self.limits.within(effort, search)? else { return Ok(None) };
        // A goal may be a pair of marbles.
        let start = jumps.iter().fold(position, |position, jump| jump.flip(position));
        jumps.extend(last_jump(Puzzle { board, start, target }).into_iter().flatten());
        Ok(Some(jumps))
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
) -> Result<Option<Vec<Jump>>, GaveUp> {
    for width in BEAMS {
        let effort = width as u64 * PROOF_PER_WIDTH;
        for index in std::mem::take(&mut open) {
            let search = &mut searches[index];
            match limits.within(effort, |limits| search.solve(position, limits)) {
                Ok(Outcome::Lost) => continue,
                Ok(Outcome::Won(_)) => return Ok(Some(search.way())),
                Err(GaveUp) => open.push(index),
            }
            if let Some(jumps) = beam::find_win(search.tables(), position, width, limits)? {
                return Ok(Some(jumps));
            }
        }
    }
    for index in open {
        if searches[index].solve(position, limits)? != Outcome::Lost {
            return Ok(Some(searches[index].way()));
        }
    }
    Ok(None)
}

/// Settles a puzzle that is no larger than a goal.
fn last_jump(puzzle: Puzzle) -> Option<Vec<Jump>> {
    if puzzle.is_solved_by(puzzle.start) {
        return Some(Vec::new());
    }
    let mut jumps = puzzle.board.legal_jumps(puzzle.start);
    jumps.find(|jump| puzzle.is_solved_by(jump.flip(puzzle.start))).map(|jump| vec![jump])
}
