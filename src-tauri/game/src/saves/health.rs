//! What is wrong with the saves. A file that is unreadable or from a later release is never
//! written over, a damaged one is set aside first, and the player hears of each.

use std::collections::BTreeSet;

use super::files::{FileCopy, SaveFile};

/// What the player must know about their saves, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    NewerVersion,
    Unreadable,
    DiskFull,
    CannotSave,
    /// Something was damaged in both copies.
    PartlyLost,
    NoBackup,
    Recovered,
    /// The main copy was older than the backup.
    TookNewerCopy,
}

#[derive(Default)]
pub struct Health {
    pub notices: BTreeSet<Notice>,
    pub to_set_aside: BTreeSet<(SaveFile, FileCopy)>,
    /// The files to write afresh from what was read of them.
    pub to_repair: BTreeSet<SaveFile>,
    protected: BTreeSet<SaveFile>,
}

impl Health {
    /// Forbids writing to `file` until the next launch.
    pub fn protect(&mut self, file: SaveFile, why: Notice) {
        self.protected.insert(file);
        self.notices.insert(why);
    }

    /// No file makes sense without the profile, so protecting that protects them all.
    pub fn is_protected(&self, file: SaveFile) -> bool {
        [file, SaveFile::State, SaveFile::Progress].iter().any(|it| self.protected.contains(it))
    }

    pub fn report_damage(&mut self, file: SaveFile, copy: FileCopy) {
        self.to_set_aside.insert((file, copy));
        self.notices.insert(Notice::Recovered);
    }
}
