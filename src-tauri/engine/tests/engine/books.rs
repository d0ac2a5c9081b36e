//! The books that ship with the solver.

use marble_engine::internals::{Aim, Book, Limits, PAGODAS, Search, Tables, book_key, ends};
use marble_engine::{Board, Goal, Hole, Level, Position};

#[test]
fn the_books_come_to_at_most_two_megabytes() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() <= 2_000_000);
}

#[test]
fn no_jump_raises_a_pagoda_function_and_every_slack_fits_a_byte() {
    for board in Board::all() {
        for for_end in Book::of(board).end_weights {
            assert_eq!(for_end.weights.len(), board.holes().len());
            for pagoda in 0..PAGODAS {
                let weight = |hole: Hole| i32::from(for_end.weights[hole.index()][pagoda] as i8);
                for jump in board.jumps() {
                    let cost = weight(jump.from) + weight(jump.over) - weight(jump.to);
                    assert!((0..=255).contains(&cost));
                }
                let heaviest: i32 = board.holes().map(|hole| weight(hole).max(0)).sum();
                assert!(heaviest - for_end.end.marbles().map(weight).sum::<i32>() <= 255);
            }
        }
    }
}

#[test]
fn listed_openings_can_be_found_and_a_sample_is_lost_without_the_lists() {
    for board in ["english", "french"].map(|name| Board::named(name).unwrap()) {
        let book = Book::of(board);
        assert!(book.no_finish.unwrap().list.positions().next().is_some());
        let unlisted = Book { end_weights: book.end_weights.clone(), ..Book::default() };
        let (tables, target) = (Tables::of(board), board.goal(Level::Challenge));
        for (openings, goal) in [(book.no_finish, Goal::Anywhere), (book.off_target, target)] {
            let openings = openings.unwrap();
            let listed: Vec<Position> = openings.list.positions().collect();
            assert!(listed.is_sorted_by(|a, b| a < b));
            for &position in listed.iter().step_by(7) {
                assert_eq!(book_key(board, position), position);
                assert!(openings.has(position));
            }
            for &position in listed.iter().step_by(listed.len() / 25 + 1) {
                for end in ends(&tables, position, goal) {
                    let mut search = Search::new(&tables, Aim::exactly(&tables, end, &unlisted));
                    let outcome = search.solve(&tables, position, &mut Limits::none());
                    assert_eq!(outcome, Ok(None), "{}", board.write_position(position));
                }
            }
        }
    }
}
