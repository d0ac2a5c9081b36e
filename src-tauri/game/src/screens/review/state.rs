//! What the screen is about, and what has been found out.

use std::collections::BTreeSet;

use marble_engine::Line;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::mistake::Mistake;
use super::source::Source;
use crate::tasks::Findings;

pub struct Review {
    pub(super) line: Line,
    /// None while the search runs.
    pub(super) findings: Option<Findings>,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) exercise: Option<Exercise>,
    /// The mistake that was last compared with a better jump.
    pub(super) compared: Option<Mistake>,
    /// The steps of the mistakes whose better jump the player has looked for or asked to see. The
    /// others keep it hidden, or their exercise would be no question.
    pub(super) answered: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewAddress {
    pub source: Source,
}
