//! Finds by exhaustive search the fewest moves of each stored par that is marked as proved. It
//! fails, and prints the shorter solution, if one can be beaten.
//!
//! The arguments are the starts of the ids to work on (by default all). A Challenge that is not in
//! the collection has its board's name as an id.
//!
//! `cargo run --release -p marble-engine --example prove_pars`

#[path = "make_books/census.rs"]
mod census;

use std::error::Error;

use marble_engine::internals::solution_within;
use marble_engine::{Board, Cancel, Claim, Par, Puzzle, collection};

use census::Census;

/// From a larger start the search keeps to the positions that can be won, or memory would run out.
const MARBLES_SEARCHED_WHOLE: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let mut pars: Vec<_> = collection().iter().map(|it| (it.id.as_str(), it.par.clone())).collect();
    for board in Board::all() {
        let par = Par::stored(Puzzle::challenge(board)).ok_or("a Challenge has no solution")?;
        if pars.iter().all(|(_, other)| other.line.puzzle() != par.line.puzzle()) {
            pars.push((board.name(), par));
        }
    }
    for (id, par) in pars {
        let is_wanted = wanted.is_empty() || wanted.iter().any(|start| id.starts_with(start));
        if is_wanted && par.claim == Claim::Fewest {
            prove(&par).map_err(|fault| format!("{id}: {fault}"))?;
            println!("{id}: {} moves are the fewest", par.moves());
        }
    }
    Ok(())
}

/// The search is allowed as many moves as the par, so that it cannot pass by finding nothing.
fn prove(par: &Par) -> Result<(), String> {
    let puzzle @ Puzzle { start, goal, .. } = par.line.puzzle();
    let Some(board) = puzzle.board() else {
        let fewest = Par::search(puzzle, &Cancel::default()).ok_or("the search gave up")?;
        let is_par = fewest.moves() == par.moves();
        return if is_par { Ok(()) } else { Err(format!("{} is shorter", fewest.line)) };
    };
    let census = (start.count() > MARBLES_SEARCHED_WHOLE).then(|| {
        let mut census = Census::new(board, start);
        census.add(&[goal.holes()]);
        census
    });
    let may_win = |position| census.as_ref().is_none_or(|census| census.wins(position));
    match solution_within(puzzle, par.moves() as u32, may_win) {
        Some(line) if line.moves().count() == par.moves() => Ok(()),
        Some(line) => Err(format!("{line} is shorter")),
        None => Err("the search missed the stored solution".into()),
    }
}
