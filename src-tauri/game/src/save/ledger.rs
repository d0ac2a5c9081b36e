//! A file of JSON lines, each with an id, that is read only when it is needed.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Notice, SaveFile, SavedPerson, SavedResult, Twin, VERSION, Vault};
use crate::id::Id;
use crate::result::RoundResult;
use crate::transfer::Person;

pub trait Entry: Clone + TryFrom<Self::Saved> {
    const FILE: SaveFile;
    type Saved: Serialize + DeserializeOwned + for<'a> From<&'a Self>;

    fn id(&self) -> Id;
}

impl Entry for RoundResult {
    const FILE: SaveFile = SaveFile::History;
    type Saved = SavedResult;

    fn id(&self) -> Id {
        self.id
    }
}

impl Entry for Person {
    const FILE: SaveFile = SaveFile::Group;
    type Saved = SavedPerson;

    fn id(&self) -> Id {
        self.id
    }
}

/// Each line names its own version, so that none depends on another.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub struct Ledger<T> {
    entries: Option<Vec<T>>,
    needs_rewriting: bool,
}

impl<T: Entry> Ledger<T> {
    pub fn unread() -> Self {
        Self { entries: None, needs_rewriting: false }
    }

    /// The entries, oldest first, or none before [`Self::load`].
    pub fn entries(&self) -> &[T] {
        self.entries.as_deref().unwrap_or_default()
    }

    /// Reads the file unless it is read already, adds `unfiled`, and says whether it did. Each
    /// twin makes up for what the other has lost.
    pub fn load(&mut self, vault: &mut Vault, unfiled: &[T]) -> bool {
        if self.entries.is_some() {
            return false;
        }
        let [main, backup] = [Twin::Main, Twin::Backup].map(|twin| vault.read(T::FILE, twin));
        let twins_agree = main == backup;
        let main = Reading::<T>::of(main.as_deref(), vault);
        let entries = if twins_agree && main.damaged == 0 {
            main.entries
        } else {
            self.needs_rewriting = true;
            main.mend(Reading::of(backup.as_deref(), vault), vault)
        };
        self.entries = Some(once_each(entries.into_iter().chain(unfiled.iter().cloned())));
        true
    }

    /// Changes a loaded ledger; the next [`Self::save`] rewrites its file.
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<T>)) {
        if let Some(entries) = &mut self.entries {
            change(entries);
            self.needs_rewriting = true;
        }
    }

    /// Keeps a loaded ledger up to date with an entry that is still unfiled.
    pub fn note(&mut self, entry: &T) {
        if let Some(entries) = &mut self.entries {
            entries.push(entry.clone());
        }
    }

    /// Brings the file up to date, and says whether `unfiled` is now in it.
    pub fn save(&mut self, vault: &mut Vault, unfiled: &[T]) -> bool {
        if self.needs_rewriting {
            let entries = self.entries();
            let written =
                vault.write(T::FILE, |storage| storage.replace(T::FILE, &lines(entries)?));
            self.needs_rewriting = !written;
            return written;
        }
        unfiled.is_empty()
            || vault.write(T::FILE, |storage| storage.append(T::FILE, &lines(unfiled)?))
    }
}

fn lines<T: Entry>(entries: &[T]) -> serde_json::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for entry in entries {
        let line = Versioned { version: VERSION, data: T::Saved::from(entry) };
        serde_json::to_writer(&mut bytes, &line)?;
        bytes.push(b'\n');
    }
    Ok(bytes)
}

/// A kill can have a line appended twice: the first one stands.
pub fn once_each<T: Entry>(entries: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    entries.into_iter().filter(|entry| seen.insert(entry.id())).collect()
}

/// What could be made of one twin.
struct Reading<T> {
    entries: Vec<T>,
    damaged: usize,
    exists: bool,
}

impl<T: Entry> Reading<T> {
    fn of(bytes: Option<&[u8]>, vault: &mut Vault) -> Self {
        let mut reading = Self { entries: Vec::new(), damaged: 0, exists: bytes.is_some() };
        let lines = bytes.unwrap_or_default().split(|&byte| byte == b'\n');
        for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
            if let Some(entry) = Self::entry(line) {
                reading.entries.push(entry);
            } else if is_newer(line) {
                vault.seal(T::FILE, Notice::NewerVersion);
            } else {
                reading.damaged += 1;
            }
        }
        reading
    }

    fn entry(line: &[u8]) -> Option<T> {
        let Versioned::<T::Saved> { version, data } = serde_json::from_slice(line).ok()?;
        T::try_from(data).ok().filter(|_| version == VERSION)
    }

    /// Joins the main twin's reading with the backup's. The backup may simply lag behind, but a
    /// main twin that lacks something has been cut short.
    fn mend(self, backup: Self, vault: &mut Vault) -> Vec<T> {
        let ids: HashSet<_> = self.entries.iter().map(T::id).collect();
        let is_short = backup.entries.iter().any(|entry| !ids.contains(&entry.id()));
        if self.damaged > 0 || (is_short && self.exists) {
            vault.report_damage(T::FILE, Twin::Main);
        }
        if backup.damaged > 0 {
            vault.report_damage(T::FILE, Twin::Backup);
        }
        if self.damaged > 0 && (backup.damaged > 0 || backup.entries.is_empty()) {
            vault.tell(Notice::PartlyLost);
        }
        // The fuller twin goes first, since it keeps more of the order.
        let mut twins = [self.entries, backup.entries];
        twins.sort_by_key(|entries| std::cmp::Reverse(entries.len()));
        twins.into_iter().flatten().collect()
    }
}

fn is_newer(line: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    serde_json::from_slice::<Version>(line).is_ok_and(|line| line.version > VERSION)
}
