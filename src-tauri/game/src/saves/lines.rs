//! A line of JSON with a checksum. The state is one such line, and the log has many.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::damage::{Damage, Notice};
use super::files::{FileCopies, SaveFile};

/// Of the saves and of the exports.
pub const VERSION: u32 = 3;

const OPENING: &str = "{\"check\":\"";
const CHECK_DIGITS: usize = 8;

#[derive(Deserialize)]
pub struct SavedLine<T> {
    pub data: T,
    /// Counts the writes to both files, so that the later of two is known without a clock.
    pub sequence: u64,
    version: u32,
}

/// The checksum covers all that follows it. The keys are in the order in which the store plugin
/// writes them back.
pub fn write(data: &impl Serialize, sequence: u64) -> String {
    let data = serde_json::to_string(data).expect("saved types have text keys");
    let rest = format!("\",\"data\":{data},\"sequence\":{sequence},\"version\":{VERSION}}}");
    format!("{OPENING}{}{rest}\n", checksum(&rest))
}

/// The sound lines of both copies, each once, in the order in which they were written.
pub fn read<T: DeserializeOwned>(
    copies: &FileCopies,
    damage: &mut Damage,
) -> Result<Vec<SavedLine<T>>, Notice> {
    let [main, backup] = copies.texts();
    let main_read = main.map(read_copy::<T>);
    let backup_read = backup.filter(|_| backup != main).map(read_copy);
    let both = [main_read.as_ref(), backup.and(backup_read.as_ref().or(main_read.as_ref()))];

    // A changed byte can raise the version in one copy, but not in both or under its checksum.
    let unread = || both.iter().flatten().map(|copy| copy.unread.iter().filter(|it| is_later(it)));
    let is_in_both = unread().map(|mut it| it.next().is_some()).min() == Some(true);
    if is_in_both || unread().flatten().any(|line| is_sound(line)) {
        return Err(Notice::NewerVersion);
    }
    let may_be_empty =
        copies.file == SaveFile::Log && both.iter().flatten().all(|it| it.read.is_empty());
    let is_intact =
        |copy: &CopyLines<T>| copy.unread.is_empty() && (may_be_empty || !copy.read.is_empty());
    damage.note(copies, both.map(|copy| copy.map(is_intact)))?;

    let mut lines = main_read.map(|copy| copy.read).unwrap_or_default();
    if let Some(backup) = backup_read {
        let known: HashSet<_> = lines.iter().map(|(text, _)| *text).collect();
        lines.extend(backup.read.into_iter().filter(|(text, _)| !known.contains(text)));
    }
    let mut lines: Vec<_> = lines.into_iter().map(|(_, line)| line).collect();
    lines.sort_by_key(|line| line.sequence);
    Ok(lines)
}

/// It needs no checksum, so it also serves for the formats that had none.
pub fn version_of(json: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    serde_json::from_str(json).ok().map(|Version { version }| version)
}

struct CopyLines<'a, T> {
    read: Vec<(&'a str, SavedLine<T>)>,
    unread: Vec<&'a str>,
}

fn read_copy<T: DeserializeOwned>(text: &str) -> CopyLines<'_, T> {
    let mut copy = CopyLines { read: Vec::new(), unread: Vec::new() };
    for line in text.lines().filter(|line| !line.is_empty()) {
        match is_sound(line).then(|| serde_json::from_str::<SavedLine<T>>(line)) {
            Some(Ok(read)) if read.version == VERSION => copy.read.push((line, read)),
            _ => copy.unread.push(line),
        }
    }
    copy
}

pub fn is_sound(line: &str) -> bool {
    let parts = line.strip_prefix(OPENING).and_then(|it| it.split_at_checked(CHECK_DIGITS));
    parts.is_some_and(|(check, rest)| check == checksum(rest))
}

fn is_later(line: &str) -> bool {
    version_of(line) > Some(VERSION)
}

fn checksum(text: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", marble_engine::checksum(text.as_bytes()))
}
