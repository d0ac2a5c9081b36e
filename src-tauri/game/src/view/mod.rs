//! What the page draws. A view is a whole snapshot: the page needs no earlier one.

mod boards;
mod collection;
mod daily;
mod editor;
mod help;
mod lessons;
mod messages;
mod play;
mod primer;
mod result;
mod review;
mod statistics;
mod status;
mod tile;

use serde::Serialize;
use ts_rs::TS;

use self::boards::BoardsView;
use self::collection::CollectionView;
use self::daily::DailyView;
use self::editor::{EditorView, ShareView};
use self::help::HelpView;
use self::lessons::LessonsView;
use self::messages::{MessageView, notice_text};
use self::play::PlayView;
pub use self::primer::Primer;
use self::review::ReviewView;
use self::statistics::{StatisticsView, TransferView};
use crate::Game;
use crate::intention::Screen;
use crate::settings::Settings;
use crate::wording::Language;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Grows with every view, so that the page can drop one that was overtaken.
    revision: u32,
    /// Sent only at the start and when the language changes.
    pub(crate) primer: Option<Primer>,
    language: Language,
    settings: Settings,
    /// Trouble with the saves.
    notice: Option<String>,
    message: Option<MessageView>,
    /// Whether [`Game::take_job`] has a job.
    has_work: bool,
    play: PlayView,
    screen: ScreenView,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "name", rename_all = "kebab-case")]
enum ScreenView {
    Play,
    Boards(BoardsView),
    Settings,
    Statistics(Box<StatisticsView>),
    Transfer(TransferView),
    Help(HelpView),
    Lessons(LessonsView),
    Daily(DailyView),
    Collection(CollectionView),
    Editor(EditorView),
    Share(ShareView),
    Review(ReviewView),
}

impl View {
    /// The app's name, if the language is new with this view.
    pub fn new_title(&self) -> Option<&str> {
        self.primer.as_ref()?.labels.get("app-name").map(String::as_str)
    }
}

impl Game {
    pub(crate) fn view(&self) -> View {
        let language = self.language();
        View {
            revision: self.revision,
            primer: None,
            language,
            settings: self.profile.settings,
            notice: self.vault.notice().map(|notice| notice_text(notice, language)),
            message: self.message.as_ref().map(|message| MessageView::new(message, language)),
            has_work: !self.jobs.is_empty(),
            play: PlayView::new(self),
            screen: self.screen_view(),
        }
    }

    fn screen_view(&self) -> ScreenView {
        match (&self.screen, &self.study) {
            (Screen::Boards, _) => ScreenView::Boards(BoardsView::new(self)),
            (Screen::Settings, _) => ScreenView::Settings,
            (&Screen::Statistics { category, page }, _) => {
                ScreenView::Statistics(Box::new(StatisticsView::new(self, category, page)))
            }
            (Screen::Transfer, _) => ScreenView::Transfer(TransferView::new(self)),
            (Screen::Help, _) => ScreenView::Help(HelpView::new(self.language())),
            (Screen::Lessons, _) => ScreenView::Lessons(LessonsView::new(self)),
            (&Screen::Daily { months_back }, _) => {
                ScreenView::Daily(DailyView::new(self, months_back))
            }
            (&Screen::Collection { shelf, page }, _) => {
                ScreenView::Collection(CollectionView::new(self, shelf, page))
            }
            (Screen::Editor, _) => ScreenView::Editor(EditorView::new(self)),
            (Screen::Share { source }, Some(study)) => {
                ScreenView::Share(ShareView::new(self, source, &study.line))
            }
            (Screen::Review { source, solution }, Some(study)) => {
                ScreenView::Review(ReviewView::new(self, source, *solution, study))
            }
            (Screen::Play | Screen::Share { .. } | Screen::Review { .. }, _) => ScreenView::Play,
        }
    }
}
