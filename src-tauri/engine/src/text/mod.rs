//! Positions and lines of play as text. `docs/puzzles.md` has the formats.

mod code;
mod notation;
mod paste;
mod paste_error;
mod written_jumps;

pub use notation::NotationError;
pub use paste_error::{PASTE_LIMIT_BYTES, PasteError};
