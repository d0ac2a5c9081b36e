//! Opening the other screens, reading their views, and the errands that tests run there.

use marble_game::Event;
use marble_game::navigation::{Address, AnyScreenIntention, Intention, ScreenView};
use marble_game::profile::Settings;
use marble_game::screens::collection::{
    CollectionAddress, CollectionIntention, CollectionView, Shelf,
};
use marble_game::screens::daily::{DailyAddress, DailyView};
use marble_game::screens::drill::{DrillIntention, DrillView};
use marble_game::screens::editor::{EditorAddress, EditorIntention, EditorView};
use marble_game::screens::full_board::FullBoardView;
use marble_game::screens::guide::{GuideIntention, GuideView};
use marble_game::screens::help::HelpView;
use marble_game::screens::home::{HomeIntention, HomeView};
use marble_game::screens::lessons::LessonsView;
use marble_game::screens::play::{PlayIntention, PlayView};
use marble_game::screens::review::{ReviewAddress, ReviewIntention, ReviewView};
use marble_game::screens::settings::SettingsIntention;
use marble_game::screens::share::{Form, ShareAddress, ShareIntention, ShareView};
use marble_game::screens::solve::SolveView;
use marble_game::screens::statistics::{
    GroupView, LevelView, Row, StatisticsAddress, StatisticsIntention, StatisticsView,
};
use marble_game::screens::transfer::{ImportAs, TransferIntention, TransferView};
use marble_game::statistics::Figures;
use marble_game::transfer::Channel;
use marble_game::views::Picture;
use marble_game::{Empty, Source};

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
    Collection(CollectionIntention), Editor(EditorIntention), Review(ReviewIntention),
    Share(ShareIntention), Statistics(StatisticsIntention), Transfer(TransferIntention),
    Settings(SettingsIntention),
    Drill(DrillIntention), Guide(GuideIntention),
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
    Lessons(LessonsView), Editor(EditorView), Review(ReviewView), Share(ShareView),
    Statistics(StatisticsView), Transfer(TransferView), Help(HelpView),
    Drill(DrillView), Solve(SolveView), FullBoard(FullBoardView), Guide(GuideView),
}

pub const BOARD: Address = Address::Play(Empty {});
pub const HOME: Address = Address::Home(Empty {});
pub const CALENDAR: Address = Address::Daily(DailyAddress { months_back: 0 });
pub const STATISTICS: Address = Address::Statistics(StatisticsAddress { subject: None, page: 0 });
pub const LESSONS: Address = Address::Lessons(Empty {});
pub const EDITOR: Address = Address::Editor(EditorAddress { is_copying: false });
pub const TRANSFER: Address = Address::Transfer(Empty {});
pub const SETTINGS: Address = Address::Settings(Empty {});
pub const HELP: Address = Address::Help(Empty {});

pub fn review(source: Source) -> Address {
    Address::Review(ReviewAddress { source, solution: false })
}

pub fn solution(source: Source) -> Address {
    Address::Review(ReviewAddress { source, solution: true })
}

pub fn share(source: Source) -> Address {
    Address::Share(ShareAddress { source })
}

pub fn shelf(shelf: Shelf) -> Address {
    Address::Collection(CollectionAddress { shelf, chapter: None })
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

pub fn draft(board: &str, marbles: &str, target: Option<&str>) -> EditorIntention {
    let marbles = marbles.split_whitespace().map(str::to_owned).collect();
    let target = target.map(str::to_owned);
    EditorIntention::Draft { board: board.into(), marbles, target, continues_stroke: false }
}

pub fn draft_of(picture: &Picture) -> EditorIntention {
    draft(picture.board, &picture.marbles.join(" "), picture.goal.first().copied())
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

    /// A paste that is refused stays on the sharing screen, with its message.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(share(Source::Round)).send(ShareIntention::Paste { text: text.into() });
        self.open_paste()
    }

    /// Opens the likeliest reading, if there is one.
    pub fn open_paste(&mut self) -> &mut Self {
        if self.screen::<ShareView>().paste.readings.is_empty() {
            return self;
        }
        self.send(ShareIntention::OpenPaste { reading: 0 })
    }

    /// The round in play, as text.
    pub fn copy(&mut self, form: Form) -> String {
        self.send(share(Source::Round)).send(ShareIntention::Copy { form }).close();
        std::mem::take(&mut self.clipboard)
    }

    /// Keeps a puzzle, given as for a paste, and returns the name of its place.
    pub fn keep(&mut self, puzzle: &str) -> String {
        let start = draft_of(&Self::new().paste(puzzle).play().board.picture);
        self.send(EDITOR).send(start).send(EditorIntention::Keep);
        self.shelf(Shelf::Kept).puzzles[0].tile.place.to_string()
    }

    /// The jumps of a solution to the puzzle in play, found on another device.
    pub fn solve_elsewhere(&mut self) -> String {
        let text = Self::new().paste(&self.copy(Form::PuzzleCode)).follow_hints().copy(Form::Jumps);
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
        let (channel, name) = (Channel::File, name.into());
        self.export(TRANSFER, TransferIntention::ShareResults { channel, name })
    }

    /// Stays on the transfer screen, with the file still to be checked.
    pub fn pick_file(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.send(TRANSFER).send(TransferIntention::ImportFile);
        assert!(std::mem::take(&mut self.is_picking_a_file));
        self.feed(Event::FilePicked { text: text.as_ref().into() })
    }

    /// Imports a file, a backup as the player's own, and returns what the player is told last.
    pub fn import(&mut self, text: impl AsRef<str>) -> String {
        let told = self.pick_file(text).work().agree_to_import();
        self.close();
        told
    }

    /// Stays on the transfer screen.
    pub fn agree_to_import(&mut self) -> String {
        if let Some(preview) = self.screen::<TransferView>().preview.clone() {
            let answers = preview.choices.iter().map(|choice| choice.answer);
            let Some(answer) = answers.min_by_key(|&answer| answer != ImportAs::OwnBackup) else {
                return preview.lines.join(" ");
            };
            self.send(TransferIntention::ConfirmImport { answer });
        }
        self.message().to_owned()
    }
}
