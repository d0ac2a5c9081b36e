//! The stars of the collection: one for a single marble, two on the target, three in par as well.

use marble_engine::collection;
use serde::Serialize;

use crate::profile::{Best, Progress};
use crate::round::Place;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stars {
    pub count: usize,
    pub is_helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StarCount {
    pub won: usize,
    pub all: usize,
}

impl Stars {
    const MOST: usize = 3;

    /// What `result` earns at `place`. Only the collection has stars.
    pub(crate) fn earned(place: Place, result: Option<&Best>) -> Option<Self> {
        let Place::Collection(index) = place else { return None };
        let Some(win) = result.filter(|result| result.is_win()) else {
            return Some(Self::default());
        };
        let is_in_par = win.moves <= collection()[index].par.moves();
        let count = if win.off_target { 1 } else { 2 + usize::from(is_in_par) };
        Some(Self { count, is_helped: win.hinted })
    }

    pub(crate) fn best(place: Place, progress: &Progress) -> Option<Self> {
        Self::earned(place, progress.best(place))
    }
}

impl StarCount {
    pub(crate) fn of(places: impl IntoIterator<Item = Place>, progress: &Progress) -> Self {
        let stars: Vec<_> = places.into_iter().filter_map(|it| Stars::best(it, progress)).collect();
        Self { won: stars.iter().map(|it| it.count).sum(), all: stars.len() * Stars::MOST }
    }

    pub(crate) fn of_collection(progress: &Progress) -> Self {
        Self::of((0..collection().len()).map(Place::Collection), progress)
    }
}
