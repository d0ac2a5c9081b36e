//! What the tests share.

pub mod brute_force;
pub mod cases;
#[path = "../../../examples/common/checks.rs"]
pub mod checks;
pub mod finish_cases;
#[path = "../../../examples/common/likeness.rs"]
pub mod likeness;
pub mod shapes;

use marble_engine::{Advice, Board, Cancel, Line, Puzzle, advise};

pub fn board(name: &str) -> &'static Board {
    Board::named(name).expect("a known board")
}

pub fn hint(line: &Line) -> Advice {
    advise(line, &Cancel::default())
}

pub fn assert_hints_solve(puzzle: Puzzle) {
    let mut line = Line::new(puzzle);
    let mut earlier = None;
    while !line.is_over() {
        let hint = marble_engine::hint(&line, earlier.as_ref(), &Cancel::default());
        let Advice::Target { jump: Some(jump) } = hint.advice else { break };
        line.jump(jump.from, jump.to).expect("a legal hint");
        earlier = Some(hint);
    }
    assert!(line.is_perfect(), "{line} from {puzzle:?}");
}
