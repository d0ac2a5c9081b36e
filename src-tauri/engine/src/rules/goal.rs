//! What a puzzle asks for. Nothing else knows whether a line has won, or how well it ended.

use serde::{Deserialize, Serialize};

use super::position::{Hole, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// One marble, in any hole.
    Anywhere,
    /// One marble, and best of all in this hole.
    Target(Hole),
    /// Marbles in exactly these holes, which are two or more.
    Pattern(Position),
}

/// How a line ends, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Perfect,
    /// One marble is left, but not on the target.
    OffTarget,
    /// So many marbles are left, where one was wanted.
    Left(u32),
    /// The marbles do not make the pattern. No miss is better than another.
    Missed,
}

impl Goal {
    /// To end on `holes`, or anywhere if there are none.
    pub fn on(holes: impl IntoIterator<Item = Hole>) -> Self {
        let holes = Position::from_iter(holes);
        match holes.last_marble() {
            Some(hole) => Self::Target(hole),
            None if holes.is_empty() => Self::Anywhere,
            None => Self::Pattern(holes),
        }
    }

    /// The holes to end on, which the board rings.
    pub fn holes(self) -> Position {
        match self {
            Self::Anywhere => Position::default(),
            Self::Target(hole) => hole.into(),
            Self::Pattern(holes) => holes,
        }
    }

    pub fn target(self) -> Option<Hole> {
        self.holes().last_marble()
    }

    /// The least that is still a win.
    #[must_use]
    pub fn without_target(self) -> Self {
        if let Self::Target(_) = self { Self::Anywhere } else { self }
    }

    /// How many marbles a win leaves. A line that is down to so few is over.
    pub fn marbles(self) -> u32 {
        self.holes().count().max(1)
    }

    /// Those of `marbles` that cannot stay where they are, if a jump is still needed.
    pub fn must_move(self, marbles: Position) -> Position {
        if let Self::Pattern(holes) = self { marbles - holes } else { marbles }
    }

    /// Whether one loss can be better than another, by leaving fewer marbles.
    pub fn has_best_finish(self) -> bool {
        !matches!(self, Self::Pattern(_))
    }

    /// What `position` is worth, if the line ends there.
    pub fn ending(self, position: Position) -> Ending {
        match (self, position.count()) {
            (Self::Anywhere, 1) => Ending::Perfect,
            (Self::Target(_) | Self::Pattern(_), _) if position == self.holes() => Ending::Perfect,
            (Self::Target(_), 1) => Ending::OffTarget,
            (Self::Anywhere | Self::Target(_), marbles) => Ending::Left(marbles),
            (Self::Pattern(_), _) => Ending::Missed,
        }
    }

    pub fn is_met_by(self, position: Position) -> bool {
        self.ending(position) == Ending::Perfect
    }
}

impl Ending {
    /// How many are left, where the goal is one marble.
    pub fn marbles(self) -> u32 {
        if let Self::Left(marbles) = self { marbles } else { 1 }
    }

    pub fn is_win(self) -> bool {
        self <= Self::OffTarget
    }
}
