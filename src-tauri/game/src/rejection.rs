//! Why an intention was not carried out.

use marble_engine::Puzzle;
use serde::Serialize;

use crate::round::Place;

/// The event changed nothing. A sound page never causes one: a jump that the rules refuse is no
/// rejection, and comes back as a view that explains it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "error", content = "cause", rename_all = "kebab-case")]
pub enum Rejection {
    #[error("out of turn: {0}")]
    OutOfTurn(&'static str),
    #[error("unknown {0}")]
    Unknown(&'static str),
}

/// Why the handling of an intention stopped, which it must do before it changes anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Rejected(Rejection),
    /// The game gets what is needed, and then handles the intention again.
    Needs(Need),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    Deal(Place),
    /// Whether it is a daily puzzle, and of which date.
    DateOf(Puzzle),
    /// The results in this text, checked.
    Links(String),
}

impl From<Rejection> for Stop {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}

pub fn require(is_allowed: bool, otherwise: &'static str) -> Result<(), Rejection> {
    is_allowed.then_some(()).ok_or(Rejection::OutOfTurn(otherwise))
}
