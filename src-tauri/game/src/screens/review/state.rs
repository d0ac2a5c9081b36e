//! What the screen is about, and what has been found out.

use std::collections::BTreeSet;

use marble_engine::Line;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::mistake::Mistake;
use crate::source::Source;
use crate::tasks::{Findings, Solution};

pub struct Review {
    pub(super) address: ReviewAddress,
    /// The source's own line, whether or not a solution is shown in its place.
    pub(super) source_line: Line,
    /// The line that is stepped through.
    pub(super) line: Line,
    pub(super) found: Found,
    pub(super) exercise: Option<Exercise>,
    /// The mistake that was last compared with a better jump.
    pub(super) compared: Option<Mistake>,
    /// The steps of the mistakes whose better jump the player has looked for or asked to see. The
    /// others keep it hidden, or their exercise would be no question.
    pub(super) answered: BTreeSet<usize>,
}

pub(super) enum Found {
    NotYet,
    Review(Findings),
    Solution(Solution),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewAddress {
    pub source: Source,
    /// Whether to show a solution of its puzzle, in place of the line itself.
    pub solution: bool,
}

impl Review {
    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        match &self.found {
            Found::Review(findings) => Mistake::all(&self.line, findings),
            Found::NotYet | Found::Solution(_) => Vec::new(),
        }
    }
}
