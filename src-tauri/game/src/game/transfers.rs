//! Exports and imports.

use std::collections::HashSet;

use marble_engine::Line;

use super::{Game, Message};
use crate::id::Id;
use crate::result::RoundResult;
use crate::save::SaveFile;
use crate::transfer::{Backup, ImportError, Name, Parcel, Person, write_csv};
use crate::wording::say;
use crate::{Delivery, Document, Export, Moment, Rejection, View};

impl Game {
    pub fn export(&mut self, export: Export, now: Moment) -> Result<Document, Rejection> {
        self.advance_to(now);
        if !matches!(export, Export::Code | Export::PuzzleCode | Export::Jumps) {
            self.load_results();
        }
        let shared = |write: fn(&Line) -> String| {
            let study = self.study.as_ref().ok_or(Rejection::OutOfTurn("no round is in view"))?;
            Ok(("file-round", "txt", write(&study.line)))
        };
        let (history, identity) = (self.history.entries(), self.profile.identity.clone());
        let (title, extension, text) = match export {
            Export::Results => {
                let (id, name) = identity.ok_or(Rejection::OutOfTurn("no name is chosen yet"))?;
                let results = history.iter().filter(|result| !result.hinted).cloned().collect();
                let person = Person { id, name, exported: now.timestamp(), results };
                ("file-results", "json", Parcel::write_results(&person))
            }
            Export::Code => shared(Line::code)?,
            Export::PuzzleCode => shared(|line| line.puzzle().code())?,
            Export::Jumps => shared(Line::notation)?,
            Export::Backup => {
                let text = Parcel::write_backup(&self.profile, history, self.group.entries());
                ("file-backup", "json", text)
            }
            Export::Csv => {
                let name = identity.map(|(_, name)| name);
                ("file-history", "csv", write_csv(history, name.as_ref(), self.language()))
            }
        };
        let (title, date) = (say!(self.language(), title), self.today());
        Ok(Document { file_name: format!("{title}-{date}.{extension}"), text })
    }

    /// Tells the player what became of a file or of the clipboard.
    pub fn report(&mut self, delivery: Delivery, now: Moment) -> View {
        self.advance_to(now);
        self.message = match delivery {
            Delivery::Saved => Some(Message::Saved),
            Delivery::Copied => Some(Message::Copied),
            Delivery::Cancelled => None,
            Delivery::TooLarge => Some(Message::Refused(ImportError::TooLarge)),
            Delivery::Failed(cause) => Some(Message::Failed(cause)),
        };
        self.publish()
    }

    /// Imports a file, all or nothing.
    pub fn import(&mut self, bytes: &[u8], now: Moment) -> View {
        self.advance_to(now);
        self.import_bytes(bytes);
        self.publish()
    }

    pub(super) fn import_bytes(&mut self, bytes: &[u8]) {
        self.message = Some(match Parcel::read(bytes) {
            Ok(parcel) => self.take_in(parcel),
            Err(error) => Message::Refused(error),
        });
    }

    pub(super) fn rename(&mut self, typed: &str) {
        let Some(name) = Name::new(typed) else {
            self.message = Some(Message::BadName);
            return;
        };
        let known = self.profile.identity.take().map(|(id, _)| id);
        self.profile.identity = Some((known.unwrap_or_else(|| Id::draw(&mut self.random)), name));
        self.message = None;
    }

    pub(super) fn remove_person(&mut self, id: Id) -> Result<(), Rejection> {
        self.load_results();
        let person = self.group.entries().iter().find(|person| person.id == id);
        let name = person.ok_or(Rejection::Unknown("person"))?.name.clone();
        self.message = Some(if self.vault.is_sealed(SaveFile::Group) {
            Message::Sealed
        } else {
            self.group.edit(|people| people.retain(|person| person.id != id));
            Message::Removed(name)
        });
        Ok(())
    }

    fn take_in(&mut self, parcel: Parcel) -> Message {
        self.load_results();
        if self.vault.is_sealed(SaveFile::History) || self.vault.is_sealed(SaveFile::Group) {
            return Message::Sealed;
        }
        match parcel {
            Parcel::Results(person) => self.welcome(person),
            Parcel::Backup(backup) => self.restore(*backup),
        }
    }

    /// Adds someone to the group, or updates them. A shared round gives away the same person on
    /// another device.
    fn welcome(&mut self, person: Person) -> Message {
        let rounds = ids(&person.results);
        let is_same = |id: Option<Id>, results: &[RoundResult]| {
            id == Some(person.id) || results.iter().any(|result| rounds.contains(&result.id))
        };
        if is_same(self.profile.identity.as_ref().map(|(id, _)| *id), self.history.entries()) {
            return Message::OwnResults;
        }
        let is_them = |known: &Person| is_same(Some(known.id), &known.results);
        let mut earlier = self.group.entries().iter().filter(|known| is_them(known));
        if let Some(known) = earlier.find(|known| known.exported >= person.exported) {
            return Message::AlreadyImported(known.name.clone());
        }
        self.group.edit(|people| people.retain(|known| !is_them(known)));
        let message = Message::Imported { name: person.name.clone(), rounds: person.results.len() };
        self.group.edit(|people| people.push(person));
        message
    }

    fn restore(&mut self, Backup { profile, mut history, group }: Backup) -> Message {
        let known = ids(self.history.entries());
        history.retain(|result| !known.contains(&result.id));
        let rounds = history.len();
        self.history.edit(|results| *results = interleave(std::mem::take(results), history));
        self.profile.adopt(profile);
        self.sit_at(self.profile.current);
        self.follow_history();
        // Someone imported earlier may turn out to be the player.
        let mut everyone = Vec::new();
        self.group.edit(|people| everyone = std::mem::take(people));
        for person in everyone.into_iter().chain(group) {
            self.welcome(person);
        }
        Message::Restored { rounds }
    }
}

fn ids(results: &[RoundResult]) -> HashSet<Id> {
    results.iter().map(|result| result.id).collect()
}

/// Merges two histories by date. Each keeps its own order, which a wrong clock cannot upset.
fn interleave(own: Vec<RoundResult>, other: Vec<RoundResult>) -> Vec<RoundResult> {
    let mut other = other.into_iter().peekable();
    let mut merged = Vec::new();
    for result in own {
        merged.extend(std::iter::from_fn(|| other.next_if(|next| next.ended < result.ended)));
        merged.push(result);
    }
    merged.extend(other);
    merged
}
