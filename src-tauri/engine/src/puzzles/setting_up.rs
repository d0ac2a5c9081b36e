//! What the player is told, and offered, while setting up a puzzle on any shape.

use super::full_boards::{FullBoards, stored_line};
use super::random::Random;
use crate::rules::{Board, Goal, Hole, Line, Position, Puzzle, Shape, Symmetry};
use crate::solver::internals::{Limits, Solver};
use crate::solver::{Advice, Cancel, advise};

/// The positions searched for each empty hole.
const EFFORT_FOR_A_HOLE: u64 = 600_000;
/// How many times [`fullest_start`] takes jumps back at random until it can go no further.
const TRIES: usize = 2000;

/// Whether `puzzle` can be won.
pub fn verdict(puzzle: Puzzle, cancel: &Cancel) -> Advice {
    match stored_line(puzzle).filter(Line::is_perfect) {
        Some(line) => Advice::Target { jump: line.jumps().first().copied() },
        None => advise(&Line::new(puzzle), cancel),
    }
}

/// The holes from which the full board, with only that hole empty, was found to leave one marble.
pub fn empty_holes_that_win(shape: &Shape, cancel: &Cancel) -> Position {
    if let Some(known) = Board::with_shape(shape).map(FullBoards::of) {
        return shape.holes().filter(|&hole| !known.last_holes(hole).is_empty()).collect();
    }
    let symmetries = Symmetry::all_of(shape);
    let images = |hole| symmetries.iter().map(move |symmetry| symmetry.hole(hole));
    let wins = |&hole: &Hole| {
        let mut solver = Solver::new(shape, Limits::new(EFFORT_FOR_A_HOLE, cancel));
        matches!(solver.win(shape.full().without(hole), Goal::Anywhere), Ok(Some(_)))
    };
    let different = shape.holes().filter(|&hole| images(hole).all(|image| hole <= image));
    different.filter(wins).flat_map(images).collect()
}

/// A start that can meet `goal`, with as many marbles as were found. It has no jump if none can.
pub fn fullest_start(shape: &Shape, goal: Goal) -> Position {
    let jumps: Vec<_> = shape.jumps().iter().map(|it| (it.holes(), it.to.into())).collect();
    let mut random = Random::new(0);
    let unplay = |last: Hole| {
        let mut position = if goal == Goal::Anywhere { last.into() } else { goal.holes() };
        loop {
            let open: Vec<_> =
                jumps.iter().filter(|&&(holes, to)| position & holes == to).collect();
            if open.is_empty() {
                break position;
            }
            position = position ^ random.pick(&open).0;
        }
    };
    let last_holes = (0..).flat_map(|_| shape.holes()).take(TRIES);
    last_holes.map(unplay).max_by_key(|start| start.count()).unwrap_or_default()
}
