//! The figures, charts and rankings of one board and level.

use marble_engine::sorted_by;
use serde::Serialize;

use super::row::Row;
use crate::context::Context;
use crate::friends::friend_labels;
use crate::round::{Category, Place, RoundResult, best_of_each_round};
use crate::statistics::{Figures, MARBLE_BARS, Trend, marbles_left, ranking, trend};
use crate::wording::say;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    pub figures: Figures,
    pub success_rate: Option<f64>,
    pub trend: Trend,
    pub trend_caption: String,
    pub marbles_left: Vec<Bar>,
    pub ranking: Vec<Row>,
    /// None until a friend has a round here.
    pub group: Option<GroupView>,
    pub reset_question: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Bar {
    pub marbles: String,
    pub rounds: u32,
}

/// Rounds without help only, the player's among them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GroupView {
    pub together: Standing,
    pub players: Vec<Standing>,
    pub ranking: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub player: Option<String>,
    pub figures: Figures,
    pub success_rate: Option<f64>,
}

/// A friend's name or none for the player, and their results.
type Played<'a> = (Option<&'a str>, Vec<&'a RoundResult>);

impl LevelView {
    pub(super) fn new(category: Category, context: &Context) -> Self {
        let (data, language) = (&context.data, context.language());
        let results = within(category, &data.history);
        let (figures, rounds) = (Figures::of(&results), best_of_each_round(&results));
        let bar = |(marbles, rounds): (usize, u32)| {
            let or_more = if marbles == MARBLE_BARS { "+" } else { "" };
            Bar { marbles: format!("{marbles}{or_more}"), rounds }
        };
        let trend = trend(&rounds);
        Self {
            figures,
            success_rate: figures.success_rate(),
            trend_caption: match rounds.len() > trend.window {
                true => say!(language, "trend-caption", rounds = trend.window),
                false => say!(language, "trend-caption-so-far"),
            },
            trend,
            marbles_left: (1..).zip(marbles_left(&rounds)).map(bar).collect(),
            group: GroupView::new(category, context),
            ranking: ranked_rows(&[(None, results)], context),
            reset_question: say!(language, "reset-question", count = figures.rounds),
        }
    }
}

impl GroupView {
    fn new(category: Category, context: &Context) -> Option<Self> {
        let data = &context.data;
        let labels = friend_labels(data, context.language());
        let friends = data.friends.iter().map(|(id, it)| (Some(labels[id].as_str()), &it.results));
        let unhelped =
            |results| within(category, results).into_iter().filter(|it| !it.is_helped).collect();
        let mut players: Vec<Played> =
            friends.chain([(None, &data.history)]).map(|(name, it)| (name, unhelped(it))).collect();
        players.retain(|(_, results)| !results.is_empty());
        let players = sorted_by(players, |&(name, _)| name);
        let standing = |player: Option<&str>, results: &[&RoundResult]| {
            let figures = Figures::of(results);
            let whole = Vec::from_iter(results.iter().copied().filter(|it| !it.is_linked));
            let success_rate = Figures::of(&whole).success_rate();
            Standing { player: player.map(str::to_owned), figures, success_rate }
        };
        let all: Vec<_> = players.iter().flat_map(|(_, results)| results).copied().collect();
        players.iter().any(|(name, _)| name.is_some()).then(|| Self {
            together: standing(None, &all),
            players: players.iter().map(|(name, results)| standing(*name, results)).collect(),
            ranking: ranked_rows(&players, context),
        })
    }
}

fn within(category: Category, results: &[RoundResult]) -> Vec<&RoundResult> {
    results.iter().filter(|result| result.place == Place::Level(category)).collect()
}

fn ranked_rows(players: &[Played], context: &Context) -> Vec<Row> {
    let all = players.iter().flat_map(|(name, results)| results.iter().map(|&it| (*name, it)));
    ranking(all).into_iter().map(|(name, result)| Row::new(name, result, context)).collect()
}
