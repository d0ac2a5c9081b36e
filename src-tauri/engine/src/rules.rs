//! What a jump is, and why one may be refused.

use crate::{Board, Hole, Lattice, Position};

/// A marble's way from one hole, over its neighbour, into the hole behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        self.is_legal(Position(!position.0))
    }

    /// Plays the jump, or takes it back: either way its three holes change.
    #[must_use]
    pub fn flip(self, position: Position) -> Position {
        Position(position.0 ^ self.bits())
    }

    pub(crate) fn bits(self) -> u64 {
        self.from.bit() | self.over.bit() | self.to.bit()
    }
}

/// Why a marble may not go from one hole to another. Where several hold, the first here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.code())]
pub enum Refusal {
    NoMarble,
    Occupied,
    Diagonal,
    NotInLine,
    TooShort,
    TooFar { over_two_marbles: bool },
    NothingToJump,
}

impl Refusal {
    /// The stable name that `analyse` and the page report.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoMarble => "no-marble",
            Self::Occupied => "occupied",
            Self::Diagonal => "diagonal",
            Self::NotInLine => "not-in-line",
            Self::TooShort => "too-short",
            Self::TooFar { .. } => "too-far",
            Self::NothingToJump => "nothing-to-jump",
        }
    }
}

impl Board {
    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.jumps().iter().copied().filter(move |jump| jump.is_legal(position))
    }

    /// The jump from `from` to `to`, or the reason that there is none.
    pub fn check(&self, position: Position, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        if !position.has(from) {
            return Err(Refusal::NoMarble);
        }
        if position.has(to) {
            return Err(Refusal::Occupied);
        }
        let origin = self.point(from);
        let way = self.point(to) - origin;
        let distance = way.row.abs().max(way.column.abs());
        let Some(step) = self.lattice().steps().find(|&step| step * distance == way) else {
            let diagonal = self.lattice() == Lattice::Square && way.row.abs() == way.column.abs();
            return Err(if diagonal { Refusal::Diagonal } else { Refusal::NotInLine });
        };
        let mut marbles_between = (1..distance)
            .filter_map(|steps| self.hole_at(origin + step * steps))
            .filter(|&hole| position.has(hole));
        match distance {
            1 => Err(Refusal::TooShort),
            2 => {
                let over = marbles_between.next().ok_or(Refusal::NothingToJump)?;
                Ok(Jump { from, over, to })
            }
            _ => Err(Refusal::TooFar { over_two_marbles: marbles_between.count() >= 2 }),
        }
    }
}
