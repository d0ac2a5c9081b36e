//! The screen itself: what it offers, and the steps of an import.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::import::{CheckedImport, ImportAs, ImportPreview, refuse};
use crate::context::{Context, Request};
use crate::id::Id;
use crate::profile::{Friend, NAME_LIMIT, Name, SharedResults, count_new_rounds};
use crate::rejection::{Rejection, Stop};
use crate::screen::{Empty, Next, Screen};
use crate::tasks::CheckImport;
use crate::transfer::{Channel, Export, IMPORT_LIMIT_BYTES, ImportError, without_noise};
use crate::views::Message;
use crate::wanted::Wanted;
use crate::wording::say;

pub struct Transfer {
    import: Import,
}

enum Import {
    None,
    /// With `is_carried`, the player has said beforehand that it is their own.
    Checking {
        text: Arc<String>,
        percent: u8,
        is_carried: bool,
    },
    Checked(Box<CheckedImport>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TransferIntention {
    /// `name` becomes the player's.
    ShareResults {
        channel: Channel,
        name: String,
    },
    ImportText {
        text: String,
    },
    /// The backup that the player copied in the browser. Where it can replace nothing, it is taken
    /// in with no question.
    BringProgress {
        text: String,
    },
    /// A paste over the limit, which is not worth carrying across.
    ImportTooLarge,
    ImportFile,
    ConfirmImport {
        answer: ImportAs,
    },
    CancelImport,
    RemovePerson {
        person: Id,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TransferView {
    pub own_name: Option<String>,
    pub name_limit: usize,
    /// The page does not send a longer paste.
    pub size_limit: usize,
    pub people: Vec<PersonView>,
    /// How far the check of an import has got, in percent.
    pub checked_percent: Option<u8>,
    pub preview: Option<ImportPreview>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PersonView {
    pub id: Id,
    pub name: String,
    pub rounds: String,
    /// The name of the button that removes them.
    pub remove: String,
    pub remove_question: String,
}

impl Screen for Transfer {
    type Address = Empty;
    type Intention = TransferIntention;
    type View = TransferView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self { import: Import::None })
    }

    fn handle(
        &mut self,
        intention: TransferIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        match intention {
            TransferIntention::ShareResults { channel, name } => share(channel, &name, context),
            TransferIntention::ImportText { text } => self.check(text, false, context),
            TransferIntention::BringProgress { text } => self.check(text, true, context),
            TransferIntention::ImportTooLarge => refuse(&ImportError::TooLarge, context),
            TransferIntention::ImportFile => context.requests.push(Request::PickFile),
            TransferIntention::ConfirmImport { answer } => self.confirm(answer, context)?,
            TransferIntention::CancelImport => self.import = Import::None,
            TransferIntention::RemovePerson { person } => {
                remove_person(person, context)?;
                self.import = Import::None;
            }
        }
        Ok(Next::Stay)
    }

    fn take_file(&mut self, text: String, context: &mut Context) {
        self.check(text, false, context);
    }

    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        let Import::Checking { text, .. } = &self.import else { return Vec::new() };
        vec![Wanted::new(
            CheckImport { text: Arc::clone(text) },
            |screen: &mut Self, export, context| {
                screen.take_checked(export.unwrap_or(Err(ImportError::CheckFailed)), context);
                Ok(())
            },
        )]
    }

    fn take_progress(&mut self, checked: u8) {
        if let Import::Checking { percent, .. } = &mut self.import {
            *percent = checked;
        }
    }

    fn view(&self, context: &Context) -> TransferView {
        let language = context.language();
        let person = |(&id, Friend { name, results }): (&Id, &Friend)| {
            let (name, rounds) = (name.as_str(), count_new_rounds(&[], results));
            PersonView {
                id,
                name: name.to_owned(),
                rounds: say!(language, "rounds", count = rounds),
                remove: say!(language, "remove-person", name = name),
                remove_question: say!(
                    language,
                    "remove-person-question",
                    name = name,
                    rounds = rounds
                ),
            }
        };
        let mut people: Vec<_> = context.data.friends.iter().map(person).collect();
        people.sort_by(|a, b| a.name.cmp(&b.name));
        TransferView {
            own_name: context.profile().name.as_ref().map(|name| name.as_str().to_owned()),
            name_limit: NAME_LIMIT,
            size_limit: IMPORT_LIMIT_BYTES,
            people,
            checked_percent: match self.import {
                Import::Checking { percent, .. } => Some(percent),
                _ => None,
            },
            preview: match &self.import {
                Import::Checked(checked) => Some(checked.preview.clone()),
                _ => None,
            },
        }
    }
}

impl Transfer {
    fn check(&mut self, text: String, is_carried: bool, context: &mut Context) {
        if text.len() > IMPORT_LIMIT_BYTES {
            return refuse(&ImportError::TooLarge, context);
        }
        let text = Arc::new(without_noise(text));
        self.import = Import::Checking { text, percent: 0, is_carried };
        context.message = None;
    }

    fn take_checked(&mut self, export: Result<Export, ImportError>, context: &mut Context) {
        let is_carried = matches!(self.import, Import::Checking { is_carried: true, .. });
        self.import = Import::None;
        match export {
            Ok(export) => self.offer(export, is_carried, context),
            Err(ImportError::Empty | ImportError::NotAnExport) if is_carried => {
                context.message = Some(Message::error(say!(context.language(), "bring-nothing")));
            }
            Err(error) => refuse(&error, context),
        }
    }

    fn offer(&mut self, export: Export, is_carried: bool, context: &mut Context) {
        let checked = CheckedImport::new(export, &context.data, context.language());
        let is_safe = is_carried && context.profile().has_no_result();
        if is_safe && checked.check(ImportAs::OwnBackup).is_ok() {
            checked.apply(ImportAs::OwnBackup, context);
        } else {
            self.import = Import::Checked(Box::new(checked));
        }
    }

    fn confirm(&mut self, answer: ImportAs, context: &mut Context) -> Result<(), Stop> {
        let Import::Checked(checked) = &self.import else {
            return Err(Rejection::OutOfTurn("no import is waiting").into());
        };
        checked.check(answer)?;
        if let Import::Checked(checked) = std::mem::replace(&mut self.import, Import::None) {
            checked.apply(answer, context);
        }
        Ok(())
    }
}

fn share(channel: Channel, typed: &str, context: &mut Context) {
    let Some(name) = Name::new(typed) else {
        let text = say!(context.language(), "bad-name", limit = NAME_LIMIT);
        context.message = Some(Message::error(text));
        return;
    };
    let shared = SharedResults::of(context.profile().player, name, &context.data.history);
    context.give(Export::write_results(&shared), channel, "file-results", "json");
    (context.data.profile.name, context.message) = (Some(shared.name), None);
}

fn remove_person(id: Id, context: &mut Context) -> Result<(), Stop> {
    let name = context.data.friends.get(&id).ok_or(Rejection::Unknown("person"))?.name.as_str();
    context.message = Some(Message::done(say!(context.language(), "removed", name = name)));
    context.change_all_or_nothing(|data| data.friends.remove(&id));
    Ok(())
}
