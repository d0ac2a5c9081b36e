//! The bytes of an `MS1` code, which players still hold. It names a board, and has no pattern.

use super::bytes::{CHECK_BYTES, Reader, checked};
use crate::rules::{Board, Goal, Line, Puzzle};
use crate::text::paste_error::PasteError;

/// The board, the target and the number of jumps, from which the length follows.
const HEAD_BYTES: usize = 3;
const NO_TARGET: u8 = u8::MAX;

/// `first` gives so many of the code's bytes, if there are symbols enough.
pub fn read(first: impl Fn(usize) -> Option<Vec<u8>>) -> Result<Line, PasteError> {
    let line = || {
        // Five bytes are the fewest that end on a whole symbol.
        let [board, target, jumps, ..] = first(5)?[..] else { return None };
        let board = Board::all().get(usize::from(board))?;
        let length = HEAD_BYTES + board.holes().len().div_ceil(8) + usize::from(jumps);
        let bytes = checked(first(length + CHECK_BYTES)?)?;
        let mut reader = Reader(&bytes[HEAD_BYTES..]);
        let goal = match target {
            NO_TARGET => Goal::Anywhere,
            _ => Goal::Target(board.holes().nth(target.into())?),
        };
        let puzzle = Puzzle { shape: board.shape(), start: reader.position(board)?, goal };
        reader.line(puzzle)
    };
    line().ok_or(PasteError::Mistyped)
}
