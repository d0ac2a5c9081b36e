//! Lines of play as text to send to someone. `docs/puzzles.md` has the formats.

mod code;
mod jumps;

use crate::{Line, NotationError, Puzzle};

/// Room for a long message around a code.
pub const PASTE_LIMIT_BYTES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("the text is over {PASTE_LIMIT_BYTES} bytes")]
    TooLong,
    #[error("the text has neither a code nor a jump")]
    NothingFound,
    #[error("the code is mistyped or cut short")]
    Mistyped,
    #[error("the code is from a newer version")]
    Newer,
    #[error(transparent)]
    Notation(#[from] NotationError),
}

impl Line {
    /// Reads a code or jumps in notation. Jumps with no heading are tried on the puzzle `in_play`.
    pub fn read_pasted(text: &str, in_play: Puzzle) -> Result<Self, PasteError> {
        match Self::read_code(text) {
            Err(PasteError::NothingFound) => jumps::read(text, in_play),
            outcome => outcome,
        }
    }
}
