//! What makes a puzzle good, besides how hard it is.

use marble_engine::dealing::CasualPlayer;
use marble_engine::internals::{Limits, Solver};
use marble_engine::{Hole, Lattice, Position, Puzzle, Shape};

/// In how many rounds of a hundred the casual player's first jump already loses.
pub fn wrong_starts(puzzle @ Puzzle { shape, start, goal }: Puzzle) -> u32 {
    let mut solver = Solver::new(&shape, Limits::none());
    let mut losing: Vec<_> = shape.legal_jumps(start).collect();
    losing.retain(|jump| solver.is_lost(jump.flip(start), goal));
    let played = CasualPlayer::new(puzzle).first_jumps(100);
    played.iter().filter(|jump| losing.contains(jump)).count() as u32
}

/// Whether its board has diagonals, and rows and columns alone would solve it too.
pub fn has_needless_diagonals(Puzzle { shape, start, goal }: Puzzle) -> bool {
    shape.lattice() == Lattice::Diagonal
        && Shape::drawn(Lattice::Square, &shape.diagram(start))
            .is_ok_and(|(square, _)| !Solver::new(&square, Limits::none()).is_lost(start, goal))
}

/// The area of the smallest upright rectangle around the marbles, as a share of the board's.
pub fn spread(Puzzle { shape, start, .. }: Puzzle) -> f64 {
    let area = |holes: Position| {
        let length = |along: &dyn Fn(Hole) -> f32| {
            let places = || holes.marbles().map(along);
            f64::from(places().fold(0.0, f32::max) - places().fold(f32::MAX, f32::min) + 1.0)
        };
        length(&|hole| shape.on_paper(hole).0) * length(&|hole| shape.on_paper(hole).1)
    };
    area(start) / area(shape.full())
}
