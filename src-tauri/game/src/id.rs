//! Names for rounds and players that stay distinct across devices.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use rand_core::RngCore;

/// 64 random bits, written in hexadecimal because they would not survive as a JSON number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    pub fn draw(random: &mut impl RngCore) -> Self {
        Self(random.next_u64())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

crate::save::serde_as_text!(Id);
