//! Why a paste cannot be read.

use super::notation::NotationError;

/// Room for a long message around a code.
pub const PASTE_LIMIT_BYTES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum PasteError {
    #[error("the text is over {PASTE_LIMIT_BYTES} bytes")]
    TooLong,
    #[error("the text has neither a code nor a jump")]
    NothingFound,
    #[error("the code is mistyped or cut short")]
    Mistyped,
    #[error("the code is from a newer version")]
    Newer,
    #[error("the text has a drawing or a notation that cannot be read")]
    UnknownNotation,
    #[error("the text has several readings: name the board, or paste one puzzle at a time")]
    Ambiguous,
    #[error(transparent)]
    Notation(#[from] NotationError),
}
