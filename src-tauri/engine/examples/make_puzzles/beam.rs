//! A wide beam search for solutions in few moves, on boards too large to search whole.

use marble_engine::internals::{Limits, Outcome, Solver};
use marble_engine::{Cancel, Hole, Jump, Line, Position, Puzzle};

const WIDTH: usize = 30_000;
/// What a move costs in each attempt, against the untidiness of a position.
const MOVE_COSTS: [i32; 5] = [1, 8, 20, 40, 80];
/// What a pair of marbles side by side is worth.
const PAIR_WORTH: i32 = 8;

#[derive(Clone, Copy)]
struct Step {
    position: Position,
    moves: i32,
    /// The jump that led here, and the place of the step before it in its layer.
    from: Option<(Jump, usize)>,
}

pub fn short_solution(puzzle: Puzzle) -> Option<Line> {
    let lines = MOVE_COSTS.into_iter().filter_map(|move_cost| attempt(puzzle, move_cost));
    lines.min_by_key(|line| line.moves().count())
}

fn attempt(puzzle: Puzzle, move_cost: i32) -> Option<Line> {
    let untidiness = untidiness(puzzle);
    // With nothing to spend, a solver still knows what its pagoda functions and book refute.
    let mut solver = Solver::new(puzzle.board, Limits::new(0, &Cancel::default()));
    let mut layers = vec![vec![Step { position: puzzle.start, moves: 0, from: None }]];
    for _ in 1..puzzle.start.count() {
        let mut steps = Vec::new();
        for (place, step) in layers.last()?.iter().enumerate() {
            steps.extend(puzzle.board.legal_jumps(step.position).map(|jump| Step {
                position: jump.flip(step.position),
                moves: step.moves + i32::from(step.marble() != Some(jump.from)),
                from: Some((jump, place)),
            }));
        }
        steps.sort_by_key(|step| (step.position, step.moves, step.marble()));
        steps.dedup_by(|step, kept| {
            step.position == kept.position
                && (step.moves > kept.moves || step.marble() == kept.marble())
        });
        steps.sort_by_cached_key(|step| untidiness(step.position) + move_cost * step.moves);
        let is_alive =
            |step: &Step| solver.solve(step.position, puzzle.target) != Ok(Outcome::Lost);
        layers.push(steps.into_iter().filter(is_alive).take(WIDTH).collect());
    }
    let (mut jumps, mut place) = (Vec::new(), 0);
    for layer in layers[1..].iter().rev() {
        let (jump, parent) = layer.get(place)?.from?;
        jumps.push(puzzle.board.write_jump(jump));
        place = parent;
    }
    jumps.reverse();
    Line::read(puzzle, &jumps.join(" ")).ok().filter(Line::is_perfect)
}

impl Step {
    fn marble(&self) -> Option<Hole> {
        self.from.map(|(jump, _)| jump.to)
    }
}

/// Marbles far from the middle of the board, or from each other, are the hardest to clear.
fn untidiness(Puzzle { board, .. }: Puzzle) -> impl Fn(Position) -> i32 {
    let spread = |hole| {
        let (x, y) = board.on_paper(hole);
        let others = board.holes().map(|other| board.on_paper(other));
        let sum: f32 = others.map(|(u, v)| (x - u) * (x - u) + (y - v) * (y - v)).sum();
        (4.0 * sum / board.holes().len() as f32).round() as i32
    };
    let spreads: Vec<_> = board.holes().map(spread).collect();
    let mut pairs: Vec<_> = board
        .jumps()
        .iter()
        .map(|jump| (jump.from.min(jump.over), jump.from.max(jump.over)))
        .collect();
    pairs.sort_unstable();
    pairs.dedup();
    move |position| {
        let together = pairs.iter().map(|&(a, b)| i32::from(position.has(a) & position.has(b)));
        let spread: i32 = position.marbles().map(|hole| spreads[hole.index()]).sum();
        spread - PAIR_WORTH * together.sum::<i32>()
    }
}
