//! Reading and writing the player's data so that nothing is lost. `docs/saves.md` has the formats.

mod days;
mod entries;
mod files;
mod format;
mod health;
mod json_lines;
mod loading;
mod writer;

pub(crate) use entries::{Entries, Entry, write_whole_profile};
pub use files::{Content, FileCopies, FileCopy, SaveFile, Write, WriteOutcome};
pub(crate) use format::{Fault, Flaw, RESULTS_VERSION, STATE_VERSION, SavedPerson, SavedResult};
pub(crate) use health::Notice;
pub(crate) use writer::Saves;
