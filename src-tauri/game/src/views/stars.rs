//! The stars of several puzzles, added up.

use serde::Serialize;

use crate::profile::{Progress, Stars};
use crate::round::Place;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StarCount {
    pub won: usize,
    pub all: usize,
}

impl StarCount {
    pub(crate) fn of(places: impl IntoIterator<Item = Place>, progress: &Progress) -> Self {
        let stars: Vec<_> = places.into_iter().filter_map(|it| progress.stars(it)).collect();
        Self { won: stars.iter().map(|it| it.count).sum(), all: stars.len() * Stars::MOST }
    }
}
