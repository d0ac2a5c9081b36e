//! Games that start with one empty hole: where the last marble can end, and a way to get there.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use crate::rules::{Board, Goal, Hole, Line, Position, Puzzle, Shape};
use crate::solver::internals::Classes;
use crate::solver::{Cancel, Finish, Par, StoredPar, hint, par};

/// Written by the `make_full_boards` example, for the boards that the collection leaves out.
const TABLE: &str = include_str!("../../data/full-boards.tsv");

/// The solutions that are known for one board.
pub struct FullBoards {
    board: &'static Board,
    /// By the empty hole and the last hole.
    solutions: BTreeMap<(Hole, Hole), Line>,
    classes: Classes,
}

impl FullBoards {
    pub fn of(board: &'static Board) -> &'static Self {
        static ALL: LazyLock<Vec<OnceLock<FullBoards>>> =
            LazyLock::new(|| Board::all().iter().map(|_| OnceLock::new()).collect());
        ALL[board.index()].get_or_init(|| {
            let mut known = Self::from_pars(board);
            let rows = TABLE.lines().filter_map(|row| row.split_once('\t'));
            for (_, jumps) in rows.filter(|&(name, _)| name == board.name()) {
                known.add(&read(board, jumps).expect("a row that `make_full_boards` wrote"));
            }
            known
        })
    }

    /// Only what follows from the board's Challenge and from the collection.
    pub fn from_pars(board: &'static Board) -> Self {
        let mut known = Self { board, solutions: BTreeMap::new(), classes: Classes::new(board) };
        let challenge = Par::stored(Puzzle::challenge(board));
        let pars = challenge.iter().chain(StoredPar::all().iter().map(|row| &row.par));
        for par in pars.filter(|par| *par.line.shape() == board.shape()) {
            known.add(&par.line);
        }
        known
    }

    /// Takes in a solution and all that follows from it. Its mirror images are solutions, and so
    /// are its jumps in the opposite order, with the empty hole and the last hole exchanged.
    pub fn add(&mut self, solution: &Line) {
        let (Some(empty), Some(last)) =
            (solution.puzzle().only_empty_hole(), solution.position().last_marble())
        else {
            return;
        };
        let forwards = solution.jumps().to_vec();
        let backwards = forwards.iter().rev().copied().collect();
        for (empty, last, jumps) in [(empty, last, forwards), (last, empty, backwards)] {
            for turn in self.board.symmetries() {
                let (empty, last) = (turn.hole(empty), turn.hole(last));
                let puzzle = Puzzle::full(self.board, empty, Goal::Target(last));
                let line = Line::of(puzzle, jumps.iter().map(|&jump| turn.jump(jump)));
                let line = line.expect("an image of a solution is legal");
                let kept = self.solutions.entry((empty, last)).or_insert_with(|| line.clone());
                if line.moves().count() < kept.moves().count() {
                    *kept = line;
                }
            }
        }
    }

    pub fn solution(&self, empty: Hole, last: Hole) -> Option<&Line> {
        self.solutions.get(&(empty, last))
    }

    /// The holes where a game from `empty` is known to be able to end.
    pub fn last_holes(&self, empty: Hole) -> Position {
        self.board.holes().filter(|&last| self.solution(empty, last).is_some()).collect()
    }

    /// The holes that the position's class allows. It is proved that no game ends in another.
    pub fn conceivable_last_holes(&self, empty: Hole) -> Position {
        self.classes.last_holes(self.board.full().without(empty)).collect()
    }
}

/// The best way to play `puzzle` that is known or can be found, even if it leaves several marbles.
pub fn best_line(puzzle: Puzzle, cancel: &Cancel) -> Finish {
    let start = Line::new(puzzle);
    match par(puzzle, cancel).map(|par| par.line).or_else(|| stored_line(puzzle)) {
        Some(line) => Finish::new(&start, line.jumps(), true),
        None => hint(&start, None, cancel).finish,
    }
}

/// A line that leaves one marble of a full board, on the target if any does.
pub(super) fn stored_line(puzzle: Puzzle) -> Option<Line> {
    let empty = puzzle.only_empty_hole().filter(|_| puzzle.goal.marbles() == 1)?;
    let known = FullBoards::of(puzzle.board()?);
    let mut last_holes = puzzle.goal.target().into_iter().chain(puzzle.shape.holes());
    let solution = last_holes.find_map(|last| known.solution(empty, last))?;
    Some(Line::new(puzzle).then(solution.jumps()))
}

impl Puzzle {
    /// A marble in every hole but `empty`.
    pub fn full(shape: &Shape, empty: Hole, goal: Goal) -> Self {
        Self { shape: *shape, start: shape.full().without(empty), goal }
    }

    pub fn only_empty_hole(self) -> Option<Hole> {
        (self.shape.full() - self.start).last_marble()
    }
}

/// The first jump lands in the empty hole, so the jumps say all that is needed.
fn read(board: &'static Board, jumps: &str) -> Option<Line> {
    let empty = board.hole(jumps.split([' ', '-']).nth(1)?)?;
    Line::read(Puzzle::full(board, empty, Goal::Anywhere), jumps).ok()
}
