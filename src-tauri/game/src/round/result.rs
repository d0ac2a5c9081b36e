//! What is kept of a round once it is recorded.

use std::time::Duration;

use jiff::civil::DateTime;
use marble_engine::{Ending, Line};
use serde::{Deserialize, Serialize};

use super::category::Category;
use crate::id::Id;
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    /// The round's id. A round that ended differently on two devices has two results with it.
    pub id: Id,
    pub category: Category,
    pub line: Line,
    /// The date and time on the player's own clock.
    pub ended: DateTime,
    pub time: Duration,
    pub undone: u32,
    pub hints: u32,
    /// True with no hints too, if the round or its puzzle had other help.
    pub is_helped: bool,
}

impl RoundResult {
    /// What tells one result from every other.
    pub fn key(&self) -> Id {
        Id::of((self.id, self.line.jumps()))
    }

    pub fn marbles(&self) -> u32 {
        self.line.position().count()
    }

    pub fn moves(&self) -> u32 {
        self.line.moves().count() as u32
    }

    /// One marble, anywhere.
    pub fn is_win(&self) -> bool {
        self.line.is_won()
    }

    /// Whether it may set a best time and enter a ranking.
    pub fn is_ranked(&self) -> bool {
        self.is_win() && !self.is_helped
    }
}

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
    pub fn of(line: &Line) -> Self {
        Self::new(line.ending())
    }

    /// The grade's name, or where there is no grade, what was left.
    pub fn title(ending: Ending, language: Language) -> String {
        match (Self::new(ending).message(), ending) {
            (Some(id), _) => say!(language, id),
            (None, Ending::Left(marbles)) => say!(language, "marbles", count = marbles),
            (None, _) => say!(language, "pattern-missed"),
        }
    }

    fn new(ending: Ending) -> Self {
        match ending {
            Ending::Perfect => Self::Perfect,
            Ending::OffTarget => Self::Brilliant,
            Ending::Left(2) => Self::Excellent,
            Ending::Left(3) => Self::VeryGood,
            Ending::Left(4) => Self::Good,
            Ending::Left(_) | Ending::Missed => Self::None,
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
