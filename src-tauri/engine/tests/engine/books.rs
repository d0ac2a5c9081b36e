//! The books that ship with the solver.

use marble_engine::internals::{
    Book, GoalTables, Limits, Outcome, PAGODAS, Search, book_key, goals,
};
use marble_engine::{Board, Hole, Level, Position};

#[test]
fn the_books_come_to_at_most_two_megabytes() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() <= 2_000_000);
}

#[test]
fn no_jump_raises_a_pagoda_function_and_every_slack_fits_a_byte() {
    for board in Board::all() {
        for for_goal in Book::of(board).goal_weights {
            assert_eq!(for_goal.weights.len(), board.holes().len());
            for pagoda in 0..PAGODAS {
                let weight = |hole: Hole| i32::from(for_goal.weights[hole.index()][pagoda] as i8);
                for jump in board.jumps() {
                    let cost = weight(jump.from) + weight(jump.over) - weight(jump.to);
                    assert!((0..=255).contains(&cost));
                }
                let heaviest: i32 = board.holes().map(|hole| weight(hole).max(0)).sum();
                assert!(heaviest - for_goal.goal.marbles().map(weight).sum::<i32>() <= 255);
            }
        }
    }
}

#[test]
fn listed_openings_can_be_found_and_a_sample_is_lost_without_the_lists() {
    for board in ["english", "french"].map(|name| Board::named(name).unwrap()) {
        let book = Book::of(board);
        assert!(book.no_finish.list.positions().next().is_some());
        let unlisted = Book { goal_weights: book.goal_weights.clone(), ..Book::default() };
        let target = board.target(Level::Challenge);
        for (openings, target) in [(book.no_finish, None), (book.off_target, target)] {
            let listed: Vec<Position> = openings.list.positions().collect();
            assert!(listed.is_sorted_by(|a, b| a < b));
            for &position in listed.iter().step_by(7) {
                assert_eq!(book_key(board, position), position);
                assert!(openings.has(board, position));
            }
            for &position in listed.iter().step_by(listed.len() / 25 + 1) {
                for goal in goals(board, position, target) {
                    let tables = GoalTables::new(board, goal, &unlisted);
                    let outcome = Search::new(&tables).solve(position, &mut Limits::none());
                    assert_eq!(outcome, Ok(Outcome::Lost), "{}", board.write_position(position));
                }
            }
        }
    }
}
