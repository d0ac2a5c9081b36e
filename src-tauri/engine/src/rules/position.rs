//! Holes, and sets of them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A hole, numbered in reading order on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hole(#[serde(deserialize_with = "hole_number")] pub(crate) u8);

/// A larger number would overflow [`Hole::bit`].
fn hole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let number = u8::deserialize(deserializer)?;
    let fits = u32::from(number) < u64::BITS;
    fits.then_some(number).ok_or_else(|| D::Error::custom("a board has at most 64 holes"))
}

impl Hole {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self.0
    }
}

/// The holes that hold a marble, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) u64);

impl Position {
    pub fn has(self, hole: Hole) -> bool {
        self.0 & hole.bit() != 0
    }

    #[must_use]
    pub fn with(self, hole: Hole) -> Self {
        Self(self.0 | hole.bit())
    }

    #[must_use]
    pub fn without(self, hole: Hole) -> Self {
        Self(self.0 & !hole.bit())
    }

    /// One bit a hole, the first hole lowest.
    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The holes that hold a marble, in reading order.
    pub fn marbles(self) -> impl Iterator<Item = Hole> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = (left != 0).then(|| Hole(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(next)
        })
    }

    /// The hole of the only marble, if just one is left.
    pub fn last_marble(self) -> Option<Hole> {
        self.marbles().next().filter(|_| self.count() == 1)
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::default(), Self::with)
    }
}

/// As a hexadecimal string, because a JavaScript number holds only 53 bits.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        u64::from_str_radix(&digits, 16).map(Self).map_err(D::Error::custom)
    }
}
