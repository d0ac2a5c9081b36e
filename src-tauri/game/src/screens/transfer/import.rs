//! An import that has been checked. It changes nothing until the player has seen what it will do.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::profile::{Name, Person, Profile, Results};
use crate::rejection::{Rejection, Stop};
use crate::transfer::merge::{self, Author, Changes};
use crate::transfer::{Backup, Export};
use crate::views::Message;
use crate::wording::{Language, say};

pub struct CheckedImport {
    export: Export,
    pub preview: ImportPreview,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    /// Whose it is.
    pub title: String,
    /// What it holds, what will change, and any question.
    pub lines: Vec<String>,
    /// The likeliest first. With none, there is nothing to import.
    pub choices: Vec<ImportChoice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ImportChoice {
    pub answer: ImportAs,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ImportAs {
    OwnBackup,
    KnownFriend,
    NewFriend,
}

impl CheckedImport {
    pub fn new(export: Export, profile: &Profile, results: &Results, language: Language) -> Self {
        let preview = match &export {
            Export::Results(person) => preview_results(person, profile, results, language),
            Export::Backup(backup) => preview_backup(backup, profile, results, language),
        };
        Self { export, preview }
    }

    pub fn check(&self, answer: ImportAs) -> Result<(), Stop> {
        let is_offered = self.preview.choices.iter().any(|choice| choice.answer == answer);
        is_offered.then_some(()).ok_or(Rejection::OutOfTurn("that choice is not offered").into())
    }

    pub fn apply(self, answer: ImportAs, context: &mut Context) {
        let person = match (self.export, answer) {
            (Export::Backup(backup), ImportAs::OwnBackup) => return restore(*backup, context),
            (Export::Backup(backup), _) => as_friend(&backup, context.language()),
            (Export::Results(person), _) => person,
        };
        let name = person.name.clone();
        let added = context.change_all_or_nothing(|profile, results| {
            let friend = known_friend(merge::author(&person, profile, results));
            let friend = friend.filter(|_| answer == ImportAs::KnownFriend);
            merge::add_person(&mut results.group, person, friend)
        });
        if let Some(rounds) = added {
            let text = say!(context.language(), "imported", name = name.as_str(), rounds = rounds);
            context.message = Some(Message::done(text));
        }
    }
}

fn restore(backup: Backup, context: &mut Context) {
    let restored =
        context.change_all_or_nothing(|profile, results| merge::restore(backup, profile, results));
    let Some(changes) = restored else { return };
    // The language may have come with the backup.
    let language = context.language();
    let behind = (changes.rounds_behind > 0)
        .then(|| say!(language, "import-behind", count = changes.rounds_behind));
    let sentences: Vec<_> =
        [say!(language, "restored", rounds = changes.results)].into_iter().chain(behind).collect();
    context.message = Some(Message::done(sentences.join(" ")));
}

fn known_friend(author: Author) -> Option<usize> {
    match author {
        Author::Friend(index) | Author::SameName(index) | Author::SameDevice(index) => Some(index),
        Author::Player | Author::Stranger => None,
    }
}

/// What the maker of `backup` would have shared.
fn as_friend(Backup { profile, results }: &Backup, language: Language) -> Person {
    let name = profile.name.clone().or_else(|| Name::new(&say!(language, "unnamed-friend")));
    let name = name.expect("the word for a friend is a name");
    Person::sharing(profile.player, name, Default::default(), &results.history)
}

fn preview_results(
    person: &Person,
    profile: &Profile,
    results: &Results,
    language: Language,
) -> ImportPreview {
    let (name, author) = (person.name.as_str(), merge::author(person, profile, results));
    let known = known_friend(author).map(|index| &results.group[index]);
    let known_name = known.map_or("", |known| known.name.as_str());
    let new = merge::count_new(known.map_or(&[], |known| &known.results), &person.results);
    let is_renamed = known_name != name && known.is_some_and(|it| merge::is_latest(person, it));
    let choice =
        |answer, id: &str| ImportChoice { answer, text: say!(language, id, name = known_name) };
    let same = choice(ImportAs::KnownFriend, "import-as-known-friend");
    let other = choice(ImportAs::NewFriend, "import-as-new-friend");
    let (line, choices) = match author {
        Author::Player => (say!(language, "own-results"), vec![]),
        Author::Friend(_) if new == 0 && !is_renamed => {
            (say!(language, "already-imported", name = name), vec![])
        }
        Author::Friend(_) => {
            (say!(language, "import-adds-to", name = known_name, count = new), vec![same])
        }
        Author::SameName(_) => {
            (say!(language, "import-same-name", name = known_name), vec![same, other])
        }
        Author::SameDevice(_) => {
            (say!(language, "import-same-device", name = known_name), vec![other, same])
        }
        Author::Stranger => (say!(language, "import-new-friend"), vec![other]),
    };
    ImportPreview {
        title: say!(language, "import-results-of", name = name),
        lines: vec![say!(language, "import-holds", count = person.results.len()), line],
        choices,
    }
}

fn preview_backup(
    backup: &Backup,
    profile: &Profile,
    results: &Results,
    language: Language,
) -> ImportPreview {
    // Merging into a copy is the one sure way to say what a merge will do.
    let changes = merge::restore(backup.clone(), &mut profile.clone(), &mut results.clone());
    let mut lines = vec![say!(language, "import-holds", count = backup.results.history.len())];
    let choice = |answer, id: &str| ImportChoice { answer, text: say!(language, id) };
    let choices = if merge::is_own(backup, profile, results) {
        vec![choice(ImportAs::OwnBackup, "import-confirm")]
    } else {
        lines.push(say!(language, "import-whose"));
        let author = merge::author(&as_friend(backup, language), profile, results);
        let own = choice(ImportAs::OwnBackup, "import-as-own");
        match author {
            Author::Friend(_) => vec![choice(ImportAs::KnownFriend, "import-as-friend"), own],
            Author::SameName(_) => vec![own, choice(ImportAs::KnownFriend, "import-as-friend")],
            _ => vec![own, choice(ImportAs::NewFriend, "import-as-friend")],
        }
    };
    lines.extend(describe(changes, language));
    let title = match &backup.profile.name {
        Some(name) => say!(language, "import-backup-of", name = name.as_str()),
        None => say!(language, "import-backup-unnamed"),
    };
    ImportPreview { title, lines, choices }
}

fn describe(changes: Changes, language: Language) -> Vec<String> {
    let counts = [
        ("import-adds-results", changes.results),
        ("import-adds-rounds", changes.rounds_in_progress),
        ("import-behind", changes.rounds_behind),
        ("import-adds-solved", changes.solved),
        ("import-adds-friends", changes.friends),
        ("import-adds-settings", changes.has_new_settings.into()),
    ];
    let changed = counts.into_iter().filter(|&(_, count)| count > 0);
    let lines: Vec<_> = changed.map(|(id, count)| say!(language, id, count = count)).collect();
    if lines.is_empty() { vec![say!(language, "import-adds-nothing")] } else { lines }
}
