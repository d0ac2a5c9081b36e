//! The way to everything that can be played.

use marble_engine::{Board, Level, Puzzle};
use serde::{Deserialize, Serialize};

use super::screen::{Empty, Next, Screen};
use crate::context::Context;
use crate::rejection::{Rejection, Stop};
use crate::round::{Category, Place};
use crate::tasks::Task;
use crate::views::{Picture, Tile};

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
    pub board: &'static str,
    /// Each board, at its Challenge's start.
    pub boards: Vec<Picture>,
    /// Each level of the board that is looked at, by name.
    pub levels: Vec<(&'static str, Tile)>,
    /// The latest edited, pasted or practice round.
    pub free: Option<Tile>,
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

    fn tasks(&self, context: &Context) -> Vec<Task> {
        Level::ALL.into_iter().filter_map(|it| context.first_deal_task(self.level(it))).collect()
    }

    fn view(&self, context: &Context) -> HomeView {
        let level =
            |level: Level| (level.name(), context.tile(self.level(level), self.board, None));
        HomeView {
            board: self.board.name(),
            boards: Board::all()
                .iter()
                .map(|it| Picture::at_start(Puzzle::challenge(it)))
                .collect(),
            levels: Level::ALL.map(level).into(),
            free: context
                .can_enter(Place::Free)
                .then(|| context.tile(Place::Free, self.board, None)),
        }
    }
}
