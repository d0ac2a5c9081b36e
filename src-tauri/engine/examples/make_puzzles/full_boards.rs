//! Problems that start with one empty hole and end with one marble.

use marble_engine::internals::Classes;
use marble_engine::{Board, Goal, Hole, Puzzle};

/// Each problem that its position class allows, once up to symmetry, with its id. The board's
/// Challenge stands for its own mirror images.
pub fn candidates(board: &'static Board) -> Vec<(String, Puzzle)> {
    let classes = Classes::new(board);
    let puzzle = |(empty, last): (Hole, Hole)| Puzzle::full(board, empty, Goal::Target(last));
    let representative = |(empty, last)| {
        let images = board.symmetries().iter().map(|turn| (turn.hole(empty), turn.hole(last)));
        images.min_by_key(|&image| (puzzle(image) != Puzzle::challenge(board), image))
    };
    let last_holes = |empty| classes.last_holes(board.full().without(empty));
    let pairs = board.holes().flat_map(|empty| last_holes(empty).map(move |last| (empty, last)));
    let id =
        |(empty, last)| [board.name(), board.hole_name(empty), board.hole_name(last)].join("-");
    pairs
        .filter(|&pair| representative(pair) == Some(pair))
        .map(|it| (id(it), puzzle(it)))
        .collect()
}
