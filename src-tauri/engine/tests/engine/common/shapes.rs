//! Puzzles on shapes drawn at random.

use marble_engine::{Goal, Jump, Lattice, Line, Position, Puzzle, Shape};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Up to `side` rows and columns, with gaps.
pub fn any_shape(side: usize) -> impl Strategy<Value = Shape> {
    let cells = prop::collection::vec(prop::bool::weighted(0.85), side * side);
    let sizes = (1..=side, 3..=side);
    (select(&Lattice::ALL), sizes, cells).prop_filter_map(
        "a shape",
        move |(lattice, size, cells)| {
            let row = |(row, cells): (usize, &[bool])| {
                let offset = if lattice == Lattice::Triangular { row % 2 } else { 0 };
                let holes =
                    cells[..size.1].iter().map(|&is_hole| if is_hole { "o " } else { "  " });
                " ".repeat(offset) + &holes.collect::<String>()
            };
            let rows: Vec<_> = cells.chunks(side).take(size.0).enumerate().map(row).collect();
            Some(Shape::drawn(lattice, &rows).ok()?.0)
        },
    )
}

/// Each kind of goal is as likely. Most starts are made backwards from a win, in up to `most_jumps`,
/// since scattered marbles are nearly always lost.
pub fn any_puzzle(side: usize, most_jumps: usize) -> impl Strategy<Value = Puzzle> {
    let choices = |count| prop::collection::vec(any::<Index>(), count);
    let stray = prop::option::weighted(0.3, any::<Index>());
    let parts = (any_shape(side), 0..3, choices(2..5), choices(0..most_jumps + 1), stray);
    parts.prop_map(|(shape, kind, last, backwards, stray)| {
        let holes: Vec<_> = shape.holes().collect();
        let last = last.iter().take(if kind == 2 { last.len() } else { 1 });
        let end: Position = last.map(|choice| *choice.get(&holes)).collect();
        let start = backwards.iter().fold(end, |position, choice| {
            let mut jumps = shape.jumps();
            jumps.retain(|jump| jump.can_be_taken_back(position));
            pick(choice, &jumps).map_or(position, |jump| jump.flip(position))
        });
        let start = stray.map_or(start, |choice| start.with(*choice.get(&holes)));
        Puzzle {
            shape,
            start,
            goal: if kind == 0 { Goal::Anywhere } else { Goal::on(end.marbles()) },
        }
    })
}

/// Plays a jump for each of `choices`, while there is one.
pub fn played(puzzle: Puzzle, choices: &[Index]) -> Line {
    let mut line = Line::new(puzzle);
    for choice in choices {
        if let Some(jump) = pick(choice, &line.legal_jumps().collect::<Vec<_>>()) {
            line.jump(jump.from, jump.to).expect("a legal jump");
        }
    }
    line
}

fn pick(choice: &Index, jumps: &[Jump]) -> Option<Jump> {
    (!jumps.is_empty()).then(|| *choice.get(jumps))
}
