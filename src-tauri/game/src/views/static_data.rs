//! What never changes during play, which the page gets once for each language.

use std::collections::BTreeMap;

use marble_engine::{Board, Puzzle};
use serde::Serialize;

use super::picture::{Picture, ShapeView};
use crate::profile::NAME_LIMIT;
use crate::wording::Language;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StaticData {
    pub labels: BTreeMap<String, String>,
    /// Each with its name in itself.
    pub languages: Vec<(Language, &'static str)>,
    pub boards: Vec<NamedBoard>,
    pub name_limit: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NamedBoard {
    pub name: &'static str,
    pub challenge: Picture,
    pub shape: ShapeView,
}

impl StaticData {
    pub(crate) fn new(language: Language) -> Self {
        let named = |board: &'static Board| NamedBoard {
            name: board.name(),
            challenge: Picture::at_start(Puzzle::challenge(board)),
            shape: ShapeView::new(board),
        };
        Self {
            labels: language.labels(),
            languages: Language::available().map(|it| (it, it.own_name())).collect(),
            boards: Board::all().iter().map(named).collect(),
            name_limit: NAME_LIMIT,
        }
    }
}
