//! Keeping the profile, the history and their files in step.

use std::collections::HashMap;

use super::{Game, Message};
use crate::category::Category;
use crate::id::Id;
use crate::save::{SaveFile, write_entries};

impl Game {
    /// Writes what has changed. What fails stays pending, and the next call tries it again.
    pub(super) fn save(&mut self) {
        if !self.is_unsaved {
            return;
        }
        self.vault.begin_saving();
        // The state goes first, with its unfiled results: if the history had a result whose round
        // was not yet saved as frozen, a kill would let the round be finished again.
        if self.save_state()
            && self.history.save(&mut self.vault, &self.profile.unfiled)
            && !std::mem::take(&mut self.profile.unfiled).is_empty()
        {
            self.save_state();
        }
        self.group.save(&mut self.vault, &[]);
        self.is_unsaved = self.vault.has_failed();
    }

    fn save_state(&mut self) -> bool {
        let entries = write_entries(&self.profile);
        self.vault.write(SaveFile::State, |storage| storage.write_state(entries))
    }

    /// Reads the player's results and the group's, which play itself never needs.
    pub(super) fn load_results(&mut self) {
        self.load_history();
        self.group.load(&mut self.vault, &[]);
    }

    pub(super) fn load_history(&mut self) {
        let is_new = self.history.load(&mut self.vault, &self.profile.unfiled);
        // A sealed history was not read whole, so the saved figures know better.
        if is_new && !self.vault.is_sealed(SaveFile::History) {
            self.follow_history();
        }
    }

    /// Rebuilds the figures from the history, and sees that no round in it can be recorded again.
    pub(super) fn follow_history(&mut self) {
        self.profile.figures.clear();
        let mut recorded = HashMap::new();
        for result in self.history.entries() {
            self.profile.figures.entry(result.category).or_default().add(result);
            recorded.insert(result.id, result);
        }
        for table in self.profile.tables.values_mut() {
            table.replaced.take_if(|round| {
                recorded.get(&round.id).is_some_and(|result| result.line == round.line)
            });
            for round in table.rounds_mut().filter(|round| !round.is_recorded()) {
                match recorded.get(&round.id) {
                    Some(result) if result.line == round.line => round.recorded = Some(Vec::new()),
                    // It went another way elsewhere, which makes this one a round of its own.
                    Some(_) => round.id = Id::draw(&mut self.random),
                    None => {}
                }
            }
        }
    }

    pub(super) fn reset_statistics(&mut self, category: Category) {
        self.load_history();
        if self.vault.is_sealed(SaveFile::History) {
            self.message = Some(Message::Sealed);
            return;
        }
        self.history.edit(|results| results.retain(|result| result.category != category));
        self.profile.unfiled.retain(|result| result.category != category);
        self.profile.figures.remove(&category);
        self.message = Some(Message::Reset);
    }
}
