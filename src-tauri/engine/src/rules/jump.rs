//! What a jump is, and why one may be refused.

use serde::{Deserialize, Serialize};

use super::position::{Hole, Position};

/// A marble's way from one hole, over its neighbour, into the hole behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Jump {
    pub from: Hole,
    pub over: Hole,
    pub to: Hole,
}

impl Jump {
    pub fn is_legal(self, position: Position) -> bool {
        position.has(self.from) && position.has(self.over) && !position.has(self.to)
    }

    /// Whether `position` could be the outcome of this jump.
    pub fn can_be_taken_back(self, position: Position) -> bool {
        position & self.holes() == self.to.into()
    }

    /// Plays the jump, or takes it back: either way its three holes change.
    #[must_use]
    pub fn flip(self, position: Position) -> Position {
        position ^ self.holes()
    }

    pub fn holes(self) -> Position {
        Position::from_iter([self.from, self.over, self.to])
    }
}

/// Why a marble may not go from one hole to another. Where several hold, the first here wins.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error,
)]
#[error("{}", self.code())]
pub enum Refusal {
    NoMarble,
    Occupied,
    Diagonal,
    NotInLine,
    /// The holes would be in line, but one between them is missing.
    AcrossGap,
    TooShort,
    TooFar {
        over_two_marbles: bool,
    },
    NothingToJump,
    /// No more marbles are left than the pattern has.
    RoundOver,
}

impl Refusal {
    /// The stable name that `analyse` and the page report.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoMarble => "no-marble",
            Self::Occupied => "occupied",
            Self::Diagonal => "diagonal",
            Self::NotInLine | Self::AcrossGap => "not-in-line",
            Self::TooShort => "too-short",
            Self::TooFar { .. } => "too-far",
            Self::NothingToJump => "nothing-to-jump",
            Self::RoundOver => "round-over",
        }
    }
}
