//! Files of JSON lines. Each line stands or falls alone, and each copy makes up for the other.

use std::collections::HashSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::files::{FileCopies, FileCopy};
use super::format::Flaw;
use super::health::{Health, Notice};

/// Each line names its own version, so that none depends on another.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Envelope<T> {
    pub version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<u64>,
    pub data: T,
}

pub fn write<T: Serialize>(lines: impl Iterator<Item = Envelope<T>>) -> String {
    lines
        .map(|line| serde_json::to_string(&line).expect("saved types have text keys") + "\n")
        .collect()
}

/// The items of both copies, once each. `parse` gets the lines up to the `newest` version.
pub fn read<T, K: Eq + Hash>(
    copies: &FileCopies,
    newest: u32,
    health: &mut Health,
    parse: impl Fn(Envelope<&RawValue>) -> Result<T, Flaw>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let file = copies.file;
    let mut read_copy = |text: Option<&str>| {
        let mut reading = Reading { items: Vec::new(), is_damaged: false };
        for line in text.unwrap_or_default().lines().filter(|line| !line.trim().is_empty()) {
            match open(line, newest).and_then(&parse) {
                Ok(item) => reading.items.push(item),
                Err(Flaw::Newer) => health.protect(file, Notice::NewerVersion),
                Err(Flaw::Damaged) => reading.is_damaged = true,
            }
        }
        reading
    };
    let main = read_copy(copies.main.text());
    let mut items = if copies.main == copies.backup && !main.is_damaged {
        main.items
    } else {
        let backup = read_copy(copies.backup.text());
        // The backup may simply lag behind, but a main copy that lacks something was cut short.
        let keys: HashSet<_> = main.items.iter().map(&key).collect();
        let is_short = backup.items.iter().any(|item| !keys.contains(&key(item)));
        if main.is_damaged || (is_short && copies.main.text().is_some()) {
            health.report_damage(file, FileCopy::Main);
        }
        if backup.is_damaged {
            health.report_damage(file, FileCopy::Backup);
        }
        if main.is_damaged && (backup.is_damaged || backup.items.is_empty()) {
            health.notices.insert(Notice::PartlyLost);
        }
        health.to_repair.insert(file);
        // The fuller copy goes first, since it keeps more of the order.
        let mut both = [main.items, backup.items];
        both.sort_by_key(|items| std::cmp::Reverse(items.len()));
        both.into_iter().flatten().collect()
    };
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(key(item)));
    items
}

struct Reading<T> {
    items: Vec<T>,
    is_damaged: bool,
}

fn open(line: &str, newest: u32) -> Result<Envelope<&RawValue>, Flaw> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    match serde_json::from_str::<Envelope<_>>(line) {
        Ok(envelope) if envelope.version <= newest => Ok(envelope),
        _ if serde_json::from_str::<Version>(line).is_ok_and(|it| it.version > newest) => {
            Err(Flaw::Newer)
        }
        Ok(_) => Err(Flaw::Damaged),
        Err(error) => Err(Flaw::from_message(&error.to_string())),
    }
}
