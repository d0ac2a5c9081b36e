//! The statistics screen, and the one for sharing them.

use serde::Serialize;
use ts_rs::TS;

use super::result::grade_title;
use crate::Game;
use crate::category::Category;
use crate::result::RoundResult;
use crate::stats::{Figures, MARBLE_BARS, Trend, marbles_left, ranking, trend};
use crate::transfer::{IMPORT_LIMIT_BYTES, NAME_LIMIT};
use crate::wording::{Language, say};

const HISTORY_PAGE: usize = 10;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StatisticsView {
    board: &'static str,
    level: &'static str,
    figures: Figures,
    success_rate: Option<f64>,
    trend: Trend,
    trend_caption: String,
    marbles_left: Vec<Bar>,
    ranking: Vec<Row>,
    /// One page, the newest first.
    history: Vec<Row>,
    page: usize,
    pages: usize,
    group: Option<GroupView>,
    reset_question: String,
}

#[derive(Debug, Serialize, TS)]
struct Bar {
    marbles: String,
    rounds: u32,
}

#[derive(Debug, Serialize, TS)]
struct Row {
    id: String,
    /// Someone else's name, or none for the player.
    player: Option<String>,
    ended: String,
    title: String,
    moves: String,
    #[ts(type = "number")]
    millis: u64,
    hinted: bool,
    jumps: String,
}

/// Unhinted rounds only, the player's among them.
#[derive(Debug, Serialize, TS)]
struct GroupView {
    together: Standing,
    players: Vec<Standing>,
    ranking: Vec<Row>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Standing {
    player: Option<String>,
    figures: Figures,
    success_rate: Option<f64>,
}

impl StatisticsView {
    pub fn new(game: &Game, category: Category, page: u32) -> Self {
        let language = game.language();
        let results = within(category, game.history.entries());
        let figures = game.profile.figures.get(&category).copied().unwrap_or_default();
        let pages = results.len().div_ceil(HISTORY_PAGE);
        let page = (page as usize).min(pages.saturating_sub(1));
        let history = results.iter().rev().skip(page * HISTORY_PAGE).take(HISTORY_PAGE);
        let bar = |(marbles, rounds): (usize, u32)| {
            let or_more = if marbles == MARBLE_BARS { "+" } else { "" };
            Bar { marbles: format!("{marbles}{or_more}"), rounds }
        };
        let trend = trend(&results);
        Self {
            board: category.board.name(),
            level: category.level.name(),
            figures,
            success_rate: figures.success_rate(),
            trend_caption: say!(language, "trend-caption", rounds = trend.window),
            trend,
            marbles_left: (1..).zip(marbles_left(&results)).map(bar).collect(),
            ranking: ranked_rows(results.iter().map(|&result| (None, result)), language),
            history: history.map(|result| Row::new(None, result, language)).collect(),
            page,
            pages,
            group: GroupView::new(game, category, &results),
            reset_question: say!(language, "reset-question", rounds = figures.rounds),
        }
    }
}

impl GroupView {
    fn new(game: &Game, category: Category, own: &[&RoundResult]) -> Option<Self> {
        let people = game.group.entries();
        if people.is_empty() {
            return None;
        }
        let own = own.iter().copied().filter(|result| !result.hinted).collect();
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
        Some(Self {
            together: standing(None, all().map(|(_, result)| result).collect()),
            players: players
                .iter()
                .map(|(name, results)| standing(*name, results.iter().copied().collect()))
                .collect(),
            ranking: ranked_rows(all(), game.language()),
        })
    }
}

impl Row {
    fn new(player: Option<&str>, result: &RoundResult, language: Language) -> Self {
        Self {
            id: result.id.to_string(),
            player: player.map(str::to_owned),
            ended: result.ended.to_string(),
            title: grade_title(&result.line, language),
            moves: say!(language, "fact-moves", count = result.moves()),
            millis: result.time.as_millis() as u64,
            hinted: result.hinted,
            jumps: result.line.to_string(),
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

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TransferView {
    own_name: Option<String>,
    name_limit: usize,
    /// The page does not send a longer paste.
    size_limit: usize,
    people: Vec<PersonView>,
}

#[derive(Debug, Serialize, TS)]
struct PersonView {
    id: String,
    name: String,
    rounds: String,
    /// The name of the button that removes them.
    remove: String,
}

impl TransferView {
    pub fn new(game: &Game) -> Self {
        let language = game.language();
        let people = game.group.entries().iter().map(|person| PersonView {
            id: person.id.to_string(),
            name: person.name.as_str().to_owned(),
            rounds: say!(language, "rounds", count = person.results.len()),
            remove: say!(language, "remove-person", name = person.name.as_str()),
        });
        Self {
            own_name: game.profile.identity.as_ref().map(|(_, name)| name.as_str().to_owned()),
            name_limit: NAME_LIMIT,
            size_limit: IMPORT_LIMIT_BYTES,
            people: people.collect(),
        }
    }
}
