//! What each friend is called on the screen, so that no two look alike and none looks like the player.

use std::collections::BTreeMap;

use crate::gather::gather;
use crate::id::Id;
use crate::profile::{Friend, Name, PlayerData};
use crate::wording::{Language, say};

/// They count as letters, and show nothing.
const BLANK_LETTERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// A name that could be mistaken is followed by the end of its owner's id.
pub fn friend_labels(data: &PlayerData, language: Language) -> BTreeMap<Id, String> {
    let name = |it: &Friend| called(it.nickname.as_ref().or(it.name.as_ref()), language);
    let mut uses = BTreeMap::<_, usize>::new();
    for name in data.friends.values().map(name).chain([String::new(), say!(language, "you")]) {
        *uses.entry(letters_of(&name)).or_default() += 1;
    }
    let label = |(&id, friend): (&Id, _)| match name(friend) {
        name if uses[&letters_of(&name)] > 1 => (id, format!("{name} #{:04X}", id.bits() as u16)),
        name => (id, name),
    };
    gather(data.friends.iter().map(label))
}

pub fn called(name: Option<&Name>, language: Language) -> String {
    name.map_or_else(|| say!(language, "unnamed-friend"), |it| it.as_str().to_owned())
}

fn letters_of(name: &str) -> String {
    let letters = name.chars().filter(|it| it.is_alphanumeric() && !BLANK_LETTERS.contains(it));
    letters.flat_map(char::to_lowercase).collect()
}
