//! Opening the other screens, reading their views, and the errands that tests run there.

use marble_engine::{Pasted, Puzzle};
use marble_game::Empty;
use marble_game::Event;
use marble_game::navigation::{Address, AnyScreenIntention, Intention, ScreenView};
use marble_game::profile::Settings;
use marble_game::round::Category;
use marble_game::screens::collection::{
    CollectionAddress, CollectionIntention, CollectionView, Shelf,
};
use marble_game::screens::daily::{DailyAddress, DailyView};
use marble_game::screens::friends::{FriendsIntention, FriendsView};
use marble_game::screens::help::HelpView;
use marble_game::screens::home::{HomeIntention, HomeView};
use marble_game::screens::my_board::{
    MyBoardAddress, MyBoardIntention, MyBoardView, Page, SetupView,
};
use marble_game::screens::open::{ImportAs, OpenIntention, OpenView};
use marble_game::screens::play::{PlayIntention, PlayView};
use marble_game::screens::review::Source;
use marble_game::screens::review::{ReviewAddress, ReviewIntention, ReviewView};
use marble_game::screens::settings::SettingsIntention;
use marble_game::screens::solution::{SolutionAddress, SolutionIntention, SolutionView};
use marble_game::screens::statistics::{
    GroupView, LevelView, Row, StatisticsAddress, StatisticsIntention, StatisticsView,
};
use marble_game::statistics::Figures;
use marble_game::transfer::Channel;

use super::Player;

/// Any screen's intention.
pub struct Wrapped(Intention);

impl Wrapped {
    pub fn event(self) -> Event {
        Event::Intention { intention: self.0 }
    }
}

macro_rules! intentions {
    ($($screen:ident($intention:ty)),* $(,)?) => {$(
        impl From<$intention> for Wrapped {
            fn from(intention: $intention) -> Self {
                Self(Intention::$screen(intention))
            }
        }
    )*};
}

intentions! {
    Any(AnyScreenIntention), Play(PlayIntention), Home(HomeIntention),
    Collection(CollectionIntention), MyBoard(MyBoardIntention), Review(ReviewIntention),
    Open(OpenIntention), Statistics(StatisticsIntention), Friends(FriendsIntention),
    Settings(SettingsIntention),
    Solution(SolutionIntention),
}

/// The view of one screen.
pub trait TypedView: Clone {
    fn of(screen: &ScreenView) -> Option<&Self>;
}

macro_rules! views {
    ($($screen:ident($view:ty)),* $(,)?) => {$(
        impl TypedView for $view {
            fn of(screen: &ScreenView) -> Option<&Self> {
                if let ScreenView::$screen(view) = screen { Some(view) } else { None }
            }
        }
    )*};
}

views! {
    Play(PlayView), Home(HomeView), Daily(DailyView), Collection(CollectionView),
    MyBoard(MyBoardView), Review(ReviewView), Open(OpenView),
    Statistics(StatisticsView), Friends(FriendsView), Help(HelpView),
    Solution(SolutionView),
}

pub const BOARD: Address = Address::Play(Empty {});
pub const HOME: Address = Address::Home(Empty {});
pub const CALENDAR: Address = Address::Daily(DailyAddress { months_back: 0 });
pub const STATISTICS: Address = Address::Statistics(StatisticsAddress { subject: None, page: 0 });
pub const SETUP: Address = Address::MyBoard(MyBoardAddress { page: Page::Setup });
pub const OPEN: Address = Address::Open(Empty {});
pub const FRIENDS: Address = Address::Friends(Empty {});
pub const SETTINGS: Address = Address::Settings(Empty {});
pub const HELP: Address = Address::Help(Empty {});

pub fn review(source: Source) -> Address {
    Address::Review(ReviewAddress { source })
}

/// A puzzle, given as for a paste.
pub fn puzzle(text: &str) -> Puzzle {
    Pasted::read(text, Puzzle::challenge(Category::default().board)).unwrap().readings[0].puzzle()
}

pub fn solution(text: &str) -> Address {
    Address::Solution(SolutionAddress::Best(puzzle(text)))
}

pub fn shelf(shelf: Shelf) -> Address {
    Address::Collection(CollectionAddress { shelf: Some(shelf), page: 0 })
}

pub fn statistics(subject: &str, page: u32) -> Address {
    Address::Statistics(StatisticsAddress { subject: Some(subject.parse().unwrap()), page })
}

/// Sending an address opens it.
impl From<Address> for Wrapped {
    fn from(address: Address) -> Self {
        AnyScreenIntention::Open { address }.into()
    }
}

pub fn touch(hole: &str) -> MyBoardIntention {
    MyBoardIntention::Touch { hole: hole.into(), continues_stroke: false }
}

/// What tests read most of a board and level's statistics, and then all of them.
pub struct LevelSeen {
    pub figures: Figures,
    pub ranking: Vec<Row>,
    pub group: Option<GroupView>,
    pub history: Vec<Row>,
    pub level: LevelView,
}

/// An errand ends on the board, unless it says otherwise.
impl Player {
    /// The view of the open screen.
    #[track_caller]
    pub fn screen<V: TypedView>(&self) -> &V {
        V::of(&self.view().screen).expect("another screen is open")
    }

    /// Opens a screen, and waits for its searches.
    #[track_caller]
    pub fn open(&mut self, address: Address) -> &mut Self {
        self.send(address).work()
    }

    pub fn close(&mut self) -> &mut Self {
        self.send(BOARD)
    }

    #[track_caller]
    pub fn visit<V: TypedView>(&mut self, address: Address) -> V {
        let seen = self.open(address).screen::<V>().clone();
        self.close();
        seen
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let mut settings = self.view().settings;
        change(&mut settings);
        self.send(SETTINGS).send(SettingsIntention::Configure { settings }).close()
    }

    pub fn calendar(&mut self) -> DailyView {
        self.visit(CALENDAR)
    }

    pub fn shelf(&mut self, name: Shelf) -> CollectionView {
        self.visit(shelf(name))
    }

    pub fn statistics(&mut self, category: &str) -> LevelSeen {
        let StatisticsView { level, history, .. } = self.visit(statistics(category, 0));
        let level = level.unwrap();
        let LevelView { figures, ranking, group, .. } = level.clone();
        LevelSeen { figures, ranking, group, history, level }
    }

    /// Every page of it, the newest first.
    pub fn history(&mut self, category: &str) -> Vec<Row> {
        let pages = 0..self.visit::<StatisticsView>(statistics(category, 0)).pages as u32;
        let rows = |page| self.visit::<StatisticsView>(statistics(category, page)).history;
        pages.flat_map(rows).collect()
    }

    pub fn rounds(&mut self, category: &str) -> u32 {
        self.statistics(category).figures.rounds
    }

    /// A paste that is refused stays on its screen, with its message.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(OPEN).send(OpenIntention::Read { text: text.into() }).open_paste()
    }

    /// Opens the likeliest reading, if there is one.
    pub fn open_paste(&mut self) -> &mut Self {
        if !self.work().screen::<OpenView>().results.is_empty() {
            return self.send(OpenIntention::OpenResults);
        }
        if self.screen::<OpenView>().paste.is_none() {
            return self;
        }
        match self.send(OpenIntention::OpenReading { reading: 0 }).view().brought.clone() {
            Some(line) => self.send(Address::Solution(SolutionAddress::Given(line))),
            None => self,
        }
    }

    /// Puts a puzzle, given as for a paste, in free play.
    pub fn play_freely(&mut self, text: &str) -> &mut Self {
        self.set_up(text).send(MyBoardIntention::Play)
    }

    /// The code of the puzzle in play.
    pub fn code(&mut self) -> String {
        self.visit::<HomeView>(HOME).outgoing.puzzle.lines().last().unwrap().to_owned()
    }

    /// The round in play, which has a jump.
    pub fn notation(&mut self) -> String {
        self.visit::<HomeView>(HOME).outgoing.jumps.unwrap()
    }

    /// Opens My board on a puzzle, given as for a paste.
    pub fn set_up(&mut self, text: &str) -> &mut Self {
        self.send(AnyScreenIntention::SetUp { puzzle: Some(puzzle(text)) }).send(SETUP)
    }

    #[track_caller]
    pub fn setup(&self) -> &SetupView {
        let MyBoardView::Setup(setup) = self.screen() else { panic!("the other page is open") };
        setup
    }

    /// Keeps a puzzle, given as for a paste, and returns the name of its place.
    pub fn keep(&mut self, puzzle: &str) -> String {
        self.set_up(puzzle).send(MyBoardIntention::Keep { name: String::new() });
        self.shelf(Shelf::Kept).puzzles[0].tile.place.to_string()
    }

    /// The jumps of a solution to the puzzle in play, found on another device.
    pub fn solve_elsewhere(&mut self) -> String {
        let text = Self::new().paste(&self.code()).follow_hints().notation();
        text.split_once("] ").unwrap().1.to_owned()
    }

    fn export(&mut self, screen: Address, intention: impl Into<Wrapped>) -> String {
        self.send(screen).send(intention).close().documents.pop().expect("nothing came").text
    }

    pub fn backup(&mut self) -> String {
        self.export(SETTINGS, SettingsIntention::BackUp { channel: Channel::File })
    }

    pub fn spreadsheet(&mut self) -> String {
        self.export(SETTINGS, SettingsIntention::ExportSpreadsheet { channel: Channel::File })
    }

    pub fn share_as(&mut self, name: &str) -> String {
        self.send(AnyScreenIntention::Sign { name: name.into() });
        self.export(FRIENDS, FriendsIntention::SendAll { channel: Channel::File })
    }

    /// Stays on its screen, with the file still to be checked.
    pub fn pick_file(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.send(OPEN).send(OpenIntention::PickFile);
        assert!(std::mem::take(&mut self.is_picking_a_file));
        self.feed(Event::FilePicked { text: text.as_ref().into() })
    }

    /// Imports a file, a backup as the player's own, and returns what the player is told last.
    pub fn import(&mut self, text: impl AsRef<str>) -> String {
        let told = self.pick_file(text).work().agree_to_import();
        self.close();
        told
    }

    /// Stays on its screen.
    pub fn agree_to_import(&mut self) -> String {
        if let Some(preview) = self.screen::<OpenView>().preview.clone() {
            let answers = preview.choices.iter().map(|choice| choice.answer);
            let Some(answer) = answers.min_by_key(|&answer| answer != ImportAs::OwnBackup) else {
                return preview.lines.join(" ");
            };
            self.send(OpenIntention::ConfirmImport { answer });
        }
        self.message().to_owned()
    }
}
