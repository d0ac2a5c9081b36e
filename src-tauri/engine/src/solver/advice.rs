//! The verdict on a line of play, a natural jump, and the way back.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::fewest_marbles::FewestMarbles;
use super::finish::{Ending, Finish};
use super::limits::{Cancel, GaveUp, Limits};
use super::par::Par;
use super::search::Outcome;
use super::tables::Tables;
use super::wins::Solver;
use crate::rules::{Hole, Jump, Level, Line, Position, Puzzle};

/// The positions searched for a puzzle that could take too long: about a second's worth.
pub(super) const BUDGET: u64 = 8_000_000;
/// The same on a large board, where a casual round nearly always uses it up. Four times as many
/// settle hardly any more there, and the time is better spent on the best finish.
const LARGE_BOARD_BUDGET: u64 = 2_000_000;
const HOLES_WHEN_LARGE: u32 = 40;
/// The positions searched for a jump that would only be a little more natural.
const NEARER_JUMP_BUDGET: u64 = 300;
/// The positions searched for a win from each earlier position, once the budget is spent.
const EARLIER_WIN_BUDGET: u64 = 30_000;
/// The positions that one jump may have, even when the budget is spent. The coach and the way back
/// share it, so that the way back does not undo a jump that the coach found to win.
pub(super) const JUMP_BUDGET: u64 = 300_000;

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

/// The verdict on the last position of `line`. Unless it is cancelled, it is never
/// [`Advice::Unknown`] in a dealt round, in a Challenge whose book has openings, or along a stored solution.
pub fn advise(line: &Line, cancel: &Cancel) -> Advice {
    Adviser::new(line, cancel).advice().0
}

/// A solver for `puzzle`, held to `budget` if it could take too long.
pub(super) fn solver_for(puzzle: Puzzle, budget: u64, cancel: &Cancel) -> Solver {
    if is_searched_whole(puzzle) {
        return Solver::new(puzzle.board, Limits::new(u64::MAX, cancel));
    }
    let mut solver = Solver::new(puzzle.board, Limits::new(budget, cancel));
    if let Some(par) = Par::stored(puzzle) {
        solver.learn(&par.line);
    }
    solver
}

pub(super) fn is_searched_whole(puzzle: Puzzle) -> bool {
    let Puzzle { board, start, target } = puzzle;
    let most_dealt = board.band(Level::Standard).map_or(0, |band| *band.marbles.end());
    puzzle == Puzzle::challenge(board) && Book::has_openings(board)
        || start.count() <= most_dealt && target == board.target(Level::Standard)
}

/// Answers questions about a line and the positions around it, each answer helping the next.
pub(super) struct Adviser<'a> {
    line: &'a Line,
    solver: Solver,
    /// Most hints never need it.
    fewest: Option<FewestMarbles>,
    /// The verdict on the line, if it is known to be lost.
    loss: Option<Advice>,
}

impl<'a> Adviser<'a> {
    pub fn new(line: &'a Line, cancel: &Cancel) -> Self {
        let is_large = line.board().full().count() >= HOLES_WHEN_LARGE;
        let budget = if is_large { LARGE_BOARD_BUDGET } else { BUDGET };
        Self { line, solver: solver_for(line.puzzle(), budget, cancel), fewest: None, loss: None }
    }

    pub fn line(&self) -> &'a Line {
        self.line
    }

    /// Takes in what an earlier hint found: that its line is lost, and a finish that a limited
    /// search might not find again. That finish may start anywhere.
    pub fn learn(&mut self, loss: Option<Advice>, finish: &Finish) {
        self.loss = loss;
        let is_win = finish.marbles() == 1 && finish.line.board() == self.line.board();
        if is_win && !is_searched_whole(self.line.puzzle()) {
            self.solver.learn(&finish.line);
        }
    }

    pub fn top_up(&mut self, positions: u64) {
        self.solver.limits.top_up(positions);
    }

    /// The verdict, and the jumps of its win if it found one.
    pub fn advice(&mut self) -> (Advice, Option<Vec<Jump>>) {
        if let Some(loss) = self.loss {
            return (loss, None);
        }
        let target = self.line.puzzle().target;
        let on_target = self.win_at(self.line, target);
        if let Ok(Some(win)) = on_target {
            let win = self.most_natural(win, target);
            return (Advice::Target { jump: win.first().copied() }, Some(win));
        }
        match on_target.and_then(|_| self.win_at(self.line, None)) {
            Ok(Some(win)) => {
                let Ok(back) = self.jumps_back(target) else { return (Advice::Unknown, Some(win)) };
                let win = self.most_natural(win, None);
                (Advice::Elsewhere { jump: win.first().copied(), back }, Some(win))
            }
            Ok(None) => {
                let exact = self.jumps_back(None).ok().map(|back| Advice::Lost { back });
                let since = || Some(Advice::LostSince { back: self.back_to_a_quick_win(None)? });
                (exact.or_else(since).unwrap_or(Advice::Unknown), None)
            }
            Err(GaveUp) => (Advice::Unknown, None),
        }
    }

    /// The jumps of a win from the end of `line`, on `target` or anywhere if there is none.
    pub fn win_at(
        &mut self,
        line: &Line,
        target: Option<Hole>,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        let follows_a_loss = self.loss.is_some() && line.jumps().starts_with(self.line.jumps());
        if follows_a_loss || before_a_listed_loss(line, target).len() <= line.jumps().len() {
            return Ok(None);
        }
        self.solver.win_within(u64::MAX, line.position(), target)
    }

    /// The fewest marbles from the end of `line`, and no more than `known` leaves. The search for
    /// two or more has a `budget` of its own.
    pub fn best_finish(&mut self, line: &Line, known: Option<Finish>, budget: u64) -> Finish {
        let mut jumps = match known {
            Some(finish) if finish.is_proved => return finish,
            Some(finish) => finish.line.jumps().to_vec(),
            None => Vec::new(),
        };
        let floor = match self.win_at(line, None) {
            Ok(Some(win)) => return Finish::new(line, &win, true),
            Ok(None) => 2,
            Err(GaveUp) => 1,
        };
        let fewest = self.fewest.get_or_insert_with(|| FewestMarbles::new(line.board()));
        let improve = |limits: &mut _| fewest.improve(line.position(), &mut jumps, floor, limits);
        let is_proved = self.solver.limits.apart(budget, improve);
        Finish::new(line, &jumps, is_proved)
    }

    /// Whether `line` can still end as well as `ending`.
    pub fn reaches(&mut self, line: &Line, ending: Ending, budget: u64) -> Result<bool, GaveUp> {
        if ending.marbles == 1 {
            let target = line.puzzle().target.filter(|_| !ending.falls_short);
            return Ok(self.win_at(line, target)?.is_some());
        }
        let fewest = self.fewest.get_or_insert_with(|| FewestMarbles::new(line.board()));
        let reaches = |limits: &mut _| fewest.reaches(line.position(), ending.marbles, limits);
        self.solver.limits.apart(budget, reaches)
    }

    /// How many jumps ago `target` was last within reach. Going backwards, each proof is part of
    /// the next.
    fn jumps_back(&mut self, target: Option<Hole>) -> Result<Option<usize>, GaveUp> {
        let positions = before_a_listed_loss(self.line, target);
        for (played, position) in positions.into_iter().enumerate().rev() {
            if self.solver.solve(position, target)? != Outcome::Lost {
                return Ok(Some(self.line.jumps().len() - played));
            }
        }
        Ok(None)
    }

    /// How many jumps back is the nearest position from which a win is quickly found. The positions
    /// that follow it then get more effort, for as long as they win too. It remembers the wins.
    pub fn back_to_a_quick_win(&mut self, target: Option<Hole>) -> Option<usize> {
        let played = self.line.jumps().len();
        let mut wins = |back: usize, effort| {
            let line = self.line.up_to(played - back);
            self.top_up(effort);
            let Ok(Some(win)) = self.solver.win_within(effort, line.position(), target) else {
                return false;
            };
            self.solver.learn(&Finish::new(&line, &win, true).line);
            true
        };
        let quick = (1..=played).find(|&back| wins(back, EARLIER_WIN_BUDGET))?;
        (1..quick).rev().take_while(|&back| wins(back, JUMP_BUDGET)).last().or(Some(quick))
    }

    /// The win whose first jump starts nearest to where the last one landed, and so goes on with
    /// the same marble if that wins. `proven` is one win.
    fn most_natural(&mut self, proven: Vec<Jump>, target: Option<Hole>) -> Vec<Jump> {
        // Off a known solution, the next hint might not be found.
        let is_known = self.solver.known_win(self.line.position(), target).is_some();
        let last = self.line.jumps().last().filter(|_| !is_known);
        let (Some(last), Some(first)) = (last, proven.first()) else { return proven };
        let board = self.line.board();
        let distance = |jump: &Jump| {
            board.lattice().squared_length(board.point(jump.from) - board.point(last.to))
        };
        let mut nearer: Vec<_> = self.line.legal_jumps().collect();
        nearer.retain(|jump| distance(jump) < distance(first));
        nearer.sort_by_key(distance);
        let win_by = |jump: Jump| {
            let effort = if jump.from == last.to { u64::MAX } else { NEARER_JUMP_BUDGET };
            let rest = self.solver.win_within(effort, jump.flip(self.line.position()), target);
            Some([vec![jump], rest.ok()??].concat())
        };
        nearer.into_iter().find_map(win_by).unwrap_or(proven)
    }
}

/// The positions of `line` from its start, stopping short of any that the book lists as lost. All
/// that follow that one are lost too, though the book does not list them.
fn before_a_listed_loss(line: &Line, target: Option<Hole>) -> Vec<Position> {
    let board = line.board();
    let lost = Tables::of(board).book.lost_for(board, target);
    let mut jumps = line.jumps().iter();
    successors(Some(line.puzzle().start), |&position| Some(jumps.next()?.flip(position)))
        .take_while(|&position| !lost.iter().any(|openings| openings.has(board, position)))
        .collect()
}
