//! A board at a level: the unit within which rounds are compared.

use std::fmt;
use std::str::FromStr;

use marble_engine::{Board, Level};

use crate::serde_as_text::serde_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Category {
    pub board: &'static Board,
    pub level: Level,
}

/// The English cross at Challenge, where a first launch opens.
impl Default for Category {
    fn default() -> Self {
        Self { board: &Board::all()[0], level: Level::Challenge }
    }
}

/// Written as in `english/challenge`.
impl fmt::Display for Category {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.board.name(), self.level.name())
    }
}

impl FromStr for Category {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (board, level) = text.split_once('/').ok_or("expected board/level")?;
        Ok(Self {
            board: Board::named(board).ok_or("unknown board")?,
            level: Level::named(level).ok_or("unknown level")?,
        })
    }
}

serde_as_text!(Category);
