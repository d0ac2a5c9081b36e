//! What is wrong with the saves.

use super::files::{Content, FileCopies, FileCopy, SaveFile};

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
}

#[derive(Default)]
pub struct Damage {
    /// Each is set aside before it is written over.
    pub copies: Vec<(SaveFile, FileCopy)>,
    pub is_partly_lost: bool,
}

impl Damage {
    /// Notes which of a file's copies are intact, with none for one that has no text. A file that
    /// may hold more than could be read must not be written over, and is an error.
    pub fn note(&mut self, copies: &FileCopies, intact: [Option<bool>; 2]) -> Result<(), Notice> {
        let has_intact = intact.contains(&Some(true));
        let is_unread = [&copies.main, &copies.backup].map(|it| *it == Content::Unreadable);
        // Only the state's backup is sure to have all but the last change.
        let needs_main = copies.file != SaveFile::State;
        if !has_intact && is_unread.contains(&true) || needs_main && is_unread[0] {
            return Err(Notice::Unreadable);
        }
        let damaged = FileCopy::BOTH.into_iter().zip(intact).filter(|(_, it)| *it == Some(false));
        self.copies.extend(damaged.map(|(copy, _)| (copies.file, copy)));
        self.is_partly_lost |= !has_intact && intact.contains(&Some(false));
        Ok(())
    }

    pub fn notice(&self) -> Option<Notice> {
        let is_recovered = !self.copies.is_empty();
        self.is_partly_lost
            .then_some(Notice::PartlyLost)
            .or(is_recovered.then_some(Notice::Recovered))
    }
}
