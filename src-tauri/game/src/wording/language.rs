//! The languages. Each is a folder of `locales`, and a line of the list below.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use super::catalogue::{Catalogue, write_number};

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

            /// Only a language that is used is ever parsed.
            fn catalogue(self) -> &'static Catalogue {
                match self { $(Self::$name => {
                    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(
                        Language::$name.identifier(),
                        files!($code: "labels"),
                        files!($code: "sentences", "puzzles", "teaching", "help", "about"),
                        |value, _| write_number(value, &num_format::Locale::from_name($code).ok()?),
                    ));
                    &CATALOGUE
                }),* }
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
        let wanted: Vec<LanguageIdentifier> = tags.iter().flat_map(|tag| tag.parse()).collect();
        let spoken: Vec<_> = Self::ALL.iter().map(|language| language.identifier()).collect();
        let matches = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Filtering);
        let index = matches.first().and_then(|&best| spoken.iter().position(|it| it == best));
        index.map_or_else(Self::default, |index| Self::ALL[index])
    }

    /// The fixed words, which the page gets once for each language.
    pub(crate) fn labels(self) -> BTreeMap<String, String> {
        self.catalogue().labels.iter().map(|id| (id.clone(), say!(self, id))).collect()
    }

    pub(crate) fn say<const N: usize>(self, id: &str, values: [(&str, FluentValue); N]) -> String {
        self.catalogue().word(id, values.into_iter().collect())
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        num_format::Locale::from_name(self.code()).is_ok_and(|locale| locale.decimal() == ",")
    }

    fn identifier(self) -> LanguageIdentifier {
        self.code().parse().unwrap_or_default()
    }
}
