//! Holes, and sets of them.

use std::iter::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most that a shape has.
pub const MOST_HOLES: usize = u128::BITS as usize;

/// A hole, numbered in reading order on its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hole(#[serde(deserialize_with = "hole_number")] pub(crate) u8);

/// A larger number would overflow [`Hole::bit`].
fn hole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let number = u8::deserialize(deserializer)?;
    let fits = usize::from(number) < MOST_HOLES;
    fits.then_some(number).ok_or_else(|| D::Error::custom("no shape has so many holes"))
}

impl Hole {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// From 1, as wooden boards number their holes.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    fn bit(self) -> u128 {
        1 << self.0
    }
}

/// The holes that hold a marble, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) u128);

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
    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    pub fn count(self) -> u32 {
        // Most shapes have no second half, and many processors count bits slowly.
        let [low, high] = self.halves();
        if high == 0 { low.count_ones() } else { self.0.count_ones() }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The holes that hold a marble, in reading order.
    pub fn marbles(self) -> impl Iterator<Item = Hole> {
        let [low, high] = self.halves();
        ones(low).chain(ones(high).map(|bit| bit + 64)).map(|bit| Hole(bit as u8))
    }

    /// The first 64 holes, and the rest.
    pub(crate) fn halves(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// The hole of the only marble, if just one is left.
    pub fn last_marble(self) -> Option<Hole> {
        self.marbles().next().filter(|_| self.count() == 1)
    }
}

/// The places of the bits that are set, the lowest first.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, |$one:ident, $other:ident| $bits:expr) => {
        impl $trait for Position {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($one, $other) = (self.0, other.0);
                Self($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |one, other| one & other);
set_operator!(BitOr, bitor, |one, other| one | other);
set_operator!(BitXor, bitxor, |one, other| one ^ other);
set_operator!(Sub, sub, |one, other| one & !other);

impl From<Hole> for Position {
    fn from(hole: Hole) -> Self {
        Self(hole.bit())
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
        u128::from_str_radix(&digits, 16).map(Self).map_err(D::Error::custom)
    }
}
