//! The verdict on a line of play, and a natural jump.

use serde::{Deserialize, Serialize};

use super::budget::{Budget, is_searched_whole};
use super::fewest_marbles::FewestMarbles;
use super::finish::Finish;
use super::limits::{Cancel, GaveUp, Limits};
use super::par::Par;
use super::way_back::WayBack;
use super::wins::Solver;
use crate::order::sorted_by;
use crate::rules::{Ending, Goal, Jump, Line, Puzzle};

/// The positions searched for a jump that would only be a little more natural.
const NEARER_JUMP_BUDGET: u64 = 300;
/// The same for going on with the marble that just jumped, where searches have a limit.
const SAME_MARBLE_BUDGET: u64 = 10_000;

/// The truth about the last position of a line. A jump is absent only when the line is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The goal can be met, and `jump` keeps it so.
    Target { jump: Option<Jump> },
    /// Only one marble off the target is possible, and `jump` keeps that. The way back is to the
    /// target.
    Elsewhere { jump: Option<Jump>, back: WayBack },
    /// No win is possible. The way back is to any win.
    Lost { back: WayBack },
    /// The search reached its limit or was cancelled.
    Unknown,
}

impl Advice {
    /// The jump to make, if there is one.
    pub fn jump(self) -> Option<Jump> {
        match self {
            Self::Target { jump } | Self::Elsewhere { jump, .. } => jump,
            Self::Lost { .. } | Self::Unknown => None,
        }
    }
}

/// The verdict on the last position of `line`. Unless it is cancelled, it is never
/// [`Advice::Unknown`] in a dealt round, in a Challenge whose book has openings, or along a stored
/// solution.
pub fn advise(line: &Line, cancel: &Cancel) -> Advice {
    Adviser::new(line, cancel).advice().0
}

/// A solver for `puzzle`, held to `budget` if it could take too long.
pub(super) fn solver_for(puzzle: Puzzle, budget: u64, cancel: &Cancel) -> Solver {
    if is_searched_whole(puzzle) {
        return Solver::new(&puzzle.shape, Limits::new(u64::MAX, cancel));
    }
    let mut solver = Solver::new(&puzzle.shape, Limits::new(budget, cancel));
    if let Some(par) = Par::stored(puzzle) {
        solver.learn(&par.line);
    }
    solver
}

/// Answers questions about a line and the positions around it, each answer helping the next.
pub(super) struct Adviser<'a> {
    line: &'a Line,
    pub solver: Solver,
    pub budget: Budget,
    /// Most hints never need it.
    fewest: Option<FewestMarbles>,
    /// The verdict on the line, if it is known to be lost.
    loss: Option<Advice>,
}

impl<'a> Adviser<'a> {
    pub fn new(line: &'a Line, cancel: &Cancel) -> Self {
        let budget = Budget::of(line);
        let solver = solver_for(line.puzzle(), budget.verdict, cancel);
        Self { line, solver, budget, fewest: None, loss: None }
    }

    pub fn line(&self) -> &'a Line {
        self.line
    }

    /// Takes in what an earlier hint found: that its line is lost, and a finish that a limited
    /// search might not find again. That finish may start anywhere.
    pub fn learn(&mut self, loss: Option<Advice>, finish: &Finish) {
        self.loss = loss;
        let is_win = finish.line.is_won() && finish.line.shape() == self.line.shape();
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
        let (line, goal) = (self.line, self.line.goal());
        let perfect = self.win_at(line, goal);
        if let Ok(Some(win)) = perfect {
            let win = self.most_natural(win, goal);
            return (Advice::Target { jump: win.first().copied() }, Some(win));
        }
        match perfect.and_then(|_| self.win_at(line, goal.without_target())) {
            Ok(Some(win)) => {
                let back = self.solver.way_back(line, goal, self.budget.way_back);
                let win = self.most_natural(win, goal.without_target());
                (Advice::Elsewhere { jump: win.first().copied(), back }, Some(win))
            }
            Ok(None) => (
                Advice::Lost {
                    back: self.solver.way_back(line, goal.without_target(), self.budget.way_back),
                },
                None,
            ),
            Err(GaveUp) => (Advice::Unknown, None),
        }
    }

    /// The jumps from the end of `line` that meet `goal`.
    pub fn win_at(&mut self, line: &Line, goal: Goal) -> Result<Option<Vec<Jump>>, GaveUp> {
        let follows_a_loss = self.loss.is_some() && line.jumps().starts_with(self.line.jumps());
        if follows_a_loss
            || self.solver.before_a_listed_loss(line, goal).len() <= line.jumps().len()
        {
            return Ok(None);
        }
        self.solver.win(line.position(), goal)
    }

    /// The best finish from the end of `line`, and no worse than `known`. The search for two marbles
    /// or more has a `budget` of its own.
    pub fn best_finish(&mut self, line: &Line, known: Option<Finish>, budget: u64) -> Finish {
        let mut jumps = match known {
            Some(finish) if finish.is_proved => return finish,
            Some(finish) => finish.line.jumps().to_vec(),
            None => Vec::new(),
        };
        let is_lost = match self.win_at(line, line.goal().without_target()) {
            Ok(Some(win)) => return Finish::new(line, &win, true),
            outcome => outcome.is_ok(),
        };
        if !line.goal().has_best_finish() {
            return Finish::new(line, &[], is_lost);
        }
        let floor = 1 + u32::from(is_lost);
        let is_proved = self.with_fewest(budget, |fewest, limits| {
            fewest.improve(line.position(), &mut jumps, floor, limits)
        });
        Finish::new(line, &jumps, is_proved)
    }

    /// Whether `line` can still end as well as `ending`.
    pub fn reaches(&mut self, line: &Line, ending: Ending, budget: u64) -> Result<bool, GaveUp> {
        match ending {
            Ending::Perfect => Ok(self.win_at(line, line.goal())?.is_some()),
            Ending::OffTarget => Ok(self.win_at(line, Goal::Anywhere)?.is_some()),
            Ending::Left(marbles) => {
                self.with_fewest(budget, |fewest, it| fewest.reaches(line.position(), marbles, it))
            }
            Ending::Missed => Ok(true),
        }
    }

    fn with_fewest<T>(
        &mut self,
        budget: u64,
        search: impl FnOnce(&mut FewestMarbles, &mut Limits) -> T,
    ) -> T {
        let Solver { tables, limits, .. } = &mut self.solver;
        let fewest = self.fewest.get_or_insert_with(|| FewestMarbles::new(tables.clone()));
        limits.apart(budget, |limits| search(fewest, limits))
    }

    /// The win whose first jump starts nearest to where the last one landed, and so goes on with
    /// the same marble if that wins. `proven` is one win.
    fn most_natural(&mut self, proven: Vec<Jump>, goal: Goal) -> Vec<Jump> {
        // Off a known solution, the next hint might not be found.
        let is_known = self.solver.known_win(self.line.position(), goal).is_some();
        let last = self.line.jumps().last().filter(|_| !is_known);
        let (Some(last), Some(first)) = (last, proven.first()) else { return proven };
        let shape = self.line.shape();
        let distance = |jump: &Jump| {
            shape.lattice().squared_length(shape.point(jump.from) - shape.point(last.to))
        };
        let mut nearer: Vec<_> = self.line.legal_jumps().collect();
        nearer.retain(|jump| distance(jump) < distance(first));
        let nearer = sorted_by(nearer, distance);
        let going_on =
            if is_searched_whole(self.line.puzzle()) { u64::MAX } else { SAME_MARBLE_BUDGET };
        let win_by = |jump: Jump| {
            let effort = if jump.from == last.to { going_on } else { NEARER_JUMP_BUDGET };
            let rest = self.solver.win_within(effort, jump.flip(self.line.position()), goal);
            Some([vec![jump], rest.ok()??].concat())
        };
        nearer.into_iter().find_map(win_by).unwrap_or(proven)
    }
}
