//! Our own puzzles: a ladder on which each is less likely than the last to be won by chance.

use std::collections::HashSet;

use marble_engine::internals::{Limits, Solver, chance_of_winning};
use marble_engine::{Board, Goal, Hole, Position, Puzzle, Symmetry};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::board;

const RUNGS: usize = 120;
/// The chance on the first rung, and what each rung keeps of the one before.
const FIRST_CHANCE: f64 = 0.55;
const STEP: f64 = 0.915;
/// The boards take turns on the ladder where they can.
const BOARDS: [&str; 7] =
    ["english", "french", "diamond", "english", "large-triangle", "french", "hexagon"];
const SHAPES_PER_TURN: usize = 12_000;

struct Candidate {
    puzzle: Puzzle,
    chance: f64,
    /// Whether just one first jump wins, mirror images aside.
    has_a_key: bool,
}

pub fn ladder() -> Vec<Puzzle> {
    let (mut random, mut seen) = (Pcg32::seed_from_u64(1697), HashSet::new());
    let mut pool = Vec::new();
    for board in BOARDS.map(board) {
        let mirror = mirror(board);
        let shapes = (0..SHAPES_PER_TURN).map(|_| grow(board, mirror, &mut random));
        let fresh = shapes.filter(|&start| seen.insert((board.name(), board.canonical(start))));
        pool.extend(fresh.filter_map(|start| candidate(board, mirror, start)));
    }
    let mut ceiling = FIRST_CHANCE;
    let mut rung = |number: usize| {
        let chances = ceiling * STEP..ceiling;
        ceiling *= STEP;
        let (turn, size) = (BOARDS[number % BOARDS.len()], 5 + number as u32 / 9);
        let fitting = pool.iter().filter(|it| chances.contains(&it.chance));
        let best = fitting.min_by_key(|Candidate { puzzle, has_a_key, .. }| {
            let off_size = puzzle.start.count().abs_diff(size);
            off_size
                + 2 * u32::from(!has_a_key)
                + 3 * u32::from(puzzle.shape != board(turn).shape())
        });
        best.map(|it| it.puzzle)
    };
    (0..RUNGS * 2).filter_map(&mut rung).take(RUNGS).collect()
}

/// The reflection from left to right.
fn mirror(board: &'static Board) -> &'static Symmetry {
    let keeps_rows = |turn: &&Symmetry| {
        board.holes().all(|hole| board.on_paper(turn.hole(hole)).1 == board.on_paper(hole).1)
    };
    board.symmetries()[1..].iter().find(keeps_rows).expect("a symmetric board")
}

/// A symmetric shape, grown a neighbour at a time from a hole on the mirror's axis.
fn grow(board: &'static Board, mirror: &Symmetry, random: &mut Pcg32) -> Position {
    let most = if board.jumps().len() > 120 { 13 } else { 18 };
    let marbles = 5 + random.next_u32() % (most - 4);
    let mut pick = |holes: Vec<Hole>| holes[random.next_u32() as usize % holes.len()];
    let mut shape = Position::default().with(pick(axis(board, mirror).collect()));
    while shape.count() < marbles {
        let outwards =
            board.jumps().iter().filter(|jump| shape.has(jump.from) || shape.has(jump.over));
        let beside = outwards.flat_map(|jump| [jump.from, jump.over]).filter(|&it| !shape.has(it));
        let hole = pick(beside.collect());
        shape = shape.with(hole).with(mirror.hole(hole));
    }
    shape
}

fn axis(board: &'static Board, mirror: &Symmetry) -> impl Iterator<Item = Hole> {
    board.holes().filter(|&hole| mirror.hole(hole) == hole)
}

/// `start` as a puzzle, if it can finish on the axis.
fn candidate(board: &'static Board, mirror: &Symmetry, start: Position) -> Option<Candidate> {
    let mut solver = Solver::new(board, Limits::none());
    let mut wins = |position, hole| !solver.is_lost(position, Goal::Target(hole));
    let target = axis(board, mirror).find(|&hole| wins(start, hole))?;
    let after = board.legal_jumps(start).map(|jump| jump.flip(start));
    let keys = after.filter(|&next| next <= mirror.position(next) && wins(next, target));
    Some(Candidate {
        has_a_key: keys.count() == 1,
        puzzle: Puzzle { shape: board.shape(), start, goal: Goal::Target(target) },
        chance: chance_of_winning(board, start, FIRST_CHANCE)?,
    })
}
