//! The state file: a profile as entries that each stand or fall alone.

use std::collections::BTreeSet;

use marble_engine::Puzzle;
use serde::Deserialize;
use serde_json::{Value, json};

use super::format::SavedTable;
use super::{Entries, Notice, SaveFile, SavedResult, Twin, VERSION, Vault};
use crate::profile::Profile;
use crate::result::RoundResult;

pub fn write_entries(profile: &Profile) -> Entries {
    let unfiled: Vec<_> = profile.unfiled.iter().map(SavedResult::from).collect();
    let fixed = [
        ("version", json!(VERSION)),
        ("settings", json!(profile.settings)),
        ("current", json!(profile.current)),
        ("category", json!(profile.category)),
        ("helped", json!(profile.helped)),
        ("days", json!(profile.progress.days)),
        ("bests", json!(profile.progress.bests)),
        ("lessons", json!(profile.progress.lessons)),
        ("draft", json!(profile.draft.map(Puzzle::code))),
        ("kept", profile.kept.iter().map(|puzzle| puzzle.code()).collect()),
        ("figures", json!(profile.figures)),
        ("unfiled", json!(unfiled)),
        ("identity", json!(profile.identity)),
    ];
    let tables = profile.tables.iter();
    let tables =
        tables.map(|(place, table)| (format!("table:{place}"), json!(SavedTable::from(table))));
    fixed.into_iter().map(|(key, value)| (key.to_owned(), value)).chain(tables).collect()
}

/// Reads entries into `profile`, and returns the keys of those that are damaged.
pub fn read_entries<'a>(
    profile: &mut Profile,
    entries: impl IntoIterator<Item = (&'a String, &'a Value)>,
) -> BTreeSet<&'a String> {
    let damaged =
        entries.into_iter().filter(|(key, value)| read_entry(profile, key, value).is_none());
    damaged.map(|(key, _)| key).collect()
}

fn read_entry(profile: &mut Profile, key: &str, value: &Value) -> Option<()> {
    match key {
        "version" => {}
        "settings" => profile.settings = parse(value)?,
        "current" => profile.current = parse(value)?,
        "category" => profile.category = parse(value)?,
        "helped" => profile.helped = parse(value)?,
        "days" => profile.progress.days = parse(value)?,
        "bests" => profile.progress.bests = parse(value)?,
        "lessons" => profile.progress.lessons = parse(value)?,
        "draft" if value.is_null() => profile.draft = None,
        "draft" => profile.draft = Some(puzzle(value)?),
        "kept" => profile.kept = value.as_array()?.iter().map(puzzle).collect::<Option<_>>()?,
        "figures" => profile.figures = parse(value)?,
        "identity" => profile.identity = parse(value)?,
        "unfiled" => {
            let result = |value| RoundResult::try_from(parse::<SavedResult>(value)?).ok();
            profile.unfiled = value.as_array()?.iter().filter_map(result).collect();
            (profile.unfiled.len() == value.as_array()?.len()).then_some(())?;
        }
        _ => {
            let place = key.strip_prefix("table:")?.parse().ok()?;
            profile.tables.insert(place, parse::<SavedTable>(value)?.replay(place).ok()?);
        }
    }
    Some(())
}

fn puzzle(code: &Value) -> Option<Puzzle> {
    code.as_str()?.parse().ok()
}

fn parse<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// What one twin of the state file turned out to be.
enum Content {
    Absent,
    Garbled,
    Newer,
    Entries(Entries),
}

impl Vault {
    /// The saved profile, and whether it came whole from the main twin. Whatever is damaged there
    /// is taken from the backup.
    pub fn load_profile(&mut self) -> (Profile, bool) {
        let mut profile = Profile::default();
        let (main, backup) = (self.state(Twin::Main), self.state(Twin::Backup));
        if matches!(main, Content::Newer) || matches!(backup, Content::Newer) {
            self.seal(SaveFile::State, Notice::NewerVersion);
        }
        let backup = match backup {
            Content::Entries(entries) => entries,
            Content::Garbled => {
                self.report_damage(SaveFile::State, Twin::Backup);
                Entries::new()
            }
            Content::Absent | Content::Newer => Entries::new(),
        };
        let is_mended = match &main {
            Content::Entries(entries) => {
                let damaged = read_entries(&mut profile, entries);
                if damaged.is_empty() {
                    return (profile, true);
                }
                let wanted = |key: &String| damaged.contains(key) || !entries.contains_key(key);
                let spares = backup.iter().filter(|(key, _)| wanted(key));
                !backup.is_empty() && read_entries(&mut profile, spares).is_empty()
            }
            Content::Garbled => {
                !backup.is_empty() && read_entries(&mut profile, &backup).is_empty()
            }
            Content::Absent => read_entries(&mut profile, &backup).is_empty(),
            Content::Newer => true,
        };
        if matches!(main, Content::Entries(_) | Content::Garbled) {
            self.report_damage(SaveFile::State, Twin::Main);
        }
        if !is_mended {
            self.tell(Notice::PartlyLost);
        }
        (profile, false)
    }

    fn state(&mut self, twin: Twin) -> Content {
        let Some(bytes) = self.read(SaveFile::State, twin) else { return Content::Absent };
        let Ok(entries) = serde_json::from_slice::<Entries>(&bytes) else {
            return Content::Garbled;
        };
        match entries.get("version").and_then(Value::as_u64) {
            Some(version) if version > VERSION.into() => Content::Newer,
            Some(_) => Content::Entries(entries),
            None => Content::Garbled,
        }
    }
}
