//! Questions and answers as the JSON that crosses to another thread or a Web Worker.

use std::fmt::Debug;

use marble_engine::{
    Board, Cancel, Hole, Line, Par, Position, Proof, Puzzle, advise, hint, outlooks, review,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json};

fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let text = serde_json::to_string(&value).expect("JSON");
    assert_eq!(serde_json::from_str::<T>(&text).expect("what was written"), value);
}

#[test]
fn every_challenge_and_its_par_survive() {
    for puzzle in Board::all().iter().map(Puzzle::challenge) {
        survives((puzzle, puzzle.start, puzzle.goal.target(), Par::stored(puzzle).unwrap()));
    }
}

#[test]
fn the_answers_about_a_lost_line_survive() {
    let (board, cancel) = (Board::named("english").unwrap(), Cancel::default());
    let line = Line::read(Puzzle::challenge(board), "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").unwrap();
    let start = line.up_to(0);
    survives([advise(&line, &cancel), advise(&start, &cancel)]);
    survives(outlooks(&start, board.hole("d2").unwrap(), None, &cancel));
    survives(hint(&line.up_to(5), None, &cancel));
    let review = review(&line, &cancel);
    assert!(!review[5].better.is_empty());
    survives(review);
    survives([Proof::Class { last_holes: board.full() }, Proof::Stranded(line.jumps()[0].to)]);
}

#[test]
fn lines_are_codes_and_positions_are_hexadecimal() {
    let puzzle = Puzzle::challenge(Board::named("english").unwrap());
    let line = Line::read(puzzle, "d2-d4").unwrap();
    assert_eq!(
        json!([line, puzzle, puzzle.start]),
        json!([line.code(), puzzle.code(), "1fffeffff"])
    );
}

#[test]
fn what_could_not_have_been_written_is_refused() {
    let code = Puzzle::challenge(&Board::all()[0]).code();
    assert!(from_value::<Line>(json!(code[..code.len() - 1])).is_err());
    assert!(from_value::<Puzzle>(json!("d2-d4")).is_err());
    assert!(from_value::<Position>(json!(format!("1{:x}", u128::MAX))).is_err());
    assert!(from_value::<Hole>(json!(128)).is_err());
}
