//! The catalogues: complete in both languages, and properly typeset.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use marble_game::screens::AnyScreenIntention::Start;
use marble_game::wording::Language;

use crate::player::{Player, TRIANGLE};

/// Each message's text, by file and id.
fn catalogue(language: &str) -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language);
    let mut messages: Vec<(String, String)> = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        for line in
            fs::read_to_string(file.path()).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
                Some((id, text)) => {
                    messages.push((format!("{:?} {id}", file.file_name()), text.into()))
                }
                None => messages.last_mut().into_iter().for_each(|(_, text)| text.push_str(line)),
            }
        }
    }
    messages.into_iter().collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_values() {
    let outline = |language| -> Vec<(String, BTreeSet<String>)> {
        let value = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        let values = |text: &str| text.split('$').skip(1).map(value).collect();
        catalogue(language).into_iter().map(|(id, text)| (id, values(&text))).collect()
    };
    let (english, french) = (outline("en"), outline("fr"));
    assert!(english.len() > 150);
    for (english, french) in english.iter().zip(&french) {
        assert_eq!(english, french);
    }
    assert_eq!(english.len(), french.len());
}

#[test]
fn french_has_its_apostrophes_guillemets_and_unbreakable_spaces() {
    for (id, text) in catalogue("fr") {
        assert!(!text.contains(['\'', '"']) && !text.contains("..."), "{id}");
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
    let mut start = |languages: &[&str]| {
        let languages = languages.iter().map(|&tag| tag.into()).collect();
        let view = player.send(Start { languages, utc_offset_minutes: 60 }).view();
        view.static_data.as_ref().unwrap().labels["undo"].clone()
    };
    assert_eq!(start(&["C"]), "Undo");
    assert_eq!(start(&["de-CH", "fr-CH", "en"]), "Annuler");
    // In French, zero is singular.
    assert_eq!(player.play_out().result().facts[1], "0 annulé");
    player.configure(|settings| settings.language = Some(Language::English));
    assert_eq!(player.label("undo"), "Undo");
}
