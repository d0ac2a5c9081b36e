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

/// The ids that are put together, each with the files or the page's type that give the word for `_`.
const FAMILIES: &[(&str, &str)] = &[
    ("_-text", "../../ui/screens/settings/about.js"),
    (
        "board-_",
        "../engine/src/board_data/designs.rs ../engine/src/puzzles/owned.rs src/views/picture.rs",
    ),
    ("brush-_", "../../ui/screens/my-board/controls.js"),
    (
        "chapter-_ chapter-_-idea figure-_",
        "../engine/data/path.tsv ../engine/data/collection.tsv ../engine/src/puzzles/path.rs",
    ),
    ("daily-_", "../engine/src/puzzles/daily_kind.rs"),
    ("day-_", "DayState"),
    ("draft-_ hint-_", "Verdict"),
    ("earlier-_ later-_", "../../ui/screens/daily/daily.js ../../ui/app/sheet.js"),
    ("help-_ help-_-text diagram-_", "src/screens/help.rs"),
    ("hole-hint-_", "JumpView"),
    ("hole-_", "../../ui/board/board.js"),
    ("hole-outlook-_", "CoachMark ../../ui/board/board.js"),
    ("install-_ steps-_ offline-_", "../web/site/web/installing.js ../web/site/web/offline.js"),
    ("lattice-_", "SetupView"),
    (
        "lesson-_ lesson-_-done step-_ stage-_",
        "src/lessons/course.rs src/lessons/stages.rs ../engine/src/puzzles/drills.rs",
    ),
    ("level-_", "../engine/src/rules/level.rs"),
    ("look-_", "Look"),
    ("refusal-_", "../engine/src/rules/jump.rs"),
    ("send-_", "Outgoing"),
    ("shelf-_ shelf-_-about", "src/screens/collection.rs"),
    (
        "stat-_",
        "../../ui/screens/statistics/statistics.js ../../ui/screens/daily/daily.js src/screens/statistics/screen.rs",
    ),
    ("way-_", "src/screens/solution/view.rs"),
];
const COUNTED: [&str; 2] = ["stars-_", "tile-stars-_"];

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(CRATE).join(path)).unwrap()
}

/// The words that a Rust file quotes, or those of any other file or type outside its comments.
fn words_in(source: &str) -> Vec<String> {
    let text = if source.contains('.') {
        read(source)
    } else {
        let bindings = read("bindings.d.ts");
        let (_, rest) = bindings.split_once(&format!("type {source} =")).expect(source);
        rest.split(";\n").next().unwrap().to_owned()
    };
    let quoted = Vec::from_iter(text.split('"').skip(1).step_by(2)).join(" ");
    let text = if source.ends_with(".rs") { quoted } else { text };
    let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '-'));
    words.map(str::to_owned).collect()
}

fn used_ids() -> BTreeSet<String> {
    let folders = ["src", "../packaging", "../web", "../../ui"];
    let files = folders.into_iter().flat_map(|folder| files_in(&Path::new(CRATE).join(folder)));
    let sources = files.filter(|path| path.extension().is_some_and(|it| it == "rs" || it == "js"));
    let source: String = sources.map(read).collect();
    let mut ids: BTreeSet<_> = source.split('"').map(str::to_owned).collect();
    for (patterns, sources) in FAMILIES {
        for word in sources.split(' ').flat_map(words_in) {
            ids.extend(patterns.split(' ').map(|pattern| pattern.replace('_', &word)));
        }
    }
    ids.extend(
        ["0", "1", "2", "3"].iter().flat_map(|count| COUNTED.map(|it| it.replace('_', count))),
    );
    ids
}

#[test]
fn no_message_is_unused() {
    let (used, english) = (used_ids(), catalogue(Language::English));
    assert_eq!(Vec::from_iter(english.keys().filter(|&id| !used.contains(id))), [""; 0]);
    for made_up in ["hint-removed", "lesson-easy", "board-target", "help-undo-text"] {
        assert!(!used.contains(made_up), "{made_up}");
    }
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
        ("fr-FR-u-hc-h23", "fr"),
        ("de-x-private", "de"),
        ("PT-Latn-BR", "pt"),
        ("ja fr-CH en", "fr"),
    ] {
        let languages = tags.split(' ').map(str::to_owned).collect();
        let view = player.send(Start { languages, utc_offset_minutes: 60, site: None }).view();
        assert_eq!(view.language.code(), code, "{tags}");
    }
    assert_eq!(player.play_out().result().facts[1], "Annulations\u{a0}: 0");
    player.configure(|settings| settings.language = Some(Language::English));
    assert_eq!(player.label("undo"), "Undo");
}
