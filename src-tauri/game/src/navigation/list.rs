//! The list of screens, and the types and the routing that follow from it.

use std::time::Duration;

use marble_engine::Puzzle;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::rejection::{Rejection, Stop};
use crate::round::Place;
use crate::screen::{Empty, Never, Next, Screen};
use crate::screens::{
    collection, daily, friends, help, home, my_board, open, play, review, settings, solution,
    statistics,
};
use crate::tasks::{Answer, Outcome, Task};

macro_rules! screens {
    ($($name:ident($state:ty, $address:ty, $intention:ty, $view:ty)),* $(,)?) => {
        /// Which screen to open, and on what.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "name", rename_all = "kebab-case")]
        pub enum Address { $($name($address)),* }

        /// What the page may ask for. A screen's own is rejected unless that screen is open.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "screen", rename_all = "kebab-case")]
        pub enum Intention { Any(AnyScreenIntention), $($name($intention)),* }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "name", rename_all = "kebab-case")]
        pub enum ScreenView { $($name(Box<$view>)),* }

        pub enum OpenScreen { $($name(Box<$state>)),* }

        impl OpenScreen {
            pub(super) fn open(address: Address, context: &mut Context) -> Result<Self, Stop> {
                Ok(match address {
                    $(Address::$name(it) => Self::$name(Box::new(<$state>::open(it, context)?))),*
                })
            }

            pub(super) fn handle_own(&mut self, intention: Intention, context: &mut Context) -> Result<Next, Stop> {
                match (self, intention) {
                    $((Self::$name(screen), Intention::$name(it)) => screen.handle(it, context),)*
                    _ => Err(Rejection::OutOfTurn("that screen is not open").into()),
                }
            }

            pub fn view(&self, context: &Context) -> ScreenView {
                match self { $(Self::$name(it) => ScreenView::$name(Box::new(it.view(context)))),* }
            }

            pub fn tasks(&self, context: &Context) -> Vec<Task> {
                match self { $(Self::$name(it) => it.tasks(context).into_iter().map(|it| it.task).collect()),* }
            }

            pub fn end_task(&mut self, task: &Task, answer: Option<Answer>, context: &mut Context) -> Outcome {
                match self { $(Self::$name(it) => it.end_task(task, answer, context)),* }
            }

            pub fn take_progress(&mut self, percent: u8) {
                match self { $(Self::$name(it) => it.take_progress(percent)),* }
            }

            pub fn take_file(&mut self, text: String, context: &mut Context) {
                match self { $(Self::$name(it) => it.take_file(text, context)),* }
            }

            pub fn pass_time(&mut self, passed: Duration, context: &mut Context) {
                match self { $(Self::$name(it) => it.pass_time(passed, context)),* }
            }
        }
    };
}

// The name, then its state, address, intentions and view.
screens! {
    Play(play::Play, Empty, play::PlayIntention, play::PlayView),
    Home(home::Home, Empty, home::HomeIntention, home::HomeView),
    Daily(daily::Daily, daily::DailyAddress, Never, daily::DailyView),
    Collection(collection::Collection, collection::CollectionAddress, collection::CollectionIntention, collection::CollectionView),
    MyBoard(my_board::MyBoard, my_board::MyBoardAddress, my_board::MyBoardIntention, my_board::MyBoardView),
    Solution(solution::Solution, solution::SolutionAddress, solution::SolutionIntention, solution::SolutionView),
    Review(review::Review, review::ReviewAddress, review::ReviewIntention, review::ReviewView),
    Open(open::Open, Empty, open::OpenIntention, open::OpenView),
    Statistics(statistics::Statistics, statistics::StatisticsAddress, statistics::StatisticsIntention, statistics::StatisticsView),
    Friends(friends::Friends, Empty, friends::FriendsIntention, friends::FriendsView),
    Settings(settings::SettingsScreen, Empty, settings::SettingsIntention, settings::SettingsView),
    Help(help::Help, Empty, Never, help::HelpView),
}

/// What the page may ask for whichever screen is open.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum AnyScreenIntention {
    /// The page has loaded, or reloaded, and needs everything.
    Start {
        languages: Vec<String>,
        utc_offset_minutes: i16,
        /// The web app's own address.
        site: Option<String>,
    },
    /// The app has come into view, perhaps in another time zone.
    Show {
        utc_offset_minutes: Option<i16>,
    },
    /// The app has left the player's view.
    Hide,
    /// Asks for nothing but another try of the task that failed.
    Retry,
    /// For carrying the player's progress from a browser to the app on the Home Screen.
    CopyBackup,
    /// For a text to send, where there is no share sheet.
    Copy {
        text: String,
    },
    /// Puts a puzzle on My board, for the page to open next. With none, one is drawn from nothing.
    SetUp {
        #[cfg_attr(test, ts(type = "string | null"))]
        puzzle: Option<Puzzle>,
    },
    /// With a blank name, the player has none.
    Sign {
        name: String,
    },
    NumberHoles {
        is_on: bool,
    },
    Open {
        address: Address,
    },
    /// Opens the code that follows the `#` of the web app's address.
    OpenLink {
        fragment: String,
    },
    /// Goes to the board, with the round of `place`.
    Choose {
        place: Place,
    },
}
