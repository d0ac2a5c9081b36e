//! An import that has been checked. It changes nothing until the player has seen what it will do.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::friends::called;
use crate::profile::{Changes, PlayerData, SharedResults, count_new_rounds};
use crate::rejection::{Rejection, Stop};
use crate::transfer::{Export, IMPORT_LIMIT_BYTES, ImportError};
use crate::views::{Message, import_error_text};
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
    /// What it holds that does not arrive.
    pub warning: Option<String>,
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
    Friend,
}

impl CheckedImport {
    pub fn new(export: Export, data: &PlayerData, language: Language) -> Self {
        let preview = match &export {
            Export::Results(shared) => preview_results(shared, data, language),
            Export::Backup(backup) => preview_backup(backup, data, language),
        };
        Self { export, preview }
    }

    pub fn check(&self, answer: ImportAs) -> Result<(), Stop> {
        let is_offered = self.preview.choices.iter().any(|choice| choice.answer == answer);
        is_offered.then_some(()).ok_or(Rejection::OutOfTurn("that choice is not offered").into())
    }

    pub fn apply(self, answer: ImportAs, context: &mut Context) {
        match (self.export, answer) {
            (Export::Backup(backup), ImportAs::OwnBackup) => restore(*backup, context),
            (Export::Backup(backup), _) => add_friend(as_shared(&backup), context),
            (Export::Results(shared), _) => add_friend(shared, context),
        }
    }
}

pub fn refuse(error: &ImportError, context: &mut Context) {
    context.message = Some(Message::error(import_error_text(error, context.language())));
}

fn restore(backup: PlayerData, context: &mut Context) {
    let Some(changes) = context.change_all_or_nothing(|data| data.merge(backup)) else { return };
    // The language may have come with the backup.
    let text = say!(context.language(), "restored", rounds = changes.results);
    context.message = Some(Message::done(text));
}

fn add_friend(shared: SharedResults, context: &mut Context) {
    let known = context.data.friends.get(&shared.id).map_or(&[][..], |friend| &friend.results);
    let (rounds, language) = (count_new_rounds(known, &shared.results), context.language());
    let text =
        say!(language, "imported", name = called(shared.name.as_ref(), language), rounds = rounds);
    // Friends must leave the player's own backup room to grow, or it could not be imported.
    let mut after = context.data.clone();
    after.add_results(shared);
    if Export::write_backup(&after).len() > IMPORT_LIMIT_BYTES / 2 {
        return refuse(&ImportError::TooMuch, context);
    }
    context.message = Some(Message::done(text));
    context.change_all_or_nothing(|data| *data = after);
}

/// What the maker of `backup` would have shared.
fn as_shared(PlayerData { profile, history, .. }: &PlayerData) -> SharedResults {
    SharedResults::of(profile.player, profile.name.clone(), history)
}

fn preview_results(shared: &SharedResults, data: &PlayerData, language: Language) -> ImportPreview {
    let has_nothing_new = data.friends.get(&shared.id).is_some_and(|known| {
        let is_same = known.name == shared.name
            && known.results.iter().filter(|it| !it.is_linked).count() == shared.results.len();
        count_new_rounds(&known.results, &shared.results) == 0
            && (is_same || !known.is_all_in(&shared.results))
    });
    let confirm = ImportChoice { answer: ImportAs::Friend, text: say!(language, "import-confirm") };
    let (outcome, choices) = match data.profile.is_own_id(shared.id) {
        true => ("own-results", vec![]),
        false if has_nothing_new => ("already-imported", vec![]),
        false => ("import-new-friend", vec![confirm]),
    };
    let count = count_new_rounds(&[], &shared.results);
    ImportPreview {
        title: say!(language, "import-results-of", name = called(shared.name.as_ref(), language)),
        lines: vec![say!(language, "import-holds", count = count), say!(language, outcome)],
        changes: Vec::new(),
        warning: None,
        choices,
    }
}

fn preview_backup(backup: &PlayerData, data: &PlayerData, language: Language) -> ImportPreview {
    let on_levels = backup.history.iter().filter(|it| it.place.category().is_some());
    let (maker, count) = (backup.profile.player, count_new_rounds(&[], on_levels));
    let (merged, is_own) = (data.preview_merge(backup), data.profile.is_own_id(maker));
    let changes = describe(merged, language);
    let choice = |answer, id: &str| ImportChoice { answer, text: say!(language, id) };
    let [as_own, as_friend] = [
        choice(ImportAs::OwnBackup, "import-as-own"),
        choice(ImportAs::Friend, "import-as-friend"),
    ];
    let choices = match data.friends.contains_key(&maker) {
        _ if is_own => vec![choice(ImportAs::OwnBackup, "import-confirm")],
        true => vec![as_friend, as_own],
        false => vec![as_own, as_friend],
    };
    let lines = [
        (count > 0).then(|| say!(language, "import-holds", count = count)),
        (!is_own).then(|| say!(language, "import-whose")),
        (!changes.is_empty())
            .then(|| say!(language, if is_own { "import-adds" } else { "import-adds-if-own" })),
        (changes.is_empty() && is_own).then(|| say!(language, "already-imported")),
    ];
    let title = match &backup.profile.name {
        Some(name) => say!(language, "import-backup-of", name = name.as_str()),
        None => say!(language, "backup"),
    };
    let lines = lines.into_iter().flatten().collect();
    ImportPreview { title, lines, changes, warning: warning(merged, language), choices }
}

fn describe(changes: Changes, language: Language) -> Vec<String> {
    let added = [
        ("import-adds-results", changes.results),
        ("import-adds-rounds", changes.rounds_in_progress),
        ("import-adds-solved", changes.solved),
        ("import-adds-drills", changes.has_more_drills.into()),
        ("import-adds-kept", changes.kept_puzzles),
        ("import-adds-friends", changes.friends),
        ("import-adds-settings", changes.has_new_settings.into()),
    ];
    let added = added.into_iter().filter(|&(_, count)| count > 0);
    added.map(|(id, count)| say!(language, id, count = count)).collect()
}

fn warning(Changes { rounds_left_out: count, .. }: Changes, language: Language) -> Option<String> {
    (count > 0).then(|| say!(language, "import-left-out", count = count))
}
