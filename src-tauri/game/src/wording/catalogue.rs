//! The messages of one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use intl_memoizer::concurrent::IntlLangMemoizer;
use num_format::{Locale, ToFormattedString};
use unic_langid::LanguageIdentifier;

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The ids of the messages that the page gets.
    pub labels: Vec<String>,
}

impl Catalogue {
    pub fn new(language: LanguageIdentifier, labels: &str, sentences: &str) -> Self {
        let parse = |source: &str| FluentResource::try_new(source.into()).expect("valid Fluent");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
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

    pub fn word(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}

/// Groups the digits with a narrow space, as French does. That reads rightly anywhere, and the page
/// puts the region's own mark in its place. Every number in a message is whole.
fn write_number(value: &FluentValue, _: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some((number.value as i64).to_formatted_string(&Locale::fr))
}
