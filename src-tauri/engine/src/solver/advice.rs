//! Hints: the verdict on a line of play, a natural jump, and the way back.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::finishes::Solver;
use super::limits::{Cancel, GaveUp, Limits};
use super::par::Par;
use super::search::Outcome;
use super::tables::Tables;
use crate::rules::{Hole, Jump, Level, Line, Position, Puzzle};

/// The positions searched for a puzzle that could take too long: about a second's worth.
const BUDGET: u64 = 8_000_000;
/// The positions searched for a jump that would only be a little more natural.
const NEARER_JUMP_BUDGET: u64 = 300;
/// The positions searched for a win from each earlier position, once the budget is spent.
const EARLIER_WIN_BUDGET: u64 = 30_000;

/// The truth about the last position of a line. A jump is absent only when one marble is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The target can be reached (with no target, one marble can), and `jump` keeps it so.
    Target { jump: Option<Jump> },
    /// Only one marble elsewhere is possible, and `jump` keeps that. The target was last within
    /// reach `back` jumps ago, if ever.
    Elsewhere { jump: Option<Jump>, back: Option<usize> },
    /// One marble was last possible `back` jumps ago, if ever.
    Lost { back: Option<usize> },
    /// One marble is no longer possible. It still was `back` jumps ago, and the search reached its
    /// limit before it could tell about the positions since.
    LostSince { back: usize },
    /// The search reached its limit or was cancelled.
    Unknown,
}

impl Advice {
    /// The jump to make, if there is one.
    pub fn jump(self) -> Option<Jump> {
        match self {
            Self::Target { jump } | Self::Elsewhere { jump, .. } => jump,
            Self::Lost { .. } | Self::LostSince { .. } | Self::Unknown => None,
        }
    }
}

/// The hint for the last position of `line`. Unless it is cancelled, it is never
/// [`Advice::Unknown`] in a dealt round, in a Challenge whose book has openings, or along a stored solution.
pub fn advise(line: &Line, cancel: &Cancel) -> Advice {
    let solver = solver_for(line.puzzle(), cancel);
    Adviser { line, solver, cancel }.advice().unwrap_or(Advice::Unknown)
}

/// A solver with the limits that `puzzle` calls for.
pub fn solver_for(puzzle: Puzzle, cancel: &Cancel) -> Solver {
    if is_searched_whole(puzzle) {
        return Solver::new(puzzle.board, Limits::new(u64::MAX, cancel));
    }
    let mut solver = Solver::new(puzzle.board, Limits::new(BUDGET, cancel));
    if let Some(par) = Par::stored(puzzle) {
        solver.learn(&par.line);
    }
    solver
}

fn is_searched_whole(puzzle: Puzzle) -> bool {
    let Puzzle { board, start, target } = puzzle;
    let most_dealt = board.band(Level::Standard).map_or(0, |band| *band.marbles.end());
    puzzle == Puzzle::challenge(board) && Tables::of(board).book.has_openings()
        || start.count() <= most_dealt && target == board.target(Level::Standard)
}

struct Adviser<'a> {
    line: &'a Line,
    solver: Solver,
    cancel: &'a Cancel,
}

impl Adviser<'_> {
    fn advice(&mut self) -> Result<Advice, GaveUp> {
        let target = self.line.puzzle().target;
        if let Outcome::Won(jump) = self.now(target)? {
            return Ok(Advice::Target { jump: jump.map(|jump| self.most_natural(jump, target)) });
        }
        let Outcome::Won(jump) = self.now(None)? else {
            let exact = self.jumps_back(None).map(|back| Advice::Lost { back });
            return exact.or_else(|GaveUp| self.lost_since());
        };
        let back = self.jumps_back(target)?;
        Ok(Advice::Elsewhere { jump: jump.map(|jump| self.most_natural(jump, None)), back })
    }

    fn now(&mut self, target: Option<Hole>) -> Result<Outcome, GaveUp> {
        if self.before_a_listed_loss(target).len() <= self.line.jumps().len() {
            return Ok(Outcome::Lost);
        }
        self.solver.solve(self.line.position(), target)
    }

    /// How many jumps ago `target` was last within reach. Going backwards, each proof is part of
    /// the next.
    fn jumps_back(&mut self, target: Option<Hole>) -> Result<Option<usize>, GaveUp> {
        for (played, position) in self.before_a_listed_loss(target).into_iter().enumerate().rev() {
            if self.solver.solve(position, target)? != Outcome::Lost {
                return Ok(Some(self.line.jumps().len() - played));
            }
        }
        Ok(None)
    }

    /// Goes back to the first position from which a win is quickly found.
    fn lost_since(&mut self) -> Result<Advice, GaveUp> {
        self.solver = solver_for(self.line.puzzle(), self.cancel);
        let played = self.line.jumps().len();
        let back = (1..=played).find(|back| {
            let position = self.line.up_to(played - back).position();
            matches!(
                self.solver.solve_within(EARLIER_WIN_BUDGET, position, None),
                Ok(Outcome::Won(_))
            )
        });
        back.map(|back| Advice::LostSince { back }).ok_or(GaveUp)
    }

    /// The line's positions from its start, stopping short of any that the book lists as lost.
    /// All that follow that one are lost too, though the book does not list them.
    fn before_a_listed_loss(&self, target: Option<Hole>) -> Vec<Position> {
        let board = self.line.board();
        let lost = Tables::of(board).book.lost_for(board, target);
        let mut jumps = self.line.jumps().iter();
        successors(Some(self.line.puzzle().start), |&position| Some(jumps.next()?.flip(position)))
            .take_while(|&position| !lost.iter().any(|openings| openings.has(board, position)))
            .collect()
    }

    /// The winning jump that starts nearest to where the last one landed, and so goes on with the
    /// same marble if that wins. `proven` is known to win.
    fn most_natural(&mut self, proven: Jump, target: Option<Hole>) -> Jump {
        // Off a stored solution, the next hint might not be found.
        let is_known = self.solver.known_jump(self.line.position(), target).is_some();
        let Some(last) = self.line.jumps().last().filter(|_| !is_known) else { return proven };
        let board = self.line.board();
        let distance = |jump: &Jump| {
            board.lattice().squared_length(board.point(jump.from) - board.point(last.to))
        };
        let mut nearer: Vec<_> = self.line.legal_jumps().collect();
        nearer.retain(|jump| distance(jump) < distance(&proven));
        nearer.sort_by_key(distance);
        let wins = |jump: &Jump| {
            let effort = if jump.from == last.to { u64::MAX } else { NEARER_JUMP_BUDGET };
            let outcome = self.solver.solve_within(effort, jump.flip(self.line.position()), target);
            matches!(outcome, Ok(Outcome::Won(_)))
        };
        nearer.into_iter().find(wins).unwrap_or(proven)
    }
}
