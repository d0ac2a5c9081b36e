//! The statistics of one board and level.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::id::Id;
use crate::profile::{Person, Results};
use crate::rejection::Stop;
use crate::round::{Category, RoundResult};
use crate::screen::{Next, Screen};
use crate::source::Source;
use crate::statistics::{Figures, MARBLE_BARS, Trend, marbles_left, ranking, trend};
use crate::views::{Message, grade_title};
use crate::wording::{Language, say};

const HISTORY_PAGE: usize = 10;

pub struct Statistics(StatisticsAddress);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StatisticsAddress {
    pub category: Category,
    /// Which page of the history, from 0 for the newest.
    pub page: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum StatisticsIntention {
    /// Erases the results of the board and level in view.
    Reset,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StatisticsView {
    pub board: &'static str,
    pub level: &'static str,
    pub figures: Figures,
    pub success_rate: Option<f64>,
    pub trend: Trend,
    pub trend_caption: String,
    pub marbles_left: Vec<Bar>,
    pub ranking: Vec<Row>,
    /// One page, the newest first.
    pub history: Vec<Row>,
    pub page: usize,
    pub pages: usize,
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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub round: Id,
    /// What a review asks for it by.
    pub key: Id,
    /// Someone else's name, or none for the player.
    pub player: Option<String>,
    pub ended: String,
    pub title: String,
    pub moves: String,
    #[cfg_attr(test, ts(type = "number"))]
    pub millis: u64,
    pub is_helped: bool,
    pub jumps: String,
    pub review_counts_as_help: bool,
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

impl Screen for Statistics {
    type Address = StatisticsAddress;
    type Intention = StatisticsIntention;
    type View = StatisticsView;

    fn open(address: StatisticsAddress, context: &mut Context) -> Result<Self, Stop> {
        context.results()?;
        Ok(Self(address))
    }

    fn handle(
        &mut self,
        intention: StatisticsIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        let (StatisticsIntention::Reset, category) = (intention, self.0.category);
        context.message = Some(Message::done(say!(context.language(), "reset-done")));
        context.change_all_or_nothing(|profile, results| {
            results.history.retain(|result| result.category != category);
            profile.figures.remove(&category);
        });
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> StatisticsView {
        let (StatisticsAddress { category, page }, language) = (self.0.clone(), context.language());
        let none = Results::default();
        let Results { history, group } = context.results().unwrap_or(&none);
        let results = within(category, history);
        let figures = context.profile().figures.get(&category).copied().unwrap_or_default();
        let pages = results.len().div_ceil(HISTORY_PAGE);
        let page = (page as usize).min(pages.saturating_sub(1));
        let shown = results.iter().rev().skip(page * HISTORY_PAGE).take(HISTORY_PAGE);
        let own_row = |result: &&RoundResult| Row {
            review_counts_as_help: !result.line.is_perfect()
                && Source::Result { key: result.key() }
                    .will_count_as_help(result.line.puzzle(), context),
            ..Row::new(None, result, language)
        };
        let bar = |(marbles, rounds): (usize, u32)| {
            let or_more = if marbles == MARBLE_BARS { "+" } else { "" };
            Bar { marbles: format!("{marbles}{or_more}"), rounds }
        };
        let trend = trend(&results);
        StatisticsView {
            board: category.board.name(),
            level: category.level.name(),
            figures,
            success_rate: figures.success_rate(),
            trend_caption: say!(language, "trend-caption", rounds = trend.window),
            trend,
            marbles_left: (1..).zip(marbles_left(&results)).map(bar).collect(),
            ranking: ranked_rows(results.iter().map(|&result| (None, result)), language),
            history: shown.map(own_row).collect(),
            page,
            pages,
            group: (!group.is_empty()).then(|| GroupView::new(group, category, &results, language)),
            reset_question: say!(language, "reset-question", rounds = figures.rounds),
        }
    }
}

impl GroupView {
    fn new(
        people: &[Person],
        category: Category,
        own: &[&RoundResult],
        language: Language,
    ) -> Self {
        let own = own.iter().copied().filter(|result| !result.is_helped).collect();
        let others = people
            .iter()
            .map(|person| (Some(person.name.as_str()), within(category, &person.results)));
        let players: Vec<_> = std::iter::once((None, own)).chain(others).collect();
        let all = || {
            players.iter().flat_map(|(name, results)| results.iter().map(|&result| (*name, result)))
        };
        let standing = |player: Option<&str>, figures: Figures| Standing {
            player: player.map(str::to_owned),
            figures,
            success_rate: figures.success_rate(),
        };
        Self {
            together: standing(None, all().map(|(_, result)| result).collect()),
            players: players
                .iter()
                .map(|(name, results)| standing(*name, results.iter().copied().collect()))
                .collect(),
            ranking: ranked_rows(all(), language),
        }
    }
}

impl Row {
    fn new(player: Option<&str>, result: &RoundResult, language: Language) -> Self {
        Self {
            round: result.id,
            key: result.key(),
            player: player.map(str::to_owned),
            ended: result.ended.to_string(),
            title: grade_title(&result.line, language),
            moves: say!(language, "fact-moves", count = result.moves()),
            millis: result.time.as_millis() as u64,
            is_helped: result.is_helped,
            jumps: result.line.to_string(),
            review_counts_as_help: false,
        }
    }
}

fn within(category: Category, results: &[RoundResult]) -> Vec<&RoundResult> {
    results.iter().filter(|result| result.category == category).collect()
}

fn ranked_rows<'a>(
    results: impl Iterator<Item = (Option<&'a str>, &'a RoundResult)>,
    language: Language,
) -> Vec<Row> {
    ranking(results)
        .into_iter()
        .map(|(player, result)| Row::new(player, result, language))
        .collect()
}
