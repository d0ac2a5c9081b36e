//! Lists the early positions of the Challenge that are just lost, and slow to prove so.

use marble_engine::internals::{Aim, Book, Limits, Search, Tables, book_key, ends};
use marble_engine::{Board, Cancel, Goal, Position, Puzzle};

use crate::census::Census;

/// A loss that takes no more positions to prove is not worth its bytes.
const QUICK: u64 = 2000;

/// The first `most` that `is_wanted`, by falling number of marbles. `census` must be of `goal`.
pub fn just_lost(
    board: &'static Board,
    goal: Goal,
    census: &Census,
    book: &Book,
    most: usize,
    is_wanted: impl Fn(Position) -> bool,
) -> Vec<Position> {
    let start = Puzzle::challenge(board).start;
    let tables = Tables::of(board);
    let aims = ends(&tables, start, goal).into_iter().map(|end| Aim::exactly(&tables, end, book));
    let aims: Vec<_> = aims.collect();
    let is_slow = |position| {
        let mut limits = Limits::new(QUICK, &Cancel::default());
        let mut search =
            |aim: &Aim| Search::new(&tables, aim.clone()).solve(&tables, position, &mut limits);
        aims.iter().any(|aim| search(aim) != Ok(None))
    };
    let (mut winning, mut listed) = (vec![start], Vec::new());
    while !winning.is_empty() && listed.len() < most {
        let lost: Vec<_>;
        (winning, lost) = next_layer(board, &winning).into_iter().partition(|&it| census.wins(it));
        let slow = lost.into_iter().filter(|&position| is_wanted(position) && is_slow(position));
        listed.extend(slow.take(most - listed.len()));
        if let Some(last) = winning.first() {
            println!(
                "  {} marbles: {} winning, {} listed so far",
                last.count(),
                winning.len(),
                listed.len()
            );
        }
    }
    listed
}

fn next_layer(board: &Board, layer: &[Position]) -> Vec<Position> {
    let after = |&position| board.legal_jumps(position).map(move |jump| jump.flip(position));
    let mut next: Vec<_> = layer.iter().flat_map(after).map(|it| book_key(board, it)).collect();
    next.sort_unstable();
    next.dedup();
    next
}
