//! Turning the files into the player's data.

use super::damage::{Damage, Notice};
use super::files::{FileCopies, SaveFile};
use super::legacy;
use super::lines::{self, SavedLine};
use super::log::Entry;
use crate::id::Id;
use crate::profile::{PlayerData, Profile};

/// The log is rewritten once it has so many outdated entries, and they are a fifth of it.
const SPARE_ENTRIES: usize = 300;

pub struct Loaded {
    pub data: PlayerData,
    /// The highest that any write has had.
    pub sequence: u64,
    pub damage: Damage,
    /// The log's copies differ, or it has grown too long.
    pub needs_repair: bool,
    /// It came from the files of an earlier release, and is not yet in the log.
    pub is_migrated: bool,
}

/// The newest sound copy of the state, which is enough to draw the board.
pub fn load_state(files: &[FileCopies]) -> Option<Profile> {
    let state = files.iter().find(|it| it.file == SaveFile::State)?;
    Some(lines::read(state, &mut Damage::default()).ok()?.pop()?.data)
}

/// `player` is the id to use if the saves have none. With an error, nothing may be written.
pub fn load(files: &[FileCopies], player: Id) -> Result<Loaded, Notice> {
    let find = |file| files.iter().find(|it| it.file == file).ok_or(Notice::Unreadable);
    let (state, log) = (find(SaveFile::State)?, find(SaveFile::Log)?);
    let (mut damage, mut state_damage) = (Damage::default(), Damage::default());
    let log_lines: Vec<SavedLine<Box<[Entry]>>> = lines::read(log, &mut damage)?;
    let newest: Option<SavedLine<Profile>> =
        lines::read(&legacy::without_old_copies(state), &mut state_damage)?.pop();

    let mut data = PlayerData::new(player);
    if log_lines.is_empty() && (newest.is_none() || legacy::has_files(files)) {
        let is_migrated = legacy::read_saves(files, &mut data, &mut damage)?;
        data.recount();
        let sequence = newest.map_or(0, |state| state.sequence);
        return Ok(Loaded { data, sequence, damage, needs_repair: false, is_migrated });
    }
    damage.copies.extend(state_damage.copies);
    damage.is_partly_lost |= state_damage.is_partly_lost;

    let entries: usize = log_lines.iter().map(|line| line.data.len()).sum();
    let sequence = replay(log_lines, newest, &mut data);
    let rounds = |data: &PlayerData| -> u64 {
        data.profile.figures.values().map(|figures| u64::from(figures.rounds)).sum()
    };
    let rounds_in_state = rounds(&data);
    data.recount();
    damage.is_partly_lost |= rounds(&data) < rounds_in_state;

    let shared: usize = data.friends.values().map(|friend| 2 + friend.results.len()).sum();
    let needed = data.history.len() + data.profile.slots().count() + shared;
    let is_worn = entries > needed + SPARE_ENTRIES.max(needed / 4);
    let [main, backup] = log.texts();
    let is_hurt = main != backup || damage.copies.iter().any(|it| it.0 == SaveFile::Log);
    let needs_repair = is_worn || is_hurt;
    Ok(Loaded { data, sequence, damage, needs_repair, is_migrated: false })
}

/// Applies the log and the state in the order in which they were written. Returns the last
/// sequence number.
fn replay(
    mut log: Vec<SavedLine<Box<[Entry]>>>,
    state: Option<SavedLine<Profile>>,
    data: &mut PlayerData,
) -> u64 {
    let state_sequence = state.as_ref().map_or(0, |state| state.sequence);
    let last = log.last().map_or(0, |line| line.sequence).max(state_sequence);
    let later = log.split_off(log.partition_point(|line| line.sequence < state_sequence));
    data.history.reserve(log.len());
    log.into_iter().flat_map(|line| line.data).for_each(|entry| entry.apply(data));
    if let Some(state) = state {
        data.profile.take_state(state.data);
    }
    later.into_iter().flat_map(|line| line.data).for_each(|entry| entry.apply(data));
    last
}
