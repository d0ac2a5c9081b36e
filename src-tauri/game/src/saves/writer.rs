//! Decides the next read or write, one at a time, and follows how each went.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::entries::{everything, write_changes, write_state};
use super::files::{Content, FileCopies, SaveFile, Write, WriteOutcome};
use super::format::{RESULTS_VERSION, STATE_VERSION, SavedPerson, SavedResult};
use super::health::{Health, Notice};
use super::json_lines::{self, Envelope};
use super::loading::{load_profile, load_results};
use crate::profile::{PlayerData, Profile, Unfiled};
use crate::round::RoundResult;

const PROFILE_FILES: [SaveFile; 2] = [SaveFile::State, SaveFile::Progress];
const RESULT_FILES: [SaveFile; 2] = [SaveFile::History, SaveFile::Group];
const LINE_FILES: [SaveFile; 3] = [SaveFile::Progress, SaveFile::History, SaveFile::Group];

#[derive(Default)]
pub struct Saves {
    health: Health,
    /// Counts the writes, so that of two copies the newer is known without a clock.
    sequence: u64,
    is_profile_loaded: bool,
    /// The state may be older than the history, and must catch up with it.
    must_check_history: bool,
    is_state_stale: bool,
    /// The data as it was before a change that every file must get, or none.
    before_rewrite: Option<Box<PlayerData>>,
    /// That change is an erasure, which must leave nothing of the player behind.
    discards_set_aside: bool,
    /// What the shell has been asked, and has not yet answered.
    asked: Option<Step>,
    /// The steps that failed when they were last tried, and how.
    failures: BTreeMap<Step, Notice>,
    /// The steps that have failed since the last event, and wait for the next to be tried again.
    tried: BTreeSet<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Read,
    SetAside,
    Rewrite,
    State,
    Repair(SaveFile),
    Append(SaveFile),
}

impl Saves {
    pub fn awaits_reply(&self) -> bool {
        self.asked.is_some()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.health.notices.iter().chain(self.failures.values()).copied().min()
    }

    pub fn note_change(&mut self) {
        self.is_state_stale = true;
    }

    pub fn allow_retry(&mut self) {
        self.tried.clear();
        self.is_state_stale |= self.failures.contains_key(&Step::State);
    }

    /// Says whether every file may be rewritten. If so, the next write does it.
    pub fn begin_rewrite(&mut self, before: &PlayerData) -> bool {
        let is_protected = LINE_FILES.iter().any(|&file| self.health.is_protected(file));
        if is_protected || before.results.is_none() {
            return false;
        }
        self.before_rewrite = Some(Box::new(before.clone()));
        self.discards_set_aside = false;
        true
    }

    /// Has the rewrite that was just begun delete the damaged files too.
    pub fn discard_set_aside(&mut self) {
        self.discards_set_aside = true;
    }

    pub fn next_read(&mut self, data: &PlayerData, wants_results: bool) -> Vec<SaveFile> {
        let files = if !self.is_profile_loaded {
            PROFILE_FILES
        } else if data.results.is_none() && (wants_results || self.must_check_history) {
            RESULT_FILES
        } else {
            return Vec::new();
        };
        self.asked = Some(Step::Read);
        files.into()
    }

    pub fn load(&mut self, files: &[FileCopies], data: &mut PlayerData) {
        self.asked = None;
        let wanted = if self.is_profile_loaded { RESULT_FILES } else { PROFILE_FILES };
        let unread = wanted.map(|file| FileCopies {
            file,
            main: Content::Unreadable,
            backup: Content::Unreadable,
        });
        let copies = unread
            .each_ref()
            .map(|it| files.iter().find(|read| read.file == it.file).unwrap_or(it));
        for FileCopies { file, main, backup } in copies {
            // An unreadable backup beside a readable main copy loses nothing.
            if *main == Content::Unreadable
                || (main.text().is_none() && *backup == Content::Unreadable)
            {
                self.health.protect(*file, Notice::Unreadable);
            }
        }
        if self.is_profile_loaded {
            let results = load_results(copies, &data.profile.unfiled.results, &mut self.health);
            // A protected history was not read whole, so the saved figures know better.
            if !self.health.is_protected(SaveFile::History) {
                results.bring_up_to_date(&mut data.profile);
            }
            data.results = Some(results);
        } else {
            let loaded = load_profile(copies, &mut data.profile, &mut self.health);
            self.is_profile_loaded = true;
            self.sequence = loaded.sequence;
            self.must_check_history = !loaded.is_whole;
            self.is_state_stale = !loaded.is_whole;
        }
    }

    pub fn next_write(&mut self, data: &PlayerData) -> Option<Write> {
        let step = self.next_step(&data.profile)?;
        self.asked = Some(step);
        let Profile { unfiled, .. } = &data.profile;
        Some(match step {
            Step::Read => return None,
            Step::SetAside => {
                let &(file, copy) = self.health.to_set_aside.first()?;
                Write::SetAside { file, copy }
            }
            Step::Rewrite => {
                let mut files = LINE_FILES.map(|file| (file, self.whole_file(file, data))).to_vec();
                files.push((SaveFile::State, self.state_file(&data.profile, &Unfiled::default())));
                Write::Replace { files, discards_set_aside: self.discards_set_aside }
            }
            Step::State => Write::State { text: self.state_file(&data.profile, unfiled) },
            Step::Repair(file) => {
                let files = vec![(file, self.whole_file(file, data))];
                Write::Replace { files, discards_set_aside: false }
            }
            Step::Append(file @ SaveFile::History) => {
                Write::Append { file, text: history_lines(&unfiled.results) }
            }
            Step::Append(file) => {
                Write::Append { file, text: self.progress_lines(&data.profile, unfiled) }
            }
        })
    }

    /// The state goes before the lines: if the history had a result whose round was not yet saved
    /// as frozen, a kill would let the round be finished again.
    fn next_step(&mut self, profile: &Profile) -> Option<Step> {
        let health = &mut self.health;
        let protected: Vec<_> = [SaveFile::State]
            .into_iter()
            .chain(LINE_FILES)
            .filter(|&file| health.is_protected(file))
            .collect();
        health.to_set_aside.retain(|(file, _)| !protected.contains(file));
        health.to_repair.retain(|file| !protected.contains(file));
        let cannot_go_on =
            [Step::SetAside, Step::State].iter().any(|step| self.tried.contains(step));
        if cannot_go_on || protected.contains(&SaveFile::State) {
            return None;
        }
        let Unfiled { results, places, progress, has_kept_changed } = &profile.unfiled;
        let has_changes =
            !places.is_empty() || *progress != Default::default() || *has_kept_changed;
        let has_results = !results.is_empty() && !protected.contains(&SaveFile::History);
        let steps = [
            (!health.to_set_aside.is_empty()).then_some(Step::SetAside),
            self.before_rewrite.is_some().then_some(Step::Rewrite),
            self.is_state_stale.then_some(Step::State),
            health.to_repair.first().copied().map(Step::Repair),
            has_results.then_some(Step::Append(SaveFile::History)),
            has_changes.then_some(Step::Append(SaveFile::Progress)),
        ];
        steps.into_iter().flatten().find(|step| !self.tried.contains(step))
    }

    /// Says whether a change that had to be saved whole could not be, and so was taken back.
    pub fn follow_write(&mut self, outcome: WriteOutcome, data: &mut PlayerData) -> bool {
        let Some(step) = self.asked.take() else { return false };
        let (is_done, trouble) = match outcome {
            WriteOutcome::Done => (true, None),
            WriteOutcome::DoneWithoutBackup => (true, Some(Notice::NoBackup)),
            WriteOutcome::StorageFull => (false, Some(Notice::DiskFull)),
            WriteOutcome::Failed => (false, Some(Notice::CannotSave)),
        };
        self.failures.remove(&step);
        match step {
            // Neither is tried again. The next launch finds what is still to repair.
            Step::Rewrite => {}
            Step::Repair(file) => drop(self.health.to_repair.remove(&file)),
            _ => self.failures.extend(trouble.map(|notice| (step, notice))),
        }
        if !is_done {
            self.tried.insert(step);
            return self.before_rewrite.take().map(|before| *data = *before).is_some();
        }
        let profile = &mut data.profile;
        match step {
            Step::Read | Step::Repair(_) => {}
            Step::SetAside => drop(self.health.to_set_aside.pop_first()),
            Step::Rewrite => {
                (self.before_rewrite, profile.unfiled) = Default::default();
                self.health.to_repair.clear();
                if self.discards_set_aside {
                    self.health.notices.clear();
                }
                self.failures.retain(|&step, _| step == Step::State);
                self.is_state_stale = false;
            }
            Step::State => {
                self.is_state_stale = false;
                if trouble.is_some() {
                    // With no backup of the state, the progress file keeps a second copy of the round.
                    profile.unfiled.places.insert(profile.current);
                }
            }
            Step::Append(SaveFile::History) => {
                profile.unfiled.results.clear();
                // Or a reset or a repair would find the result in the state, and file it again.
                self.is_state_stale = true;
            }
            Step::Append(_) => {
                let results = std::mem::take(&mut profile.unfiled.results);
                profile.unfiled = Unfiled { results, ..Unfiled::default() };
            }
        }
        false
    }

    fn next_sequence(&mut self) -> u64 {
        self.sequence = self.sequence.saturating_add(1);
        self.sequence
    }

    fn state_file(&mut self, profile: &Profile, unfiled: &Unfiled) -> String {
        Value::Object(write_state(profile, unfiled, self.next_sequence())).to_string()
    }

    fn whole_file(
        &mut self,
        file: SaveFile,
        PlayerData { profile, results }: &PlayerData,
    ) -> String {
        match (file, results) {
            (SaveFile::History, Some(results)) => history_lines(&results.history),
            (SaveFile::Group, Some(results)) => {
                json_lines::write(results.group.iter().map(SavedPerson::from).map(result_line))
            }
            _ => self.progress_lines(profile, &everything(profile)),
        }
    }

    fn progress_lines(&mut self, profile: &Profile, changes: &Unfiled) -> String {
        json_lines::write(write_changes(profile, changes).into_iter().map(|entry| Envelope {
            version: STATE_VERSION,
            sequence: Some(self.next_sequence()),
            data: BTreeMap::from([entry]),
        }))
    }
}

fn history_lines(results: &[RoundResult]) -> String {
    json_lines::write(results.iter().map(SavedResult::from).map(result_line))
}

fn result_line<T>(data: T) -> Envelope<T> {
    Envelope { version: RESULTS_VERSION, sequence: None, data }
}
