//! The looks, as Home and the settings offer them.

use serde::Serialize;

use crate::profile::{Look, Progress};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LookView {
    pub look: Look,
    /// Until it is earned: the player's stars, and those that it needs.
    pub stars: Option<(usize, usize)>,
}

impl LookView {
    pub(crate) fn all(progress: &Progress) -> Vec<Self> {
        let won = progress.star_count();
        let stars = |needed| (won < needed).then_some((won, needed));
        Look::ALL.map(|look| Self { look, stars: stars(look.stars_needed()) }).into()
    }
}
