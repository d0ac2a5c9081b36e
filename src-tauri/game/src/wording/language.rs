//! The languages, and their catalogues.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use serde::{Deserialize, Serialize};

/// Words a message: `say!(language, "jumped", from = "d2", to = "d4")`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say(&$id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

macro_rules! catalogue {
    ($code:literal, $thousands:literal) => {
        LazyLock::new(|| {
            let labels = include_str!(concat!("../../locales/", $code, "/labels.ftl"));
            let sentences = concat!(
                include_str!(concat!("../../locales/", $code, "/sentences.ftl")),
                include_str!(concat!("../../locales/", $code, "/puzzles.ftl")),
                include_str!(concat!("../../locales/", $code, "/teaching.ftl")),
                include_str!(concat!("../../locales/", $code, "/help.ftl")),
                include_str!(concat!("../../locales/", $code, "/about.ftl")),
            );
            let mut catalogue = Catalogue::new($code, labels, sentences);
            catalogue.bundle.set_formatter(Some(|value, _| grouped(value, $thousands)));
            catalogue
        })
    };
}

static ENGLISH: LazyLock<Catalogue> = catalogue!("en", ",");
static FRENCH: LazyLock<Catalogue> = catalogue!("fr", "\u{202f}");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
}

impl Language {
    /// The first of the device's languages that the game speaks.
    pub fn negotiate(tags: &[String]) -> Self {
        let spoken = |tag: &String| match tag.split(['-', '_']).next()?.to_lowercase().as_str() {
            "en" => Some(Self::English),
            "fr" => Some(Self::French),
            _ => None,
        };
        tags.iter().find_map(spoken).unwrap_or_default()
    }

    /// The fixed words, which the page gets once for each language.
    pub(crate) fn labels(self) -> BTreeMap<String, String> {
        self.catalogue().labels.iter().map(|id| (id.clone(), say!(self, id))).collect()
    }

    pub(crate) fn say<const N: usize>(self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let bundle = &self.catalogue().bundle;
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let values = FluentArgs::from_iter(values);
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::English => &ENGLISH,
            Self::French => &FRENCH,
        }
    }
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    labels: Vec<String>,
}

impl Catalogue {
    fn new(code: &str, labels: &str, sentences: &str) -> Self {
        let parse = |source: &str| FluentResource::try_new(source.into()).expect("valid Fluent");
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let resource = parse(labels);
        let labels = resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        });
        let labels = labels.collect();
        for resource in [resource, parse(sentences)] {
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Self { bundle, labels }
    }
}

/// Writes a whole number in groups of three digits, which Fluent does not do by itself.
fn grouped(value: &FluentValue, separator: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digits = number.as_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Some(groups.collect::<Vec<_>>().join(separator))
}
