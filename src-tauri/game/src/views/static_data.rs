//! What never changes during play, which the page gets once for each language.

use std::collections::BTreeMap;

use marble_engine::{Board, Puzzle};
use serde::Serialize;

use super::picture::Picture;
use crate::wording::Language;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StaticData {
    pub labels: BTreeMap<String, String>,
    /// Each with its name in itself.
    pub languages: Vec<(Language, &'static str)>,
    pub boards: Vec<BoardShape>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardShape {
    pub name: &'static str,
    pub challenge: Picture,
    pub holes: Vec<HoleShape>,
}

/// Neighbours are one unit apart, and `y` grows downwards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HoleShape {
    pub name: &'static str,
    pub x: f32,
    pub y: f32,
}

impl StaticData {
    pub(crate) fn new(language: Language) -> Self {
        let shape = |board: &'static Board| {
            let holes = board.holes().map(|hole| {
                let (x, y) = board.on_paper(hole);
                HoleShape { name: board.hole_name(hole), x, y }
            });
            let challenge = Picture::at_start(Puzzle::challenge(board));
            BoardShape { name: board.name(), challenge, holes: holes.collect() }
        };
        Self {
            labels: language.labels(),
            languages: Language::available().map(|it| (it, it.own_name())).collect(),
            boards: Board::all().iter().map(shape).collect(),
        }
    }
}
