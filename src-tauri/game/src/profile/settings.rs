//! The player's preferences.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};

use super::look::Look;
use crate::gather::gather;
use crate::wording::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// With none, the device's language is followed.
    pub language: Option<Language>,
    pub theme: Theme,
    pub look: Look,
    /// The largest holes, high contrast, no counters, and no repeated taps.
    pub steady: bool,
    /// When the screen is on its side.
    pub buttons_on_left: bool,
    pub sound: bool,
    pub haptics: bool,
    pub show_clock: bool,
    pub show_hole_names: bool,
    pub coach: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
            look: Look::Walnut,
            steady: false,
            buttons_on_left: false,
            sound: true,
            haptics: true,
            show_clock: true,
            show_hole_names: false,
            coach: false,
        }
    }
}

impl Settings {
    /// A setting whose value is not understood keeps its default, and harms no other.
    pub(crate) fn understood(written: &Value) -> Self {
        let mut settings = Self::default().by_key();
        for (key, value) in &mut settings {
            let is_understood = |it: &&Value| Self::deserialize(json!({ key: it })).is_ok();
            written.get(key).filter(is_understood).into_iter().for_each(|it| value.clone_from(it));
        }
        Self::deserialize(Value::Object(settings)).unwrap_or_default()
    }

    pub(crate) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::understood(&Value::deserialize(deserializer)?))
    }

    /// The keys of the settings that differ in `other`.
    pub(crate) fn differences(self, other: Self) -> BTreeSet<String> {
        let other = other.by_key();
        gather(self.by_key().into_iter().filter(|(key, own)| other[key] != *own).map(|it| it.0))
    }

    /// The settings of `other`, but for those named in `keys`.
    pub(crate) fn keep_only(self, keys: &BTreeSet<String>, other: Self) -> Self {
        let mut merged = other.by_key();
        merged.extend(self.by_key().into_iter().filter(|(key, _)| keys.contains(key)));
        Self::deserialize(Value::Object(merged)).unwrap_or(self)
    }

    fn by_key(self) -> Map<String, Value> {
        Map::deserialize(json!(self)).unwrap_or_default()
    }
}
