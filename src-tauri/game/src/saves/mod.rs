//! Reading and writing the player's data so that nothing is lost: everything has a checksum and two
//! copies. `docs/saves.md` has the formats.

mod damage;
mod files;
pub(crate) mod legacy;
mod lines;
mod loading;
mod log;
mod writer;

pub(crate) use damage::Notice;
pub use files::{Content, FileCopies, FileCopy, SaveFile, Write, WriteOutcome};
pub(crate) use lines::VERSION;
pub(crate) use writer::Saves;
