//! Decides the next read or write, one at a time, and follows how each went.

use std::collections::{BTreeMap, VecDeque};

use serde_json::json;

use super::damage::Notice;
use super::files::{FileCopies, FileCopy, SaveFile, Write, WriteOutcome};
use super::legacy;
use super::lines;
use super::loading::{Loaded, load, load_state};
use super::log::Entry;
use crate::profile::PlayerData;

#[derive(Default)]
pub struct Saves {
    stage: Stage,
    /// What the reading found wrong.
    found: Option<Notice>,
    /// How the last write to each file went wrong.
    troubles: BTreeMap<SaveFile, Notice>,
    sequence: u64,
    /// What must be done, in this order, before the usual writes.
    steps: VecDeque<Step>,
    is_state_stale: bool,
    /// The data as it was before a change that is taken back unless it can be saved.
    before_change: Option<Box<PlayerData>>,
    /// What the shell has been asked, and has not yet answered.
    asked: Option<Step>,
    /// A write has failed, and waits for the next event to be tried again.
    is_blocked: bool,
}

/// Nothing is written until everything has been read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Launching,
    /// The first view needs no more. The rest is read before the next event is handled.
    StateRead,
    NoState,
    /// Play goes on, and each event tries again.
    Unreadable,
    Read,
    LaterRelease,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Read,
    SetAside(SaveFile, FileCopy),
    DeleteSetAside,
    Rewrite,
    Append,
    State,
    /// A rewrite that can wait for the next launch if it fails, as can the next one.
    Repair,
    DeleteOldFiles,
}

impl Saves {
    pub fn awaits_reply(&self) -> bool {
        self.asked.is_some()
    }

    pub fn has_only_the_state(&self) -> bool {
        self.stage == Stage::StateRead
    }

    pub fn has_more_to_read(&self) -> bool {
        matches!(self.stage, Stage::StateRead | Stage::Unreadable)
    }

    pub fn notice(&self) -> Option<Notice> {
        self.found.iter().chain(self.troubles.values()).copied().min()
    }

    pub fn note_change(&mut self) {
        self.is_state_stale = true;
    }

    pub fn allow_retry(&mut self) {
        self.is_blocked = false;
        self.is_state_stale |= self.troubles.contains_key(&SaveFile::State);
    }

    /// Says whether the log may be rewritten. If so, the next write does it.
    pub fn begin_change(&mut self, before: &PlayerData) -> bool {
        let is_possible = self.stage == Stage::Read && self.steps.is_empty();
        if is_possible {
            self.before_change = Some(Box::new(before.clone()));
            self.steps.push_back(Step::Rewrite);
        }
        is_possible
    }

    /// The change that was just begun must leave nothing of the player behind.
    pub fn erase_set_aside(&mut self) {
        self.steps.push_front(Step::DeleteSetAside);
    }

    pub fn next_read(&mut self, has_event_waiting: bool) -> Option<Vec<SaveFile>> {
        let files = match self.stage {
            Stage::Launching => vec![SaveFile::State],
            stage if stage == Stage::NoState || has_event_waiting => {
                [SaveFile::State, SaveFile::Log].into_iter().chain(legacy::FILES).collect()
            }
            _ => return None,
        };
        self.asked = Some(Step::Read);
        Some(files)
    }

    pub fn load(&mut self, files: &[FileCopies], data: &mut PlayerData) {
        self.asked = None;
        if self.stage == Stage::Launching {
            let state = load_state(files);
            self.stage = if state.is_some() { Stage::StateRead } else { Stage::NoState };
            state.into_iter().for_each(|state| data.profile = state);
            return;
        }
        match load(files, data.profile.player) {
            Ok(loaded) => self.take(loaded, legacy::has_files(files), data),
            Err(notice) => {
                let is_later = notice == Notice::NewerVersion;
                self.stage = if is_later { Stage::LaterRelease } else { Stage::Unreadable };
                self.found = Some(notice);
            }
        }
    }

    fn take(&mut self, loaded: Loaded, has_old_files: bool, data: &mut PlayerData) {
        let was_unreadable = std::mem::replace(&mut self.stage, Stage::Read) == Stage::Unreadable;
        let meanwhile = std::mem::replace(data, loaded.data);
        data.profile.unsaved.clear();
        if was_unreadable {
            data.catch_up(meanwhile);
        }
        (self.found, self.sequence) = (loaded.damage.notice(), loaded.sequence);
        self.is_state_stale = true;
        self.steps.extend(loaded.damage.copies.iter().map(|it| Step::SetAside(it.0, it.1)));
        if loaded.is_migrated || was_unreadable {
            self.steps.push_back(Step::Rewrite);
        } else if loaded.needs_repair {
            self.steps.push_back(Step::Repair);
        }
        if has_old_files {
            self.steps.extend([Step::State, Step::DeleteOldFiles]);
        }
    }

    /// The log goes before the state, which no longer has a round once the player has left it.
    pub fn next_write(&mut self, data: &PlayerData) -> Option<Write> {
        if self.stage != Stage::Read || self.is_blocked {
            return None;
        }
        let unsaved = &data.profile.unsaved;
        let step = (self.steps.front().copied())
            .or((!unsaved.is_empty()).then_some(Step::Append))
            .or(self.is_state_stale.then_some(Step::State))?;
        self.asked = Some(step);
        let mut next_sequence = || {
            self.sequence = self.sequence.saturating_add(1);
            self.sequence
        };
        Some(match step {
            Step::Read => return None,
            Step::SetAside(file, copy) => Write::SetAside { file, copy },
            Step::DeleteOldFiles | Step::DeleteSetAside => Write::Delete {
                files: legacy::FILES.into(),
                all_set_aside: step == Step::DeleteSetAside,
            },
            Step::Rewrite | Step::Repair => {
                let line = |entry| lines::write(&vec![entry], next_sequence());
                Write::Rewrite { text: Entry::all_of(data).map(line).collect() }
            }
            Step::Append => {
                let entries: Vec<_> = unsaved.iter().map(|&it| Entry::of(it, data)).collect();
                Write::Append { text: lines::write(&entries, next_sequence()) }
            }
            // As a JSON value, whose keys are in the order that the store plugin keeps.
            Step::State => {
                Write::State { text: lines::write(&json!(data.profile.state()), next_sequence()) }
            }
        })
    }

    /// Says whether a change could not be saved, and so was taken back.
    pub fn follow_write(&mut self, outcome: WriteOutcome, data: &mut PlayerData) -> bool {
        let Some(step) = self.asked.take() else { return false };
        let file = if step == Step::State { SaveFile::State } else { SaveFile::Log };
        let failure = match outcome {
            WriteOutcome::Done | WriteOutcome::DoneWithoutBackup => {
                self.finish(step, file, outcome == WriteOutcome::Done, data);
                return false;
            }
            WriteOutcome::StorageFull => Notice::DiskFull,
            WriteOutcome::Failed => Notice::CannotSave,
        };
        if let Some(before) = self.before_change.take() {
            *data = *before;
            self.steps.clear();
            return true;
        }
        if matches!(step, Step::Repair | Step::DeleteOldFiles) {
            self.steps.pop_front();
        } else if matches!(step, Step::SetAside(SaveFile::Log, _)) {
            // There may be no room for a third copy, and appending destroys nothing.
            self.steps.retain(|&other| other != step && other != Step::Repair);
        } else {
            self.troubles.insert(file, failure);
            self.is_blocked = true;
        }
        false
    }

    fn finish(&mut self, step: Step, file: SaveFile, has_backup: bool, data: &mut PlayerData) {
        self.steps.pop_front();
        let lacked_backup = self.troubles.remove(&file) == Some(Notice::NoBackup);
        self.troubles.extend((!has_backup).then_some((file, Notice::NoBackup)));
        match step {
            Step::State => self.is_state_stale = false,
            Step::Append => {
                data.profile.unsaved.clear();
                self.steps.extend((lacked_backup && has_backup).then_some(Step::Repair));
            }
            Step::Rewrite | Step::Repair => {
                data.profile.unsaved.clear();
                self.before_change = None;
            }
            Step::DeleteSetAside => self.found = None,
            Step::Read | Step::SetAside(..) | Step::DeleteOldFiles => {}
        }
    }
}
