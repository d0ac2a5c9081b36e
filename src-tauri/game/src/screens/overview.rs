//! The statistics at a glance. Each board and level has a page of its own, in `statistics`.

use marble_engine::{Board, Level};
use serde::Serialize;

use super::home::LessonCount;
use crate::calendar::StreakView;
use crate::context::Context;
use crate::rejection::Stop;
use crate::round::Category;
use crate::screen::{Empty, Never, Next, Screen};
use crate::views::{StarCount, board_name, level_name};
use crate::wording::say;

pub struct Overview;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OverviewView {
    /// The board and level in play, or last played.
    pub current: CategorySummary,
    pub streak: StreakView,
    pub days_solved: usize,
    pub stars: StarCount,
    pub lessons: LessonCount,
    /// Each board by name, with its levels.
    pub boards: Vec<(&'static str, Vec<CategorySummary>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CategorySummary {
    pub category: Category,
    pub title: String,
    pub rounds: u32,
    pub wins: u32,
    pub success_rate: Option<f64>,
    /// All of the above, for a screen reader.
    pub spoken: String,
}

impl Screen for Overview {
    type Address = Empty;
    type Intention = Never;
    type View = OverviewView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn view(&self, context: &Context) -> OverviewView {
        let progress = context.profile().progress();
        let levels = |board: &'static Board| {
            let summary = |level| CategorySummary::new(Category { board, level }, context);
            (board.name(), Level::ALL.map(summary).into())
        };
        OverviewView {
            current: CategorySummary::new(context.profile().category, context),
            streak: StreakView::new(context),
            days_solved: progress.days.len(),
            stars: StarCount::of_collection(progress),
            lessons: LessonCount::new(context),
            boards: Board::all().iter().map(levels).collect(),
        }
    }
}

impl CategorySummary {
    fn new(category: Category, context: &Context) -> Self {
        let language = context.language();
        let figures = context.profile().figures.get(&category).copied().unwrap_or_default();
        let (rounds, wins) = (figures.rounds, figures.wins);
        let names = [board_name(category.board, language), level_name(category.level, language)];
        let title = names.join(" · ");
        Self {
            category,
            spoken: say!(language, "summary", title = &title, wins = wins, rounds = rounds),
            title,
            rounds,
            wins,
            success_rate: figures.success_rate(),
        }
    }
}
