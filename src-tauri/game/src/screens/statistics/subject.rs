//! The results that are shown together.

use std::fmt;
use std::str::FromStr;

use crate::round::{Category, Place};
use crate::serde_as_text::serde_as_text;
use crate::views::{board_name, level_name};
use crate::wording::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Subject {
    Dailies,
    /// The collection, the kept puzzles and the lessons.
    Puzzles,
    Level(Category),
}

impl Subject {
    pub(super) fn of(place: Place) -> Self {
        match place {
            Place::Level(category) => Self::Level(category),
            Place::Daily(_) => Self::Dailies,
            Place::Collection(_)
            | Place::Kept(_)
            | Place::Lesson(_)
            | Place::Endless
            | Place::Free
            | Place::Drill(_)
            | Place::Stage => Self::Puzzles,
        }
    }

    pub(super) fn title(self, language: Language) -> String {
        match self {
            Self::Dailies => say!(language, "daily"),
            Self::Puzzles => say!(language, "puzzles-and-lessons"),
            Self::Level(Category { board, level }) => {
                [board_name(board, language), level_name(level, language)].join(" · ")
            }
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dailies => formatter.write_str("dailies"),
            Self::Puzzles => formatter.write_str("puzzles"),
            Self::Level(category) => category.fmt(formatter),
        }
    }
}

impl FromStr for Subject {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "dailies" => Ok(Self::Dailies),
            "puzzles" => Ok(Self::Puzzles),
            category => category.parse().map(Self::Level),
        }
    }
}

serde_as_text!(Subject);
