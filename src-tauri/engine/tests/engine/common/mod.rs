//! What the tests share.

pub mod brute_force;
pub mod cases;
pub mod finish_cases;

use marble_engine::{Advice, Board, Cancel, Line, Puzzle, advise};

pub fn board(name: &str) -> &'static Board {
    Board::named(name).expect("a known board")
}

pub fn hint(line: &Line) -> Advice {
    advise(line, &Cancel::default())
}

pub fn assert_hints_solve(puzzle: Puzzle) {
    let mut line = Line::new(puzzle);
    while let Advice::Target { jump: Some(jump) } = hint(&line) {
        line.jump(jump.from, jump.to).expect("a legal hint");
    }
    assert!(line.is_perfect(), "{line} from {puzzle:?}");
}
