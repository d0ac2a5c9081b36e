//! A board at a level: the unit within which rounds are compared.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use marble_engine::{Board, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Ord for Category {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.board.name(), self.level).cmp(&(other.board.name(), other.level))
    }
}

impl PartialOrd for Category {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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

crate::save::serde_as_text!(Category);
