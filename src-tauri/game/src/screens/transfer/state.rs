//! The screen itself: what it offers, and the steps of an import.

use serde::{Deserialize, Serialize};

use super::import::{CheckedImport, ImportAs, ImportPreview};
use crate::context::{Context, Request};
use crate::id::Id;
use crate::profile::{NAME_LIMIT, Name, Person, Profile, Results};
use crate::rejection::{Rejection, Stop};
use crate::screen::{Empty, Next, Screen};
use crate::tasks::CheckImport;
use crate::transfer::{Bytes, Document, Export, IMPORT_LIMIT_BYTES, ImportError, write_csv};
use crate::views::{Message, import_error_text};
use crate::wanted::Wanted;
use crate::wording::say;

pub struct Transfer {
    import: Import,
}

enum Import {
    None,
    /// With `is_carried`, the player has said beforehand that it is their own.
    Checking {
        bytes: Bytes,
        percent: u8,
        is_carried: bool,
    },
    Checked(Box<CheckedImport>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TransferIntention {
    /// `name` is needed for shared results, and becomes the player's.
    Export {
        kind: ExportKind,
        channel: Channel,
        name: Option<String>,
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
    EraseEverything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ExportKind {
    Results,
    Backup,
    Csv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Channel {
    Clipboard,
    File,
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
    pub erase_question: String,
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

    fn open(_: Empty, context: &mut Context) -> Result<Self, Stop> {
        context.results()?;
        Ok(Self { import: Import::None })
    }

    fn handle(
        &mut self,
        intention: TransferIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        match intention {
            TransferIntention::Export { kind, channel, name } => {
                export(kind, channel, name, context)?
            }
            TransferIntention::ImportText { text } => {
                self.take_file(text.into_bytes().into(), context)
            }
            TransferIntention::BringProgress { text } => {
                self.check(text.into_bytes().into(), true, context)
            }
            TransferIntention::ImportTooLarge => refuse(&ImportError::TooLarge, context),
            TransferIntention::ImportFile => context.requests.push(Request::PickFile),
            TransferIntention::ConfirmImport { answer } => self.confirm(answer, context)?,
            TransferIntention::CancelImport => self.import = Import::None,
            TransferIntention::RemovePerson { person } => {
                remove_person(person, context)?;
                self.import = Import::None;
            }
            TransferIntention::EraseEverything => {
                erase_everything(context);
                self.import = Import::None;
            }
        }
        Ok(Next::Stay)
    }

    fn take_file(&mut self, bytes: Bytes, context: &mut Context) {
        self.check(bytes, false, context);
    }

    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        let Import::Checking { bytes, .. } = &self.import else { return Vec::new() };
        vec![Wanted::new(
            CheckImport { bytes: bytes.clone() },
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
        let (language, none) = (context.language(), Results::default());
        let Results { history, group } = context.results().unwrap_or(&none);
        let person = |Person { id, name, results, .. }: &Person| PersonView {
            id: *id,
            name: name.as_str().to_owned(),
            rounds: say!(language, "rounds", count = results.len()),
            remove: say!(language, "remove-person", name = name.as_str()),
            remove_question: say!(
                language,
                "remove-person-question",
                name = name.as_str(),
                rounds = results.len()
            ),
        };
        TransferView {
            own_name: context.profile().name.as_ref().map(|name| name.as_str().to_owned()),
            name_limit: NAME_LIMIT,
            size_limit: IMPORT_LIMIT_BYTES,
            people: group.iter().map(person).collect(),
            checked_percent: match self.import {
                Import::Checking { percent, .. } => Some(percent),
                _ => None,
            },
            preview: match &self.import {
                Import::Checked(checked) => Some(checked.preview.clone()),
                _ => None,
            },
            erase_question: say!(language, "erase-question", rounds = history.len()),
        }
    }
}

impl Transfer {
    fn check(&mut self, bytes: Bytes, is_carried: bool, context: &mut Context) {
        (self.import, context.message) = (Import::Checking { bytes, percent: 0, is_carried }, None);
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
        let Ok(results) = context.results() else { return };
        let checked = CheckedImport::new(export, context.profile(), results, context.language());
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

fn refuse(error: &ImportError, context: &mut Context) {
    context.message = Some(Message::error(import_error_text(error, context.language())));
}

fn export(
    kind: ExportKind,
    channel: Channel,
    typed: Option<String>,
    context: &mut Context,
) -> Result<(), Stop> {
    let language = context.language();
    let name = typed.as_deref().and_then(Name::new);
    let (profile, results) = (context.profile(), context.results()?);
    let (title, extension, text) = match (kind, &name) {
        (ExportKind::Results, None) => {
            context.message = Some(Message::error(say!(language, "bad-name", limit = NAME_LIMIT)));
            return Ok(());
        }
        (ExportKind::Results, Some(name)) => (
            "file-results",
            "json",
            Export::write_results(profile, name, results, context.clock.timestamp()),
        ),
        (ExportKind::Backup, _) => ("file-backup", "json", Export::write_backup(profile, results)),
        (ExportKind::Csv, _) => {
            ("file-history", "csv", write_csv(&results.history, profile.name.as_ref(), language))
        }
    };
    let file_name = format!("{}-{}.{extension}", say!(language, title), context.today());
    context.requests.push(match channel {
        Channel::Clipboard => Request::Copy(text),
        Channel::File => Request::Save(Document { file_name, text }),
    });
    context.data.profile.name = name.or(context.data.profile.name.take());
    context.message = None;
    Ok(())
}

fn remove_person(id: Id, context: &mut Context) -> Result<(), Stop> {
    let person = context.results()?.group.iter().find(|person| person.id == id);
    let name = person.ok_or(Rejection::Unknown("person"))?.name.as_str();
    context.message = Some(Message::done(say!(context.language(), "removed", name = name)));
    context.change_all_or_nothing(|_, results| results.group.retain(|person| person.id != id));
    Ok(())
}

/// The device gets a new identity, so that its next player is not taken for the last.
fn erase_everything(context: &mut Context) {
    let (player, round) = (context.new_id(), context.new_id());
    let erased = context.change_all_or_nothing(|profile, results| {
        (*profile, *results) = (Profile::new(player), Results::default());
        profile.ensure_round_in_play(round);
    });
    if erased.is_some() {
        context.saves.discard_set_aside();
        context.message = Some(Message::done(say!(context.language(), "erased")));
    }
}
