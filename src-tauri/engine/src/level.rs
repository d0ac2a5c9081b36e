//! The three levels, and what makes a puzzle belong to one.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Standard,
    /// The full board less one hole. The other two levels are dealt.
    Challenge,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Standard, Self::Challenge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Standard => "standard",
            Self::Challenge => "challenge",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// What a dealt puzzle of one level looks like on one board.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    pub marbles: RangeInclusive<u32>,
    /// The chance that a player who picks jumps at random ends with one marble.
    pub chance: RangeInclusive<f64>,
}
