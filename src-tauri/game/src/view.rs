//! What the page draws. A view has all of the open screen. The labels and the named boards' shapes
//! come only with some, and a page that reloads asks for them again.

use marble_engine::Line;
use serde::Serialize;

use crate::navigation::ScreenView;
use crate::profile::{Experience, Settings};
use crate::views::{Message, StaticData};
use crate::wording::Language;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Grows with every view, so that the page can drop one that was overtaken.
    pub revision: u32,
    /// Sent only at the start and when the language changes.
    pub static_data: Option<StaticData>,
    pub language: Language,
    pub settings: Settings,
    /// Trouble with the saves.
    pub notice: Option<String>,
    pub message: Option<Message>,
    /// A task has failed. Any intention has it tried again, but one that waited for it is dropped.
    pub failure: Option<String>,
    pub experience: Experience,
    /// The last intention brought a solution, whose screen the page is to open.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub brought: Option<Line>,
    /// Whether the player's own boards show their holes by number.
    pub is_numbered: bool,
    /// The last intention waits for a task. The page holds back the next until a view says no.
    pub is_waiting: bool,
    /// A task is running, so another view will follow.
    pub is_working: bool,
    pub screen: ScreenView,
}
