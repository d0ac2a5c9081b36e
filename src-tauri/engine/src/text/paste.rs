//! Reading what people paste.

use super::paste_error::PasteError;
use super::written_jumps;
use crate::rules::{Line, Puzzle};

impl Line {
    /// Reads a code or jumps in notation. Jumps with no heading are tried on the puzzle `in_play`.
    pub fn read_pasted(text: &str, in_play: Puzzle) -> Result<Self, PasteError> {
        match Self::read_code(text) {
            Err(PasteError::NothingFound) => written_jumps::read(text, in_play),
            outcome => outcome,
        }
    }
}
