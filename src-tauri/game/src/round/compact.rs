//! What keeps saved rounds and results short, and free of spaces.

use marble_engine::{Line, NotationError, Puzzle};

pub fn write_jumps(line: &Line) -> String {
    line.to_string().replace(' ', ",")
}

pub fn read_jumps(puzzle: Puzzle, jumps: &str) -> Result<Line, NotationError> {
    Line::read(puzzle, &jumps.replace(',', " "))
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
