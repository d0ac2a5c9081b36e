//! Looks for shorter solutions than the stored pars that are not proved. It rewrites the
//! collection's rows, and prints the solutions of Challenges, which belong in `designs.rs`.
//!
//! The arguments are the width of the beams, and the starts of the ids to work on (by default all).
//! A Challenge that is not in the collection has its board's name as an id.
//!
//! `cargo run --release -p marble-engine --example shorten_pars -- 20000 french`

#[path = "make_puzzles/beam.rs"]
mod beam;

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use marble_engine::{Board, Claim, Entry, Par, Puzzle, collection};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let width = arguments.next().ok_or("give the width of the beams")?.parse()?;
    let wanted: Vec<_> = arguments.collect();
    let is_wanted = |id: &str, par: &Par| {
        par.claim != Claim::Fewest
            && (wanted.is_empty() || wanted.iter().any(|start| id.starts_with(start)))
    };
    for entry in collection().iter().filter(|entry| is_wanted(&entry.id, &entry.par)) {
        if let Some(par) = shorten(&entry.id, &entry.par, width) {
            store(&Entry { par, ..entry.clone() })?;
        }
    }
    for board in Board::all() {
        let puzzle = Puzzle::challenge(board);
        let par = Par::stored(puzzle).ok_or("a Challenge has no solution")?;
        let is_listed = collection().iter().any(|entry| entry.puzzle() == puzzle);
        if !is_listed && is_wanted(board.name(), &par) {
            shorten(board.name(), &par, width);
        }
    }
    Ok(())
}

fn shorten(id: &str, old: &Par, width: usize) -> Option<Par> {
    let found = beam::short_solution(old.line.puzzle(), width);
    let Some(line) = found.filter(|line| line.moves().count() < old.moves()) else {
        println!("{id}: still {} moves", old.moves());
        return None;
    };
    let par = Par { line, claim: Claim::Found };
    println!("{id}: {} moves, down from {}: {}", par.moves(), old.moves(), par.line);
    Some(par)
}

/// Each row is stored as soon as it is ready, so a run can be stopped at any time.
fn store(entry: &Entry) -> io::Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/collection.tsv");
    let replace = |row: &str| {
        let is_it = row.split('\t').nth(1) == Some(&entry.id);
        if is_it { format!("{entry}\n") } else { format!("{row}\n") }
    };
    fs::write(&path, fs::read_to_string(&path)?.lines().map(replace).collect::<String>())
}
