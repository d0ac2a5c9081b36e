//! Choosing between the two copies of an old file. They have no checksum, so the one that makes
//! more sense is taken whole, and the other only fills in what that one has lost.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::Hash;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::entries::{self, Entries, OldEntry};
use super::rounds::{OldPerson, OldResult};
use crate::profile::SharedResults;
use crate::round::RoundResult;
use crate::saves::damage::{Damage, Notice};
use crate::saves::files::{FileCopies, SaveFile};
use crate::saves::lines::version_of;

/// Each part of a copy under its key, or none for one that is damaged.
type Parts<K, T> = Vec<Option<(K, T)>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldLine<'a> {
    version: u32,
    sequence: Option<u64>,
    #[serde(borrow)]
    data: &'a RawValue,
}

pub fn is_old(version: Option<u32>) -> bool {
    matches!(version, Some(1 | 2))
}

/// Also gives its sequence number if it may lag behind the progress file, as a backup can.
pub fn read_state(
    copies: &FileCopies,
    damage: &mut Damage,
) -> Result<(Vec<OldEntry>, Option<u64>), Notice> {
    let entries = |text| serde_json::from_str::<Entries>(text).unwrap_or_default().0;
    let sequence = |text| entries(text).get("sequence")?.get().parse::<u64>().ok();
    let [main, backup] = copies.texts().map(|text| text.and_then(sequence));
    let newer = main.zip(backup).map_or(Ordering::Equal, |(main, backup)| main.cmp(&backup));
    let read = choose(copies, newer, damage, |text| {
        if !is_old(version_of(text)) {
            return vec![None];
        }
        let mut parts = Vec::new();
        for (key, value) in entries(text) {
            let entry = entries::read_and_check(&key, value);
            // A setting that makes no sense is a sign of damage, and the others are still good.
            parts.extend(entry.as_ref().is_some_and(OldEntry::is_doubtful).then_some(None));
            parts.push(entry.map(|entry| (key, entry)));
        }
        parts
    })?;
    Ok((read, backup.filter(|_| main.is_none())))
}

/// Each line's entries, with its sequence number.
pub fn read_progress(
    copies: &FileCopies,
    damage: &mut Damage,
) -> Result<Vec<(u64, Vec<OldEntry>)>, Notice> {
    let mut lines = read_lines(copies, damage, |OldLine { sequence, data, .. }| {
        let Entries(entries) = serde_json::from_str(data.get()).ok()?;
        let entries = entries.iter().map(|(key, value)| entries::read_and_check(key, value));
        Some((sequence?, (sequence?, entries.collect::<Option<Vec<_>>>()?)))
    })?;
    // Lines that the other copy filled in come last. Otherwise the file's order is the safer guide.
    if damage.is_partly_lost {
        lines.sort_by_key(|(sequence, _)| *sequence);
    }
    Ok(lines)
}

pub fn read_history(copies: &FileCopies, damage: &mut Damage) -> Result<Vec<RoundResult>, Notice> {
    read_lines(copies, damage, |line| {
        let mut result = serde_json::from_str::<OldResult>(line.data.get()).ok()?.convert()?;
        result.replay().ok()?;
        Some((result.key(), result))
    })
}

pub fn read_group(copies: &FileCopies, damage: &mut Damage) -> Result<Vec<SharedResults>, Notice> {
    read_lines(copies, damage, |line| {
        let mut person = serde_json::from_str::<OldPerson>(line.data.get()).ok()?.convert()?;
        person.results.iter_mut().try_for_each(|result| result.replay().map(drop)).ok()?;
        Some((person.id, person))
    })
}

fn read_lines<K: Clone + Eq + Hash, T>(
    copies: &FileCopies,
    damage: &mut Damage,
    read: impl Fn(OldLine) -> Option<(K, T)>,
) -> Result<Vec<T>, Notice> {
    let open =
        |line| serde_json::from_str(line).ok().filter(|it: &OldLine| is_old(Some(it.version)));
    choose(copies, Ordering::Equal, damage, |text| {
        text.lines().filter(|line| !line.is_empty()).map(|line| read(open(line)?)).collect()
    })
}

fn choose<'a, K: Clone + Eq + Hash, T>(
    copies: &'a FileCopies,
    main_is_newer: Ordering,
    damage: &mut Damage,
    read: impl Fn(&'a str) -> Parts<K, T>,
) -> Result<Vec<T>, Notice> {
    let both = copies.texts().map(|text| text.map(&read));
    let is_intact = |parts: &Parts<K, T>| parts.iter().all(Option::is_some);
    damage.note(copies, both.each_ref().map(|parts| parts.as_ref().map(is_intact)))?;

    let [main, backup] = both.map(Option::unwrap_or_default);
    let worth = |parts: &Parts<K, T>| (is_intact(parts) && !parts.is_empty(), parts.len());
    let is_main_better = main_is_newer.then(worth(&main).cmp(&worth(&backup))).is_ge();
    let [chosen, other] = if is_main_better { [main, backup] } else { [backup, main] };
    // An intact copy can only lack the lines that were added last.
    let settled = match worth(&chosen) {
        (false, _) => 0,
        (true, _) if copies.file == SaveFile::State => other.len(),
        (true, lines) => lines,
    };
    let known: HashSet<_> = chosen.iter().flatten().map(|(key, _)| key.clone()).collect();
    let spare = other.into_iter().skip(settled).flatten().filter(|(key, _)| !known.contains(key));
    Ok(chosen.into_iter().flatten().chain(spare).map(|(_, part)| part).collect())
}
