//! The languages. Each is a folder of `locales`, and a line of the list below.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use crate::gather::gather;

/// Words a message: `say!(language, "marbles", count = 3)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say(&$id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

macro_rules! files {
    ($code:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),*)
    };
}

/// A web app opens sooner with one language, so its shell supplies each as it is downloaded.
const ARE_BUILT_IN: bool = !cfg!(target_family = "wasm");

/// In the order of [`Language::ALL`]. Only a language that is used or supplied is ever parsed.
static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

macro_rules! languages {
    ($($name:ident($code:literal, $own_name:literal)),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub enum Language { $(#[serde(rename = $code)] $name),* }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn code(self) -> &'static str {
                match self { $(Self::$name => $code),* }
            }

            /// As its speakers write it, for whoever cannot read the language in use.
            pub(crate) fn own_name(self) -> &'static str {
                match self { $(Self::$name => $own_name),* }
            }

            /// Its labels, and its other messages.
            fn built_in(self) -> [&'static str; 2] {
                match self { $(Self::$name => [
                    files!($code: "labels", "about"),
                    files!($code: "sentences", "puzzles", "teaching", "help"),
                ]),* }
            }
        }
    };
}

// The first is for a device that has none of them.
languages! {
    English("en", "English"),
    French("fr", "Français"),
    German("de", "Deutsch"),
    Spanish("es", "Español"),
    Italian("it", "Italiano"),
    Portuguese("pt", "Português"),
}

impl Default for Language {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Language {
    /// The first of the device's languages that the game speaks.
    pub fn negotiate(tags: &[String]) -> Self {
        let spoken = |tag: &String| {
            let code = tag.split(['-', '_']).next()?;
            Self::ALL.iter().copied().find(|it| it.code().eq_ignore_ascii_case(code))
        };
        tags.iter().find_map(spoken).unwrap_or_default()
    }

    /// For the web app's shell, which must supply one language before the game is launched.
    pub fn supply(self, labels: &str, sentences: &str) {
        CATALOGUES[self as usize].get_or_init(|| self.parse([labels, sentences]));
    }

    /// Those whose words are at hand.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let is_available = |it: &Self| ARE_BUILT_IN || CATALOGUES[*it as usize].get().is_some();
        Self::ALL.iter().copied().filter(is_available)
    }

    /// Itself, or another until its words have come.
    pub(crate) fn or_available(self) -> Self {
        Self::available().min_by_key(|&other| other != self).unwrap_or(self)
    }

    /// The fixed words, which the page gets once for each language.
    pub(crate) fn labels(self) -> BTreeMap<String, String> {
        let ids = self.catalogues().flat_map(|it| &it.labels);
        gather(ids.map(|id| (id.clone(), say!(self, id))))
    }

    pub(crate) fn say<const N: usize>(self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let values = values.into_iter().collect();
        let text = self.catalogues().find_map(|it| it.word(id, &values));
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Its own, and then the English one for any message that it lacks.
    fn catalogues(self) -> impl Iterator<Item = &'static Catalogue> {
        let fallback = Self::available().filter(move |&it| it == Self::default() && it != self);
        std::iter::once(self).chain(fallback).map(Self::catalogue)
    }

    fn catalogue(self) -> &'static Catalogue {
        let sources = || if ARE_BUILT_IN { self.built_in() } else { [""; 2] };
        CATALOGUES[self as usize].get_or_init(|| self.parse(sources()))
    }

    fn parse(self, [labels, sentences]: [&str; 2]) -> Catalogue {
        Catalogue::new(self.code().parse().unwrap_or_default(), labels, sentences)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_a_language_lacks_is_given_in_english() {
        let italian = Language::Italian;
        italian.supply("undo = Annulla", "");
        assert_eq!([&italian.labels()["undo"], &italian.labels()["redo"]], ["Annulla", "Redo"]);
        assert_eq!(say!(italian, "marbles", count = 2), "2 marbles");
    }
}
