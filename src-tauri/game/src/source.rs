//! The line that the review or the sharing screen is about.

use marble_engine::{Board, Line, Puzzle};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::id::Id;
use crate::rejection::{Rejection, Stop};
use crate::round::help::{self, Help};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Source {
    /// The round on the board.
    Round,
    /// A round in the history.
    Result { key: Id },
    /// The start of a board's Challenge.
    Challenge { board: String },
    /// The editor's board.
    Draft,
}

impl Source {
    pub(crate) fn line(&self, context: &Context) -> Result<Line, Stop> {
        Ok(match self {
            Self::Round => context.profile().round().line.clone(),
            Self::Draft => Line::new(context.profile().draft()),
            Self::Challenge { board } => Line::new(Puzzle::challenge(
                Board::named(board).ok_or(Rejection::Unknown("board"))?,
            )),
            Self::Result { key } => {
                let result = context.results()?.history.iter().rfind(|it| it.key() == *key);
                result.ok_or(Rejection::Unknown("round"))?.line.clone()
            }
        })
    }

    /// Whether a solution of `puzzle`, or a better jump, would count as help from here.
    pub(crate) fn will_count_as_help(&self, puzzle: Puzzle, context: &Context) -> bool {
        let profile = context.profile();
        let round = (*self == Self::Round).then(|| profile.round());
        !self.is_lesson(context)
            && help::showing_will_count(puzzle, round, &profile.progress().helped)
    }

    pub(crate) fn note_help(&self, help: Help, puzzle: Puzzle, context: &mut Context) {
        if !self.is_lesson(context) {
            context.data.profile.note_help(help, puzzle, *self == Self::Round);
        }
    }

    fn is_lesson(&self, context: &Context) -> bool {
        *self == Self::Round && !context.profile().current.policy().is_graded
    }
}
