//! The name that an ending gets.

use marble_engine::Ending;
use serde::Serialize;

use super::place::Place;
use crate::wording::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Perfect,
    Brilliant,
    Excellent,
    VeryGood,
    Good,
    None,
}

impl Grade {
    /// Where there are stars to win, a loss has no grade.
    pub fn of(ending: Ending, place: Place) -> Self {
        match ending {
            Ending::Perfect => Self::Perfect,
            Ending::OffTarget => Self::Brilliant,
            _ if place.has_stars() => Self::None,
            Ending::Left(2) => Self::Excellent,
            Ending::Left(3) => Self::VeryGood,
            Ending::Left(4) => Self::Good,
            Ending::Left(_) | Ending::Missed => Self::None,
        }
    }

    /// The grade's name, or where there is no grade, what was left.
    pub fn title(ending: Ending, place: Place, language: Language) -> String {
        match (Self::of(ending, place).message(), ending) {
            (Some(id), _) => say!(language, id),
            (None, Ending::Left(marbles)) => say!(language, "marbles", count = marbles),
            (None, _) => say!(language, "pattern-missed"),
        }
    }

    /// The message that names the grade, if it has a name.
    pub fn message(self) -> Option<&'static str> {
        match self {
            Self::Perfect => Some("grade-perfect"),
            Self::Brilliant => Some("grade-brilliant"),
            Self::Excellent => Some("grade-excellent"),
            Self::VeryGood => Some("grade-very-good"),
            Self::Good => Some("grade-good"),
            Self::None => None,
        }
    }
}
