//! Positions and lines of play as text. `docs/puzzles.md` has the formats.

mod checksum;
mod code;
pub(crate) mod drawing;
mod notation;
mod paste;
mod paste_error;

pub use checksum::checksum;
pub use code::{Played, ResultCode};
pub use notation::NotationError;
pub use paste::Pasted;
pub use paste_error::{PASTE_LIMIT_BYTES, PasteError};
