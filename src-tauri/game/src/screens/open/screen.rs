//! The steps from a text to what it holds.

use std::sync::Arc;

use marble_engine::{PASTE_LIMIT_BYTES, Pasted};
use serde::{Deserialize, Serialize};

use super::import::{CheckedImport, ImportAs, ImportPreview, refuse};
use super::paste::{PasteView, read_paste};
use crate::context::{Context, Request};
use crate::incoming::open_line;
use crate::rejection::{Rejection, Stop};
use crate::screen::{Empty, Next, Screen};
use crate::tasks::{CheckImport, Outcome};
use crate::transfer::{Export, IMPORT_LIMIT_BYTES, ImportError, was_an_export, without_noise};
use crate::views::Message;
use crate::wanted::Wanted;
use crate::wording::say;

pub enum Open {
    Nothing,
    Puzzles(Pasted),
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
pub enum OpenIntention {
    Read {
        text: String,
    },
    /// The backup that the player copied in the browser. Where it can replace nothing, it is taken
    /// in with no question.
    BringProgress {
        text: String,
    },
    /// A paste over the limit, which is not worth carrying across.
    TooLarge,
    PickFile,
    OpenReading {
        reading: usize,
    },
    ConfirmImport {
        answer: ImportAs,
    },
    Cancel,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OpenView {
    /// The page does not send a longer paste.
    pub size_limit: usize,
    pub paste: Option<PasteView>,
    /// How far the check of an import has got, in percent.
    pub checked_percent: Option<u8>,
    pub preview: Option<ImportPreview>,
}

impl Screen for Open {
    type Address = Empty;
    type Intention = OpenIntention;
    type View = OpenView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self::Nothing)
    }

    fn handle(&mut self, intention: OpenIntention, context: &mut Context) -> Result<Next, Stop> {
        match intention {
            OpenIntention::Read { text } => self.take_file(text, context),
            OpenIntention::BringProgress { text } => self.check(text, true, context),
            OpenIntention::TooLarge => refuse(&ImportError::TooLarge, context),
            OpenIntention::PickFile => context.requests.push(Request::PickFile),
            OpenIntention::OpenReading { reading } => {
                let line =
                    if let Self::Puzzles(it) = self { it.readings.get(reading) } else { None };
                let line = line.ok_or(Rejection::OutOfTurn("no paste is waiting"))?;
                return open_line(line.clone(), context);
            }
            OpenIntention::ConfirmImport { answer } => self.confirm(answer, context)?,
            OpenIntention::Cancel => *self = Self::Nothing,
        }
        Ok(Next::Stay)
    }

    fn take_file(&mut self, text: String, context: &mut Context) {
        if text.len() > PASTE_LIMIT_BYTES || was_an_export(&text) {
            return self.check(text, false, context);
        }
        let pasted = read_paste(&text, context);
        context.message = pasted.as_ref().err().cloned().map(Message::error);
        *self = pasted.map_or(Self::Nothing, Self::Puzzles);
    }

    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        let Self::Checking { text, .. } = self else { return Vec::new() };
        vec![Wanted::new(CheckImport { text: Arc::clone(text) }, Self::take_checked)]
    }

    fn take_progress(&mut self, checked: u8) {
        if let Self::Checking { percent, .. } = self {
            *percent = checked;
        }
    }

    fn view(&self, context: &Context) -> OpenView {
        let mut view = OpenView { size_limit: IMPORT_LIMIT_BYTES, ..OpenView::default() };
        match self {
            Self::Nothing => {}
            Self::Puzzles(pasted) => view.paste = Some(PasteView::new(pasted, context.language())),
            Self::Checking { percent, .. } => view.checked_percent = Some(*percent),
            Self::Checked(checked) => view.preview = Some(checked.preview.clone()),
        }
        view
    }
}

impl Open {
    fn check(&mut self, text: String, is_carried: bool, context: &mut Context) {
        *self = Self::Nothing;
        if text.len() > IMPORT_LIMIT_BYTES {
            return refuse(&ImportError::TooLarge, context);
        }
        *self = Self::Checking { text: Arc::new(without_noise(text)), percent: 0, is_carried };
        context.message = None;
    }

    fn take_checked(
        &mut self,
        export: Outcome<Result<Export, ImportError>>,
        context: &mut Context,
    ) -> Outcome {
        let is_carried = matches!(self, Self::Checking { is_carried: true, .. });
        *self = Self::Nothing;
        match export.unwrap_or(Err(ImportError::CheckFailed)) {
            Ok(export) => self.offer(export, is_carried, context),
            Err(ImportError::NotAnExport) if is_carried => {
                context.message = Some(Message::error(say!(context.language(), "bring-nothing")));
            }
            Err(error) => refuse(&error, context),
        }
        Ok(())
    }

    fn offer(&mut self, export: Export, is_carried: bool, context: &mut Context) {
        let checked = CheckedImport::new(export, &context.data, context.language());
        let is_safe = is_carried && context.profile().has_no_result();
        if is_safe && checked.check(ImportAs::OwnBackup).is_ok() {
            checked.apply(ImportAs::OwnBackup, context);
        } else {
            *self = Self::Checked(Box::new(checked));
        }
    }

    fn confirm(&mut self, answer: ImportAs, context: &mut Context) -> Result<(), Stop> {
        let Self::Checked(checked) = self else {
            return Err(Rejection::OutOfTurn("no import is waiting").into());
        };
        checked.check(answer)?;
        if let Self::Checked(checked) = std::mem::replace(self, Self::Nothing) {
            checked.apply(answer, context);
        }
        Ok(())
    }
}
