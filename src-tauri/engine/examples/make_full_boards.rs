//! Solves every full board that the collection leaves out, for My board. It prints the
//! problems for which it finds no solution. Given a board's name, it leaves the others as they are.
//!
//! `cargo run --release -p marble-engine --example make_full_boards`

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use marble_engine::{Board, Cancel, FullBoards, Goal, Hole, Line, Puzzle, solution};

fn main() -> Result<(), Box<dyn Error>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/full-boards.tsv");
    let (stored, only) = (fs::read_to_string(&path)?, std::env::args().nth(1));
    if let Some(name) = only.as_ref().filter(|name| Board::named(name).is_none()) {
        return Err(format!("there is no board named {name}").into());
    }
    let mut rows = String::new();
    for board in Board::all() {
        if only.as_ref().is_some_and(|name| name != board.name()) {
            let is_own = |row: &&str| row.split('\t').next() == Some(board.name());
            rows.extend(stored.split_inclusive('\n').filter(is_own));
            continue;
        }
        let mut known = FullBoards::from_pars(board);
        let mut tried = BTreeSet::new();
        for empty in board.holes() {
            for last in known.conceivable_last_holes(empty).marbles() {
                let images = images(board, empty, last);
                if known.solution(empty, last).is_some() || !tried.insert(images.clone()) {
                    continue;
                }
                let Some(line) = solve_any(board, &images) else {
                    let [empty, last] = [empty, last].map(|hole| board.hole_name(hole));
                    println!("{}: none found from {empty} to {last}", board.name());
                    continue;
                };
                rows += &format!("{}\t{line}\n", board.name());
                known.add(&line);
            }
        }
    }
    Ok(fs::write(path, rows)?)
}

/// The same problem turned, mirrored and played backwards.
fn images(board: &Board, empty: Hole, last: Hole) -> BTreeSet<(Hole, Hole)> {
    let turned = board.symmetries().iter().map(|turn| (turn.hole(empty), turn.hole(last)));
    turned.flat_map(|(empty, last)| [(empty, last), (last, empty)]).collect()
}

/// A search that reaches its limit on one image may well succeed on another.
fn solve_any(board: &'static Board, images: &BTreeSet<(Hole, Hole)>) -> Option<Line> {
    let mut puzzles =
        images.iter().map(|&(empty, last)| Puzzle::full(board, empty, Goal::Target(last)));
    puzzles.find_map(|puzzle| Some(solution(puzzle, &Cancel::default())?.line))
}
