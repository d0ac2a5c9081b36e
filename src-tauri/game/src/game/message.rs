//! How an action on another screen than the board went.

use marble_engine::PasteError;

use crate::transfer::{ImportError, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Saved,
    Copied,
    Failed(String),
    BadName,
    Refused(ImportError),
    Imported {
        name: Name,
        rounds: usize,
    },
    AlreadyImported(Name),
    OwnResults,
    Restored {
        rounds: usize,
    },
    Removed(Name),
    Reset,
    /// The file that would have to change may not be written.
    Sealed,
    Unreadable(PasteError),
    /// The puzzle has no first jump.
    NothingToPlay,
    Kept,
    TooManyKept,
    Discarded,
}
