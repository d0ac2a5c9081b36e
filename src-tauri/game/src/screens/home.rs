//! The way to everything that can be played, with what to play next at the top.

use std::cmp::Reverse;

use marble_engine::{Board, Level, Puzzle};
use serde::{Deserialize, Serialize};

use crate::calendar::{StreakView, daily_tile};
use crate::chapters::next_puzzle;
use crate::context::Context;
use crate::lessons::LESSONS;
use crate::rejection::{Rejection, Stop};
use crate::round::{Category, Place, Round};
use crate::screen::{Empty, Next, Screen};
use crate::views::{Picture, StarCount, Tile};
use crate::wanted::Wanted;

const MOST_TO_CONTINUE: usize = 6;

pub struct Home {
    /// The board whose levels are shown. Looking at it does not switch to it.
    board: &'static Board,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum HomeIntention {
    LookAt { board: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    pub today: Tile,
    pub streak: StreakView,
    /// The rounds in progress that have no other tile here, the latest begun first.
    pub to_continue: Vec<Tile>,
    /// None once all are solved.
    pub next_puzzle: Option<Tile>,
    pub stars: StarCount,
    pub next_lesson: Option<Tile>,
    pub lessons: LessonCount,
    pub board: &'static str,
    /// Each board, at its Challenge's start.
    pub boards: Vec<Picture>,
    /// Each level of the board that is looked at, by name.
    pub levels: Vec<(&'static str, Tile)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonCount {
    pub completed: usize,
    pub all: usize,
}

impl LessonCount {
    fn new(context: &Context) -> Self {
        let is_completed = |place: &Place| context.profile().progress.is_solved(*place);
        Self { completed: lessons().filter(is_completed).count(), all: LESSONS.len() }
    }
}

impl Home {
    fn level(&self, level: Level) -> Place {
        Place::Level(Category { board: self.board, level })
    }
}

impl Screen for Home {
    type Address = Empty;
    type Intention = HomeIntention;
    type View = HomeView;

    fn open(_: Empty, context: &mut Context) -> Result<Self, Stop> {
        Ok(Self { board: context.profile().category.board })
    }

    fn handle(&mut self, intention: HomeIntention, _: &mut Context) -> Result<Next, Stop> {
        let HomeIntention::LookAt { board } = intention;
        self.board = Board::named(&board).ok_or(Rejection::Unknown("board"))?;
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let levels = Level::ALL.map(|level| self.level(level));
        let places = [Place::Daily(context.today())].into_iter().chain(levels);
        places.filter_map(|place| context.first_deal_task(place)).map(Wanted::deal).collect()
    }

    fn view(&self, context: &Context) -> HomeView {
        let progress = &context.profile().progress;
        let tile = |place| context.tile(place, self.board, None);
        let next_puzzle = next_puzzle(progress);
        let next_lesson = lessons().find(|&lesson| !progress.is_solved(lesson));
        let shown = [Some(Place::Daily(context.today())), next_puzzle, next_lesson];
        let to_continue = in_progress(context).filter(|&place| !shown.contains(&Some(place)));
        let challenge = |board| Picture::at_start(Puzzle::challenge(board));
        HomeView {
            today: daily_tile(Place::Daily(context.today()), context),
            streak: StreakView::new(context),
            to_continue: to_continue.take(MOST_TO_CONTINUE).map(tile).collect(),
            next_puzzle: next_puzzle.map(tile),
            stars: StarCount::of_collection(progress),
            next_lesson: next_lesson.map(tile),
            lessons: LessonCount::new(context),
            board: self.board.name(),
            boards: Board::all().iter().map(challenge).collect(),
            levels: Level::ALL.map(|level| (level.name(), tile(self.level(level)))).into(),
        }
    }
}

fn lessons() -> impl Iterator<Item = Place> {
    (0..LESSONS.len()).map(Place::Lesson)
}

/// Free play comes first until it is won, since there is no other way back to it.
fn in_progress(context: &Context) -> impl Iterator<Item = Place> {
    let is_unfinished = |place: Place, round: &Round| match place {
        Place::Free => !round.is_won(),
        _ => round.is_in_progress(),
    };
    let slots = context.profile().slots();
    let mut slots: Vec<_> = slots.filter(|(at, slot)| is_unfinished(*at, &slot.round)).collect();
    slots.sort_by_key(|(place, slot)| (*place != Place::Free, Reverse(slot.round.begun_on)));
    slots.into_iter().map(|(place, _)| place)
}
