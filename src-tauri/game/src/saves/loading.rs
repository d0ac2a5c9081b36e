//! Turning the files into a profile and results, mending what can be mended.

use serde_json::value::RawValue;

use super::entries::{Entries, Entry};
use super::files::{Content, FileCopies, FileCopy, SaveFile};
use super::format::{Flaw, RESULTS_VERSION, STATE_VERSION, SavedPerson, SavedResult, parse};
use super::health::{Health, Notice};
use super::json_lines::{self, Envelope};
use crate::profile::{Person, Profile, Results, Settings, Unfiled};
use crate::round::RoundResult;

/// The progress file is written afresh once it has this many lines more than it needs.
const SPARE_LINES: usize = 300;

pub struct LoadedProfile {
    /// The highest that any write has had.
    pub sequence: u64,
    /// Whether the state came whole from its main copy. If not, it may be older than the history.
    pub is_whole: bool,
}

/// Applies the state and the lines of the progress file in the order in which they were written.
pub fn load_profile(
    [state, progress]: [&FileCopies; 2],
    profile: &mut Profile,
    health: &mut Health,
) -> LoadedProfile {
    let state = read_state(state, health);
    let mut lines = json_lines::read(progress, STATE_VERSION, health, read_change, |line| line.0);
    lines.sort_by_key(|(sequence, _)| *sequence);
    let (count, last) = (lines.len(), lines.last().map_or(0, |(sequence, _)| *sequence));
    let later = lines.split_off(lines.partition_point(|(sequence, _)| *sequence < state.sequence));
    let entries =
        |lines: Vec<(u64, Vec<Entry>)>| lines.into_iter().flat_map(|(_, entries)| entries);

    entries(lines).for_each(|entry| entry.apply(profile));
    // What the state has beyond the lines stays unfiled. In version 1 that was everything.
    profile.unfiled = Unfiled::default();
    state.entries.into_iter().chain(entries(later)).for_each(|entry| entry.apply(profile));
    profile.unfiled.places.remove(&profile.current);
    if !state.names_changed_settings {
        profile.changed_settings = profile.settings.differences(Settings::default());
    }

    if count > profile.slots().count() + SPARE_LINES {
        health.to_repair.insert(SaveFile::Progress);
    }
    LoadedProfile { sequence: last.max(state.sequence), is_whole: state.is_whole }
}

pub fn load_results(
    [history, group]: [&FileCopies; 2],
    unfiled: &[RoundResult],
    health: &mut Health,
) -> Results {
    let result = |line: Envelope<&RawValue>| Ok(parse::<SavedResult>(line.data, true)?.try_into()?);
    let person = |line: Envelope<&RawValue>| Ok(parse::<SavedPerson>(line.data, true)?.try_into()?);
    let filed = json_lines::read(history, RESULTS_VERSION, health, result, RoundResult::key);
    Results {
        history: Results::once_each(filed.into_iter().chain(unfiled.iter().cloned())),
        group: json_lines::read(group, RESULTS_VERSION, health, person, |it: &Person| it.id),
    }
}

fn read_change(line: Envelope<&RawValue>) -> Result<(u64, Vec<Entry>), Flaw> {
    let Entries(entries) = parse(line.data, true)?;
    let entries = entries.iter().map(|(key, value)| Entry::read(key, value, true));
    Ok((line.sequence.ok_or(Flaw::Damaged)?, entries.collect::<Result<_, _>>()?))
}

#[derive(Default)]
struct State {
    entries: Vec<Entry>,
    sequence: u64,
    is_whole: bool,
    /// Version 1 did not.
    names_changed_settings: bool,
}

/// Reads the newer copy. Whatever is damaged there is taken from the other.
fn read_state(copies: &FileCopies, health: &mut Health) -> State {
    let contents = [(FileCopy::Main, &copies.main), (FileCopy::Backup, &copies.backup)];
    let mut sound: Vec<_> = contents
        .into_iter()
        .filter_map(|(copy, it)| Some((copy, open_state(copy, it, health)?)))
        .collect();
    let has_two = sound.len() == 2;
    sound.sort_by_key(|(_, entries)| std::cmp::Reverse(entries.number("sequence")));
    let Some((copy, newer)) = sound.first() else {
        if copies.main.text().is_some() && !health.is_protected(SaveFile::State) {
            health.notices.insert(Notice::PartlyLost);
        }
        return State::default();
    };
    if has_two && *copy == FileCopy::Backup {
        health.notices.insert(Notice::TookNewerCopy);
    }
    let mut state = State {
        entries: Vec::new(),
        sequence: newer.number("sequence").unwrap_or(0),
        is_whole: *copy == FileCopy::Main,
        names_changed_settings: newer.0.contains_key("changedSettings"),
    };
    for (key, value) in &newer.0 {
        match Entry::read_and_check(key, value, true) {
            Ok(entry) => state.entries.push(entry),
            Err(Flaw::Newer) => health.protect(SaveFile::State, Notice::NewerVersion),
            Err(Flaw::Damaged) => {
                state.is_whole = false;
                health.report_damage(SaveFile::State, *copy);
                let spare = sound.get(1).and_then(|(_, older)| older.0.get(key));
                match spare.and_then(|value| Entry::read_and_check(key, value, true).ok()) {
                    Some(entry) => state.entries.push(entry),
                    None => health.notices.extend([Notice::PartlyLost]),
                }
            }
        }
    }
    state
}

fn open_state<'a>(
    copy: FileCopy,
    content: &'a Content,
    health: &mut Health,
) -> Option<Entries<'a>> {
    let entries: Entries = serde_json::from_str(content.text()?).unwrap_or_default();
    match entries.number("version") {
        Some(version) if version <= STATE_VERSION.into() => return Some(entries),
        Some(_) => health.protect(SaveFile::State, Notice::NewerVersion),
        None => health.report_damage(SaveFile::State, copy),
    }
    None
}
