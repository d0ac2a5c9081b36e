//! The way to everything: the round last played, today's puzzle, the boards and the puzzles.

use marble_engine::{Board, Level};
use serde::{Deserialize, Serialize};

use super::collection::path_tally;
use crate::calendar::StreakView;
use crate::context::Context;
use crate::outgoing::Outgoing;
use crate::rejection::{Rejection, Stop};
use crate::round::{Category, Place};
use crate::screen::{Empty, Next, Screen};
use crate::views::{LookView, Picture, Tile};
use crate::wanted::Wanted;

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
    /// The round last played, and free play until it is won, since nothing else leads back to that.
    pub to_continue: Vec<Tile>,
    /// The round last played, to send as it stands.
    pub outgoing: Outgoing,
    /// The picture for the puzzles: the next one to solve.
    pub next_puzzle: Picture,
    /// How many of them are solved.
    pub tally: String,
    /// None once all are earned.
    pub next_look: Option<LookView>,
    pub board: &'static str,
    /// Each level of the board that is looked at, by name.
    pub levels: Vec<(&'static str, Tile)>,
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
        Wanted::first_deals(places, context)
    }

    fn view(&self, context: &Context) -> HomeView {
        let (profile, today) = (context.profile(), Place::Daily(context.today()));
        let tile = |place| context.tile(place);
        let is_free_open = profile.slot(Place::Free).is_some_and(|slot| !slot.round.is_won());
        let free = Some(Place::Free).filter(|&free| is_free_open && free != profile.current);
        let to_continue = Some(profile.current).filter(|&it| it != today).into_iter().chain(free);
        HomeView {
            today: context.tile(today),
            streak: StreakView::new(context),
            to_continue: to_continue.map(tile).collect(),
            outgoing: Outgoing::new(&profile.shown(), false, context),
            next_puzzle: tile(profile.progress.reached()).picture,
            tally: path_tally(context),
            next_look: LookView::all(&profile.progress).into_iter().find(|it| it.stars.is_some()),
            board: self.board.name(),
            levels: Level::ALL.map(|level| (level.name(), context.tile(self.level(level)))).into(),
        }
    }
}
