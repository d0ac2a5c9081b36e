//! Makes the collection, the same on every run. Given the start of an id, such as `hexagon` or
//! `wiegleb-e5-e5`, it instead solves those full-board problems, for choosing a Challenge.
//!
//! `cargo run --release -p marble-engine --example make_puzzles`

mod beam;
mod full_boards;
mod originals;

use std::error::Error;
use std::fs;
use std::path::Path;

use marble_engine::{Board, Cancel, Claim, Entry, Par, Puzzle, Section};

const BEAM_WIDTH: usize = 30_000;

/// Traditional figures on the English cross, which finish in the centre.
const FIGURES: [(&str, &str); 6] = [
    ("cross", "d2 c3 d3 e3 d4 d5"),
    ("plus", "d2 d3 b4 c4 d4 e4 f4 d5 d6"),
    ("fireplace", "c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4"),
    ("pyramid", "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5"),
    ("arrow", "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7"),
    ("diamond", "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7"),
];

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(wanted) = std::env::args().nth(1) {
        let problems = Board::all().iter().flat_map(full_boards::candidates);
        for (id, puzzle) in problems.filter(|(id, _)| id.starts_with(&wanted)) {
            let line = beam::short_solution(puzzle, BEAM_WIDTH);
            println!("{id}: {}", line.map_or("none found".into(), |line| line.to_string()));
        }
        return Ok(());
    }
    let cross = Puzzle::challenge(board("english"));
    let mut puzzles = Vec::new();
    for (id, marbles) in FIGURES {
        let start = cross.shape.read_position(marbles)?;
        puzzles.push((Section::Figures, id.to_owned(), Puzzle { start, ..cross }));
    }
    let full = ["triangle", "english", "french"].map(board).map(full_boards::candidates);
    puzzles.extend(full.into_iter().flatten().map(|(id, it)| (Section::FullBoards, id, it)));
    let ladder = (1..).zip(originals::ladder());
    puzzles.extend(ladder.map(|(number, it)| (Section::Originals, format!("{number}"), it)));

    let mut rows = String::new();
    for (section, id, puzzle) in puzzles {
        match best_par(puzzle) {
            Some(par) => rows += &format!("{}\n", Entry { id, section, par }),
            None => println!("{id}: no solution found"),
        }
    }
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/collection.tsv"), rows)?)
}

fn board(name: &str) -> &'static Board {
    Board::named(name).expect("a known board")
}

fn best_par(puzzle: Puzzle) -> Option<Par> {
    // A stored par is kept, since `shorten_pars` may have worked long on it.
    marble_engine::par(puzzle, &Cancel::default()).or_else(|| {
        Some(Par { line: beam::short_solution(puzzle, BEAM_WIDTH)?, claim: Claim::Found })
    })
}
