//! Where a round is played. Each place keeps its own, so none displaces another.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use marble_engine::{Level, Puzzle, collection};

use crate::category::Category;
use crate::lessons::{LESSONS, Lesson};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The only kind whose rounds enter the statistics.
    Level(Category),
    Daily(Date),
    /// By its index in [`collection`].
    Collection(usize),
    /// Edited, pasted, or played on from a review. Nothing is recorded.
    Free,
    /// By its index in [`LESSONS`].
    Lesson(usize),
}

impl Place {
    /// The board and level, if puzzles are dealt here.
    pub fn dealt(self) -> Option<Category> {
        match self {
            Self::Level(category) if category.level != Level::Challenge => Some(category),
            _ => None,
        }
    }

    pub fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Self::Lesson(index) => LESSONS.get(index),
            _ => None,
        }
    }

    /// Whether `puzzle` could be played here. Dealing a day's puzzle is too slow to check.
    pub fn suits(self, puzzle: Puzzle) -> bool {
        match self {
            Self::Level(Category { board, level }) => puzzle.board == board && puzzle.suits(level),
            Self::Collection(index) => puzzle == collection()[index].puzzle(),
            Self::Lesson(index) => puzzle == LESSONS[index].puzzle(),
            Self::Daily(_) | Self::Free => puzzle.has_a_jump(),
        }
    }

    /// Where to go on to. The lessons lead to the Challenge that they prepare for.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Collection(index) => {
                collection().get(index + 1).map(|_| Self::Collection(index + 1))
            }
            Self::Lesson(index) if index + 1 < LESSONS.len() => Some(Self::Lesson(index + 1)),
            Self::Lesson(_) => Some(Self::default()),
            _ => None,
        }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self::Level(Category::default())
    }
}

/// Written as in `english/challenge`, `daily/2026-12-25`, `collection/plus`, `free` or `lesson/six`.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Level(category) => category.fmt(formatter),
            Self::Daily(date) => write!(formatter, "daily/{date}"),
            Self::Collection(index) => write!(formatter, "collection/{}", collection()[index].id),
            Self::Free => formatter.write_str("free"),
            Self::Lesson(index) => write!(formatter, "lesson/{}", LESSONS[index].id),
        }
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/') {
            Some(("daily", date)) => date.parse().map(Self::Daily).map_err(|_| "unknown date"),
            Some(("collection", id)) => {
                let index = collection().iter().position(|entry| entry.id == id);
                index.map(Self::Collection).ok_or("unknown puzzle")
            }
            Some(("lesson", id)) => {
                let index = LESSONS.iter().position(|lesson| lesson.id == id);
                index.map(Self::Lesson).ok_or("unknown lesson")
            }
            None if text == "free" => Ok(Self::Free),
            _ => text.parse().map(Self::Level),
        }
    }
}

crate::save::serde_as_text!(Place);
