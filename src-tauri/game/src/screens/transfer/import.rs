//! An import that has been checked. It changes nothing until the player has seen what it will do.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::profile::{Name, Person, Profile, Results};
use crate::rejection::{Rejection, Stop};
use crate::transfer::merge::{self, Changes};
use crate::transfer::people::{self, Author};
use crate::transfer::result_set::count_new;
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
    /// What it holds, and any question.
    pub lines: Vec<String>,
    /// What a backup changes if it is the player's own.
    pub changes: Vec<String>,
    /// What that does to the rounds in progress on this device.
    pub warnings: Vec<String>,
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
        let language = context.language();
        let export = match (self.export, answer) {
            (Export::Backup(backup), ImportAs::OwnBackup) => return restore(*backup, context),
            (export, _) => export,
        };
        let added = context.change_all_or_nothing(|profile, results| {
            let person = match export {
                Export::Backup(backup) => as_friend(&backup, profile, results, language),
                Export::Results(person) => person,
            };
            let friend = known_friend(people::author(&person, profile, results));
            let friend = friend.filter(|_| answer == ImportAs::KnownFriend);
            (person.name.clone(), people::add_person(results, person, friend))
        });
        if let Some((name, rounds)) = added {
            let text = say!(language, "imported", name = name.as_str(), rounds = rounds);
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
    let (rounds, behind) = (changes.results, changes.rounds_behind);
    let [added, _] = describe(changes, language);
    // "No new rounds" alone would read as if nothing had come.
    let mut sentences = match rounds {
        0 if !added.is_empty() => [vec![say!(language, "restored-with")], added].concat(),
        _ => vec![say!(language, "restored", rounds = rounds)],
    };
    sentences.extend((behind > 0).then(|| say!(language, "import-behind", count = behind)));
    context.message = Some(Message::done(sentences.join(" ")));
}

fn known_friend(author: Author) -> Option<usize> {
    match author {
        Author::Friend(index) | Author::SameName(index) | Author::SameDevice(index) => Some(index),
        Author::Player | Author::Stranger => None,
    }
}

/// What the maker of `backup` would have shared.
fn as_friend(backup: &Backup, profile: &Profile, results: &Results, language: Language) -> Person {
    let Profile { player, name: given, .. } = &backup.profile;
    let name = given.clone().or_else(|| Name::new(&say!(language, "unnamed-friend")));
    let name = name.expect("the word for a friend is a name");
    let mut person = Person::sharing(*player, name, Default::default(), &backup.results.history);
    // A backup with no name must not take theirs from a friend who is known.
    if let (None, Author::Friend(index)) = (given, people::author(&person, profile, results)) {
        person.name = results.group[index].name.clone();
    }
    person
}

fn preview_results(
    person: &Person,
    profile: &Profile,
    results: &Results,
    language: Language,
) -> ImportPreview {
    let (name, author) = (person.name.as_str(), people::author(person, profile, results));
    let known = known_friend(author).map(|index| &results.group[index]);
    let known_name = known.map_or("", |known| known.name.as_str());
    let new = count_new(known.map_or(&[], |known| &known.results), &person.results);
    let is_renamed = known_name != name && known.is_some_and(|it| people::is_latest(person, it));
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
        Author::Stranger => (
            say!(language, "import-new-friend"),
            vec![choice(ImportAs::NewFriend, "import-confirm")],
        ),
    };
    ImportPreview {
        title: say!(language, "import-results-of", name = name),
        lines: vec![say!(language, "import-holds", count = person.results.len()), line],
        changes: Vec::new(),
        warnings: Vec::new(),
        choices,
    }
}

fn preview_backup(
    backup: &Backup,
    profile: &Profile,
    results: &Results,
    language: Language,
) -> ImportPreview {
    let count = backup.results.history.len();
    let mut lines =
        Vec::from_iter((count > 0).then(|| say!(language, "import-holds", count = count)));
    let [changes, warnings] = describe(merge::preview(backup, profile, results), language);
    let choices = if people::is_own(backup, profile, results) {
        let outcome = if changes.is_empty() { "import-adds-nothing" } else { "import-brings" };
        lines.push(say!(language, outcome));
        vec![ImportChoice { answer: ImportAs::OwnBackup, text: say!(language, "import-confirm") }]
    } else {
        lines.push(say!(language, "import-whose"));
        lines.extend((!changes.is_empty()).then(|| say!(language, "import-brings-if-own")));
        ask_whose(&as_friend(backup, profile, results, language), profile, results, language)
    };
    let title = match &backup.profile.name {
        Some(name) => say!(language, "import-backup-of", name = name.as_str()),
        None => say!(language, "import-backup-unnamed"),
    };
    ImportPreview { title, lines, changes, warnings, choices }
}

fn ask_whose(
    maker: &Person,
    profile: &Profile,
    results: &Results,
    language: Language,
) -> Vec<ImportChoice> {
    let author = people::author(maker, profile, results);
    let name = known_friend(author).map_or("", |index| results.group[index].name.as_str());
    let [own, known, new] = [
        (ImportAs::OwnBackup, "import-as-own"),
        (ImportAs::KnownFriend, "import-as-known-friend"),
        (ImportAs::NewFriend, "import-as-friend"),
    ]
    .map(|(answer, id)| ImportChoice { answer, text: say!(language, id, name = name) });
    match author {
        Author::Friend(_) => vec![known, own],
        Author::SameName(_) | Author::SameDevice(_) => vec![own, known, new],
        Author::Player | Author::Stranger => vec![own, new],
    }
}

/// What is added, and then the warnings.
fn describe(changes: Changes, language: Language) -> [Vec<String>; 2] {
    let added = [
        ("import-adds-results", changes.results),
        ("import-adds-rounds", changes.rounds_in_progress),
        ("import-adds-solved", changes.solved),
        ("import-adds-drills", changes.has_more_drills.into()),
        ("import-adds-kept", changes.kept_puzzles),
        ("import-adds-friends", changes.friends),
        ("import-adds-settings", changes.has_new_settings.into()),
    ];
    let warnings =
        [("import-behind", changes.rounds_behind), ("import-makes-helped", changes.rounds_helped)];
    [&added[..], &warnings].map(|counts| {
        let changed = counts.iter().filter(|&&(_, count)| count > 0);
        changed.map(|&(id, count)| say!(language, id, count = count)).collect()
    })
}
