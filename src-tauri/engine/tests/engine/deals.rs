//! Dealt puzzles, against the bands of their levels.

use std::collections::HashSet;

use marble_engine::{Board, Goal, Level, Puzzle, deal};

use crate::common::brute_force::BruteForce;
use crate::common::{assert_hints_solve, board};

#[test]
fn a_sample_of_deals_is_solvable_in_its_band_and_varied() {
    for (name, level, sizes, chances) in [
        ("triangle", Level::Easy, 6..=7, 0.15..=1.0),
        ("triangle", Level::Standard, 10..=11, 0.01..=0.06),
        ("english", Level::Easy, 7..=9, 0.02..=1.0),
        ("english", Level::Standard, 14..=16, 0.0002..=0.003),
        ("french", Level::Easy, 8..=10, 0.02..=1.0),
        ("french", Level::Standard, 15..=17, 0.0003..=0.003),
        ("wiegleb", Level::Easy, 7..=9, 0.02..=1.0),
        ("wiegleb", Level::Standard, 12..=14, 0.0003..=0.003),
        ("diamond", Level::Easy, 7..=9, 0.02..=1.0),
        ("diamond", Level::Standard, 12..=14, 0.0003..=0.003),
        ("asymmetric", Level::Easy, 7..=9, 0.02..=1.0),
        ("asymmetric", Level::Standard, 12..=14, 0.0003..=0.003),
        ("square", Level::Easy, 7..=9, 0.02..=1.0),
        ("square", Level::Standard, 12..=14, 0.0003..=0.003),
        ("large-triangle", Level::Easy, 6..=8, 0.1..=1.0),
        ("large-triangle", Level::Standard, 11..=12, 0.002..=0.02),
        ("hexagon", Level::Easy, 6..=8, 0.05..=1.0),
        ("hexagon", Level::Standard, 10..=11, 0.001..=0.01),
    ] {
        let board = board(name);
        let sample: Vec<_> = (0..40).map(|seed| deal(board, level, seed, &[])).collect();
        for &puzzle in &sample {
            let truth = BruteForce::new(board).truth(puzzle.start);
            assert!(chances.contains(&truth.chance), "{} for {puzzle:?}", truth.chance);
            assert!(truth.reaches(board.goal(level)) && puzzle.suits(level));
            assert_hints_solve(puzzle);
        }
        let shapes: HashSet<_> = sample.iter().map(|it| board.canonical(it.start)).collect();
        assert!(shapes.len() >= 30, "{name} {level:?} has {} shapes", shapes.len());
        assert_eq!(shapes.iter().map(|it| it.count()).collect::<HashSet<_>>(), sizes.collect());
    }
}

#[test]
fn a_seed_always_stands_for_the_same_puzzle() {
    let dealt = ["english", "french", "triangle"]
        .map(|name| board(name).write_position(deal(board(name), Level::Standard, 1, &[]).start));
    assert_eq!(
        dealt,
        [
            "d2 a3 c3 e3 b4 c4 d4 e4 f4 b5 c5 d5 e5 f5",
            "b2 c2 e2 d3 f3 b4 d4 e4 f4 a5 b5 d5 f5 c6 e6",
            "a2 b2 b3 c3 a4 c4 d4 a5 b5 d5 e5"
        ]
    );
}

#[test]
fn neither_a_recent_puzzle_nor_its_mirror_image_comes_back() {
    for board in Board::all() {
        let mut recent = Vec::new();
        for mirror in board.symmetries().iter().cycle().take(21) {
            let start = deal(board, Level::Easy, 1, &recent).start;
            assert!(recent.iter().all(|&seen| board.canonical(seen) != board.canonical(start)));
            recent.push(mirror.position(start));
        }
    }
}

#[test]
fn there_is_a_deal_even_when_every_puzzle_is_recent() {
    let board = board("triangle");
    let position = |bits: u32| board.holes().filter(|it| bits >> it.index() & 1 == 1).collect();
    let everything: Vec<_> = (0..1 << 15).map(position).collect();
    assert!(deal(board, Level::Easy, 1, &everything).suits(Level::Easy));
}

#[test]
fn a_puzzle_suits_only_its_own_level() {
    for board in Board::all() {
        for dealt in Level::ALL {
            let puzzle = deal(board, dealt, 1, &[]);
            assert_eq!(
                Level::ALL.map(|level| puzzle.suits(level)),
                Level::ALL.map(|it| it == dealt)
            );
            assert!(!Puzzle { goal: Goal::on(board.holes().last()), ..puzzle }.suits(dealt));
        }
    }
    let cross = board("english");
    let stranded = cross.read_position("c1 e1 a3 g3 a5 g5 c7").unwrap();
    assert!(!Puzzle::at_level(cross, Level::Easy, stranded).suits(Level::Easy));
}
