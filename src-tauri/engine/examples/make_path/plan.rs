//! The path's chapters after the first, and the board of each puzzle.

use std::error::Error;

use marble_engine::dealing::{DRAWINGS, Drawing, Recipe};
use marble_engine::internals::{Limits, Solver};
use marble_engine::{Board, Goal, Puzzle};

/// On the cross: the helper marble, whose hole is the target, and the blocks in an order in which
/// they can be cleared.
const BLOCKS: [(&str, &[&str]); 5] = [
    ("c3", &["b3 b4 b5", "d3 d4 d5"]),
    ("c3", &["c1 d1 e1 c2 d2 e2", "c4 d4 e4"]),
    ("d4", &["b3 c3 b4 c4 b5 c5", "e3 f3 e4 f4 e5 f5"]),
    ("d4", &["c2 d2 e2", "b3 c3 b4 c4 b5 c5", "e4 f4 g4 e5 f5 g5"]),
    ("d4", &["a4 b4 c4 a5 b5 c5", "d1 e1 d2 e2 d3 e3", "e4 f4 g4 e5 f5 g5"]),
];

/// The id, which names a drawing; the most marbles; and the jumps that par demands of the last move.
pub type Planned = (&'static str, u32, u32);

#[rustfmt::skip]
pub const CHAPTERS: [(&str, [Planned; 10]); 6] = [
    ("shapes", [
        ("mug", 7, 0), ("fish", 11, 0), ("house", 13, 0), ("key", 13, 0), ("boat", 14, 0),
        ("tree", 15, 0), ("ring", 16, 0), ("cat", 17, 0), ("butterfly", 18, 0), ("heart", 20, 0),
    ]),
    ("bridges", [
        ("bridges-1", 7, 0), ("bridges-2", 11, 0), ("bridges-3", 12, 0), ("bridges-4", 12, 0),
        ("bridges-5", 13, 0), ("bridges-6", 14, 0), ("bridges-7", 14, 0), ("bridges-8", 16, 0),
        ("bridges-9", 16, 0), ("bridges-10", 19, 0),
    ]),
    ("stars", [
        ("stars-1", 6, 0), ("stars-2", 9, 0), ("stars-3", 10, 0), ("stars-4", 11, 0),
        ("stars-5", 12, 0), ("stars-6", 13, 0), ("stars-7", 14, 0), ("stars-8", 14, 0),
        ("stars-9", 15, 0), ("stars-10", 16, 0),
    ]),
    ("diagonals", [
        ("diagonals-1", 6, 0), ("diagonals-2", 9, 0), ("diagonals-3", 10, 0), ("diagonals-4", 10, 0),
        ("diagonals-5", 11, 0), ("diagonals-6", 12, 0), ("diagonals-7", 12, 0),
        ("diagonals-8", 13, 0), ("diagonals-9", 13, 0), ("diagonals-10", 14, 0),
    ]),
    ("pictures", [
        ("tick", 7, 0), ("smile", 13, 0), ("letter-t", 14, 0), ("dice", 12, 0), ("hourglass", 17, 0),
        ("note", 18, 0), ("goblet", 17, 0), ("umbrella", 20, 0), ("flag", 19, 0), ("anchor", 19, 0),
    ]),
    ("sweeps", [
        ("sweeps-1", 7, 4), ("sweeps-2", 9, 4), ("sweeps-3", 10, 5), ("sweeps-4", 12, 5),
        ("sweeps-5", 12, 6), ("sweeps-6", 13, 6), ("sweeps-7", 12, 7), ("sweeps-8", 15, 7),
        ("sweeps-9", 15, 8), ("sweeps-10", 17, 9),
    ]),
];

pub fn blocks() -> Result<Vec<(String, Puzzle)>, Box<dyn Error>> {
    let shape = Board::named("english").ok_or("no cross")?.shape();
    let puzzles = (1..).zip(BLOCKS).map(|(number, (helper, blocks))| {
        let helper = shape.read_hole(helper)?;
        let start = shape.read_position(&blocks.join(" "))?.with(helper);
        blocks.iter().try_fold(start, |before, block| -> Result<_, Box<dyn Error>> {
            let after = before - shape.read_position(block)?;
            let is_lost =
                Solver::new(&shape, Limits::none()).is_lost(before, Goal::on(after.marbles()));
            if is_lost { Err(format!("{block} cannot be cleared").into()) } else { Ok(after) }
        })?;
        Ok((format!("blocks-{number}"), Puzzle { shape, start, goal: Goal::Target(helper) }))
    });
    puzzles.collect()
}

/// One for each of the four largest numbers of marbles, where that takes three jumps or more.
pub fn recipes((id, most_marbles, sweep): Planned) -> Result<Vec<Recipe>, String> {
    let boards = Drawing::read_all(include_str!("boards.txt"));
    let drawing = boards.iter().chain(&*DRAWINGS).find(|drawing| drawing.name == id);
    let &Drawing { shape, finish, .. } = drawing.ok_or(format!("{id} is not drawn"))?;
    let marbles = (most_marbles - 3).max(finish.count() + 3)..=most_marbles;
    Ok(marbles.map(|marbles| Recipe { shape, finish, marbles, sweep }).collect())
}
