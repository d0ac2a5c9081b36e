//! Which empty holes work on a full board, and where each can end.

use marble_engine::{Board, FullBoards, Goal, Line, Puzzle};

use crate::common::board;
use crate::common::brute_force::BruteForce;

#[test]
fn every_known_solution_replays_to_its_last_hole() {
    for board in Board::all() {
        let known = FullBoards::of(board);
        for empty in board.holes() {
            for last in known.last_holes(empty).marbles() {
                let jumps = known.solution(empty, last).unwrap().to_string();
                let line =
                    Line::read(Puzzle::full(board, empty, Goal::Target(last)), &jumps).unwrap();
                assert!(line.is_perfect() && known.conceivable_last_holes(empty).has(last));
            }
        }
        let challenge = Puzzle::challenge(board);
        let last_holes = known.last_holes(challenge.only_empty_hole().unwrap());
        assert!(last_holes.has(challenge.goal.target().unwrap()), "{board:?}");
    }
}

#[test]
fn the_triangle_has_all_that_brute_force_finds() {
    let triangle = board("triangle");
    let mut brute_force = BruteForce::new(triangle);
    for empty in triangle.holes() {
        let truth = brute_force.truth(triangle.full().without(empty));
        assert_eq!(FullBoards::of(triangle).last_holes(empty), truth.last_holes);
    }
}

#[test]
fn on_most_boards_every_finish_that_is_not_ruled_out_has_a_solution() {
    for board in
        ["english", "french", "asymmetric", "square", "large-triangle", "hexagon"].map(board)
    {
        let known = FullBoards::of(board);
        for empty in board.holes() {
            assert_eq!(known.last_holes(empty), known.conceivable_last_holes(empty), "{board:?}");
        }
    }
}

#[test]
fn each_board_has_its_number_of_empty_holes_that_work() {
    let working = |board: &'static Board| {
        board.holes().filter(|&it| FullBoards::of(board).last_holes(it).count() > 0).count()
    };
    let counts: Vec<_> = Board::all().iter().map(working).collect();
    assert_eq!(counts, [33, 16, 15, 45, 12, 39, 36, 21, 24]);
}

#[test]
fn the_centre_works_on_the_cross_and_not_on_the_french_board() {
    let from_the_centre = |board: &'static Board| {
        board.write_position(FullBoards::of(board).last_holes(board.hole("d4").unwrap()))
    };
    assert_eq!(from_the_centre(board("english")), "d1 a4 d4 g4 d7");
    assert_eq!(from_the_centre(board("french")), "");
}
