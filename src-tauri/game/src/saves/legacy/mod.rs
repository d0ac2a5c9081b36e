//! Reading what releases wrote in formats 1 and 2: saves, backups and shared results.

mod copies;
mod entries;
mod rounds;

use serde::Deserialize;

use self::copies::is_old;
use self::entries::{Entries, Migration};
use self::rounds::{OldPerson, OldResult};
use super::damage::{Damage, Notice};
use super::files::{Content, FileCopies, SaveFile};
use super::lines::{is_sound, version_of};
use crate::id::Id;
use crate::profile::{PlayerData, SharedResults};

/// Those that today's format does not have.
pub const FILES: [SaveFile; 3] = [SaveFile::Progress, SaveFile::History, SaveFile::Group];

pub fn has_files(files: &[FileCopies]) -> bool {
    files.iter().any(|it| FILES.contains(&it.file) && it.texts() != [None, None])
}

/// The state file has kept its name. Beside a copy in an old format, only a sound one is today's.
pub fn without_old_copies(state: &FileCopies) -> FileCopies {
    let has_old = state.texts().into_iter().flatten().any(|text| is_old(version_of(text)));
    let [main, backup] = [&state.main, &state.backup].map(|content| match content {
        Content::Text(text) if has_old && !is_sound(text.trim_end()) => Content::Absent,
        other => other.clone(),
    });
    FileCopies { file: state.file, main, backup }
}

/// Fills `data`, and says whether there was anything to read.
pub fn read_saves(
    files: &[FileCopies],
    data: &mut PlayerData,
    damage: &mut Damage,
) -> Result<bool, Notice> {
    let find = |file| files.iter().find(|it| it.file == file).ok_or(Notice::Unreadable);
    let mut migration = Migration::new(data);
    for result in copies::read_history(find(SaveFile::History)?, damage)? {
        migration.add_result(result);
    }
    let mut progress = copies::read_progress(find(SaveFile::Progress)?, damage)?;
    let (state, lags_from) = copies::read_state(find(SaveFile::State)?, damage)?;
    let later = progress.extract_if(.., |line| lags_from.is_some_and(|it| line.0 >= it));
    let later: Vec<_> = later.flat_map(|(_, entries)| entries).collect();
    let earlier = progress.into_iter().flat_map(|(_, entries)| entries);
    earlier.chain(state).chain(later).for_each(|entry| migration.apply(entry));
    migration.finish();
    for person in copies::read_group(find(SaveFile::Group)?, damage)? {
        data.add_results(person);
    }
    Ok(files.iter().any(|it| it.texts() != [None, None]))
}

/// Its results are still to be replayed, as are those of the next function.
pub fn read_shared_results(json: &str) -> Option<SharedResults> {
    serde_json::from_str::<OldPerson>(json).ok()?.convert()
}

pub fn read_backup(json: &str) -> Option<PlayerData> {
    #[derive(Deserialize)]
    struct Backup<'a> {
        #[serde(borrow)]
        state: Entries<'a>,
        history: Vec<OldResult>,
        group: Vec<OldPerson>,
    }
    let Backup { state, history, group } = serde_json::from_str(json).ok()?;
    // In format 1 a player had an id only once they had a name.
    let mut data = PlayerData::new(history.first().map_or_else(Id::default, |first| first.id));
    data.history.reserve_exact(history.len());
    let mut migration = Migration::new(&mut data);
    for result in history {
        migration.add_result(result.convert()?);
    }
    for (key, value) in state.0 {
        migration.apply(entries::read(&key, value)?);
    }
    migration.finish();
    for person in group {
        data.add_results(person.convert()?);
    }
    Some(data)
}
