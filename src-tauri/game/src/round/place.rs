//! Which puzzle is being played. Each place keeps its own round, so none displaces another.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use marble_engine::{DrillKind, Level, Puzzle, collection};

use super::category::Category;
use crate::lessons::LESSONS;
use crate::serde_as_text::serde_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Place {
    Level(Category),
    Daily(Date),
    /// By its index in [`collection`].
    Collection(usize),
    /// The puzzles without end, each on a new shape.
    Endless,
    /// One of the player's own puzzles.
    Kept(Puzzle),
    /// Edited, pasted, or played on from a review.
    Free,
    /// By its index in the list of lessons.
    Lesson(usize),
    /// A stage of the solution that the player is learning.
    Stage,
    Drill(DrillKind),
}

impl Place {
    /// The date of a daily puzzle.
    pub(crate) fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    /// The place that always has `puzzle`, if one does: a Challenge, or one of the collection.
    pub(crate) fn of_fixed(puzzle: Puzzle) -> Option<Self> {
        let board = puzzle.board().filter(|_| puzzle.is_challenge());
        let challenge = board.map(|board| Self::Level(Category { board, level: Level::Challenge }));
        let entry = || collection().iter().position(|entry| entry.puzzle() == puzzle);
        challenge.or_else(|| entry().map(Self::Collection))
    }

    pub(crate) fn drill(self) -> Option<DrillKind> {
        if let Self::Drill(kind) = self { Some(kind) } else { None }
    }

    pub(crate) fn category(self) -> Option<Category> {
        if let Self::Level(category) = self { Some(category) } else { None }
    }
}

impl Default for Place {
    fn default() -> Self {
        Self::Level(Category::default())
    }
}

/// Written as in `english/challenge`, `daily/2026-12-25`, `collection/plus`, `kept/MS2-…`, `free`,
/// `endless`, `lesson/six`, `stage` or `drill/one-move`.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Level(category) => category.fmt(formatter),
            Self::Daily(date) => write!(formatter, "daily/{date}"),
            Self::Collection(index) => write!(formatter, "collection/{}", collection()[index].id),
            Self::Kept(puzzle) => write!(formatter, "kept/{}", puzzle.code()),
            Self::Endless => formatter.write_str("endless"),
            Self::Stage => formatter.write_str("stage"),
            Self::Drill(kind) => write!(formatter, "drill/{}", kind.name()),
            Self::Free => formatter.write_str("free"),
            Self::Lesson(index) => write!(formatter, "lesson/{}", LESSONS[index].id),
        }
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/') {
            Some(("daily", date)) => date.parse().map(Self::Daily).map_err(|_| "invalid date"),
            Some(("collection", id)) => {
                let index = collection().iter().position(|entry| entry.id == id);
                index.map(Self::Collection).ok_or("unknown puzzle")
            }
            Some(("kept", code)) => code.parse().map(Self::Kept).map_err(|_| "invalid code"),
            Some(("lesson", id)) => {
                let index = LESSONS.iter().position(|lesson| lesson.id == id);
                index.map(Self::Lesson).ok_or("unknown lesson")
            }
            Some(("drill", name)) => {
                let kind = DrillKind::ALL.into_iter().find(|kind| kind.name() == name);
                kind.map(Self::Drill).ok_or("unknown drill")
            }
            Some(_) => text.parse().map(Self::Level),
            None if text == "free" => Ok(Self::Free),
            None if text == "endless" => Ok(Self::Endless),
            None if text == "stage" => Ok(Self::Stage),
            None => Err("unknown place"),
        }
    }
}

serde_as_text!(Place);
