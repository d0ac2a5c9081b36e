//! The player's preferences.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::wording::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// With none, the device's language is followed.
    pub language: Option<Language>,
    pub theme: Theme,
    pub sound: bool,
    pub haptics: bool,
    pub show_clock: bool,
    pub show_hole_names: bool,
    pub coach: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            sound: true,
            haptics: true,
            show_clock: true,
            show_hole_names: false,
            coach: false,
        }
    }
}
