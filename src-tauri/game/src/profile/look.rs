//! What the board and the marbles are made of. Stars earn some of the looks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Walnut,
    Pine,
    Slate,
    Colours,
}

impl Look {
    /// In the order in which they are earned.
    pub const ALL: [Self; 4] = [Self::Walnut, Self::Pine, Self::Slate, Self::Colours];

    pub fn stars_needed(self) -> usize {
        match self {
            Self::Walnut | Self::Pine => 0,
            Self::Slate => 12,
            Self::Colours => 36,
        }
    }
}
