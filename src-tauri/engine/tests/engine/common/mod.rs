//! What the tests share.

pub mod brute_force;
pub mod cases;
#[path = "../../../examples/common/checks.rs"]
pub mod checks;
pub mod finish_cases;
#[path = "../../../examples/common/likeness.rs"]
pub mod likeness;
pub mod shapes;

use marble_engine::{Advice, Board, Cancel, Line, PasteError, Pasted, Puzzle, advise};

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

pub fn only_reading(text: &str, in_play: Puzzle) -> Result<Line, PasteError> {
    let only = <[Line; 1]>::try_from(Pasted::read(text, in_play)?.readings);
    only.map(|[line]| line).map_err(|_| PasteError::Ambiguous)
}
