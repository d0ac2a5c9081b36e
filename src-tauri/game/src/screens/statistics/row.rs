//! A round in a list.

use serde::Serialize;

use crate::context::Context;
use crate::id::Id;
use crate::profile::Stars;
use crate::round::{Grade, RoundResult};
use crate::views::place_title;
use crate::wording::say;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub round: Id,
    /// What a review asks for it by.
    pub key: Id,
    /// A friend's name, or none for the player.
    pub player: Option<String>,
    pub title: String,
    /// A daily puzzle's, for the page to put in place of the title.
    pub date: Option<String>,
    pub ended: Option<String>,
    pub stars: Option<Stars>,
    /// Its moves, or for a lost puzzle, what it left.
    pub detail: String,
    #[cfg_attr(test, ts(type = "number"))]
    pub millis: u64,
    pub is_helped: bool,
}

impl Row {
    pub(super) fn new(player: Option<&str>, result: &RoundResult, context: &Context) -> Self {
        let (place, language) = (result.place, context.language());
        Self {
            round: result.id,
            key: result.key(),
            player: player.map(str::to_owned),
            title: match place.has_stars() {
                true => place_title(place, context.profile(), language),
                false => Grade::title(result.ending, place, language),
            },
            date: place.date().map(|date| date.to_string()),
            ended: result.ended.map(|ended| ended.to_string()),
            stars: place.has_stars().then(|| Stars::of(result)),
            detail: match place.has_stars() && !result.is_win() {
                true => Grade::title(result.ending, place, language),
                false => say!(language, "fact-moves", count = result.moves),
            },
            millis: result.millis,
            is_helped: result.is_helped,
        }
    }
}
