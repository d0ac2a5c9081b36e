//! The guard between the game and its storage: a file that is damaged, unreadable or from a newer
//! version is never written over, and the player hears of it.

use std::collections::BTreeSet;
use std::io;

use super::{SaveFile, Storage, Twin};

/// What the player must know about their saves, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    NewerVersion,
    Unreadable,
    DiskFull,
    CannotSave,
    /// Something was damaged in both twins.
    PartlyLost,
    Recovered,
}

pub struct Vault {
    storage: Box<dyn Storage>,
    damaged: BTreeSet<(SaveFile, Twin)>,
    sealed: BTreeSet<SaveFile>,
    notices: BTreeSet<Notice>,
    failure: Option<Notice>,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            damaged: BTreeSet::new(),
            sealed: BTreeSet::new(),
            notices: BTreeSet::new(),
            failure: None,
        }
    }

    pub fn read(&mut self, file: SaveFile, twin: Twin) -> Option<Vec<u8>> {
        self.storage.read(file, twin).unwrap_or_else(|_| {
            self.seal(file, Notice::Unreadable);
            None
        })
    }

    /// Forbids writing to `file` until the next launch. The other files only make sense with the
    /// state, so sealing that seals them all.
    pub fn seal(&mut self, file: SaveFile, why: Notice) {
        self.sealed.insert(file);
        self.notices.insert(why);
    }

    pub fn is_sealed(&self, file: SaveFile) -> bool {
        self.sealed.contains(&file) || self.sealed.contains(&SaveFile::State)
    }

    /// Has a twin set aside before its file is next written.
    pub fn report_damage(&mut self, file: SaveFile, twin: Twin) {
        self.damaged.insert((file, twin));
        self.tell(Notice::Recovered);
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.insert(notice);
    }

    /// Runs `write` unless `file` is sealed, and says whether it was written.
    pub fn write(
        &mut self,
        file: SaveFile,
        write: impl FnOnce(&mut dyn Storage) -> io::Result<()>,
    ) -> bool {
        if self.is_sealed(file) {
            return false;
        }
        let outcome = self.set_aside_damaged(file).and_then(|()| write(self.storage.as_mut()));
        if let Err(error) = &outcome {
            self.failure = Some(match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Notice::DiskFull,
                _ => Notice::CannotSave,
            });
        }
        outcome.is_ok()
    }

    /// Forgets the last failure, before everything is tried again.
    pub fn begin_saving(&mut self) {
        self.failure = None;
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notices.iter().copied().chain(self.failure).min()
    }

    fn set_aside_damaged(&mut self, file: SaveFile) -> io::Result<()> {
        for twin in [Twin::Main, Twin::Backup] {
            if self.damaged.contains(&(file, twin)) {
                self.storage.set_aside(file, twin)?;
                self.damaged.remove(&(file, twin));
            }
        }
        Ok(())
    }
}
