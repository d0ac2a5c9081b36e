//! The catalogues: complete in every language, all in use, and properly typeset.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use marble_game::navigation::AnyScreenIntention::Start;
use marble_game::wording::Language;

use crate::player::{Player, TRIANGLE};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Default)]
struct Message {
    file: String,
    text: String,
    variables: BTreeSet<String>,
    /// For each choice by a number: the variable, and the plural forms that it has words for.
    plurals: Vec<(String, BTreeSet<String>)>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.variables.extend(variable(inline));
                    self.text.push('_');
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let forms = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name.to_owned()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    let (count, forms) = (variable(selector).unwrap(), BTreeSet::from_iter(forms));
                    variants.iter().for_each(|variant| self.read(&variant.value));
                    // A choice between none and some, which never gives the number, is no plural.
                    if !self.variables.insert(count.clone()) || forms.len() > 1 {
                        self.plurals.push((count, forms));
                    }
                }
            }
        }
    }
}

fn variable(expression: &InlineExpression<&str>) -> Option<String> {
    let InlineExpression::VariableReference { id } = expression else { return None };
    Some(id.name.to_owned())
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn catalogue(language: Language) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for path in files_in(&Path::new(CRATE).join("locales").join(language.code())) {
        let source = fs::read_to_string(&path).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            let Entry::Message(entry) = entry else { continue };
            let file = path.file_name().unwrap().to_string_lossy().into();
            let mut message = Message { file, ..Message::default() };
            message.read(&entry.value.unwrap());
            assert!(
                messages.insert(entry.id.name.to_owned(), message).is_none(),
                "{entry:?}",
                entry = entry.id
            );
        }
    }
    messages
}

/// The plural forms that a language has for counts up to a thousand.
fn plural_forms(language: Language) -> BTreeSet<String> {
    let forms = ["zero", "one", "two", "few", "many"].map(|form| format!(" [{form}] {form}\n"));
    let source = format!("form = {{ $n ->\n{} *[other] other\n}}", forms.concat());
    let mut bundle = FluentBundle::new(vec![language.code().parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |count| {
        let values = FluentArgs::from_iter([("n", count)]);
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    };
    (0..=1000).map(form).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables_and_its_own_plural_forms() {
    let folders = fs::read_dir(Path::new(CRATE).join("locales")).unwrap().count();
    assert_eq!(folders, Language::ALL.len());
    let english = catalogue(Language::English);
    for &language in Language::ALL {
        let (own, forms) = (catalogue(language), plural_forms(language));
        let ids = |it: &BTreeMap<String, Message>| it.keys().cloned().collect::<BTreeSet<_>>();
        let astray: Vec<_> = ids(&own).symmetric_difference(&ids(&english)).cloned().collect();
        assert!(astray.is_empty(), "{language:?} lacks or adds {astray:?}");
        for ((id, own), model) in own.iter().zip(english.values()) {
            let place = format!("{language:?}: {id}");
            assert_eq!((&own.file, &own.variables), (&model.file, &model.variables), "{place}");
            assert!(own.plurals.iter().all(|(_, given)| *given == forms), "{place}");
            let is_declined = |count: &String| own.plurals.iter().any(|(it, _)| it == count);
            assert!(model.plurals.iter().all(|(count, _)| is_declined(count)), "{place}");
        }
    }
}

/// An id is either written out in the source, or put together from a beginning such as `level-`
/// or an ending such as `-text`, and a rest that the source has as a word or a number.
#[test]
fn no_message_is_unused() {
    let folders = ["src", "../engine/src", "../engine/data", "../packaging", "../web", "../../ui"];
    let files = folders.into_iter().flat_map(|folder| files_in(&Path::new(CRATE).join(folder)));
    let is_source =
        |path: &PathBuf| path.extension().is_some_and(|it| it == "rs" || it == "js" || it == "tsv");
    let source: String =
        files.filter(is_source).map(|path| fs::read_to_string(path).unwrap()).collect();
    let bindings = fs::read_to_string(Path::new(CRATE).join("bindings.d.ts")).unwrap();
    let both = source.clone() + &bindings;
    let words: BTreeSet<_> = both.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
    let is_built =
        |start: &str| ["\"_{", "`_${"].iter().any(|it| source.contains(&it.replace('_', start)));
    let is_word = |rest: &str| {
        let (start, end) = rest.split_at(rest.find('-').map_or(0, |at| at + 1));
        words.contains(rest) || rest.parse::<u8>().is_ok() || is_built(start) && words.contains(end)
    };
    let is_put_together = |id: &str| {
        id.match_indices('-').any(|(at, _)| {
            let (beginning, rest) = id.split_at(at + 1);

            // As in `level-{}-about`, or `refusal-{}{variant}`.
            let has_ending = |(at, _)| is_word(&rest[..at]) && source.contains(&rest[at..]);
            let is_suffixed = is_word(&id[..at]) && source.contains(&format!("}}-{rest}\""));
            is_suffixed
                || is_built(beginning) && (is_word(rest) || rest.match_indices('-').any(has_ending))
        })
    };
    let is_used = |id: &String| source.contains(&format!("\"{id}\"")) || is_put_together(id);
    let unused: Vec<_> =
        catalogue(Language::English).into_keys().filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn quotes_are_typographic_and_french_has_its_unbreakable_spaces() {
    for &language in Language::ALL {
        for (id, Message { text, .. }) in catalogue(language) {
            assert!(!text.contains(['\'', '"']) && !text.contains("..."), "{language:?}: {id}");
        }
    }
    let french = catalogue(Language::French).into_iter().filter(|(id, _)| id != "app-keywords");
    for (id, Message { text, .. }) in french {
        for (before, after) in text.chars().zip(text.chars().skip(1)) {
            let needs_space = matches!(after, '?' | '!' | ';' | ':' | '»' | '%');
            assert!(!needs_space || matches!(before, '\u{a0}' | '\u{202f}'), "{id}");
            assert!(before != '«' || after == '\u{a0}', "{id}");
        }
    }
}

#[test]
fn the_device_chooses_the_language_until_the_player_does() {
    let mut player = Player::at(TRIANGLE);
    for (tags, code) in [
        ("C", "en"),
        ("ja-JP", "en"),
        ("en-GB fr", "en"),
        ("de-AT", "de"),
        ("pt-BR", "pt"),
        ("es-419", "es"),
        ("it_CH", "it"),
        ("ja fr-CH en", "fr"),
    ] {
        let languages = tags.split(' ').map(str::to_owned).collect();
        let view = player.send(Start { languages, utc_offset_minutes: 60, site: None }).view();
        assert_eq!(view.language.code(), code, "{tags}");
    }
    assert_eq!(player.play_out().result().facts[1], "sans annulation");
    player.configure(|settings| settings.language = Some(Language::English));
    assert_eq!(player.label("undo"), "Undo");
}
