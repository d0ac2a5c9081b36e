//! The steps from a text to what it holds.

use std::sync::Arc;

use marble_engine::{PASTE_LIMIT_BYTES, Pasted};
use serde::{Deserialize, Serialize};

use super::import::{CheckedImport, ImportAs, ImportPreview, refuse};
use super::paste::{PasteView, ReceivedView, fault_text, is_by_number, read_paste};
use crate::context::{Context, Request};
use crate::friends::{LinkFault, Received};
use crate::incoming::{has_results, open_line, open_results};
use crate::rejection::{Rejection, Stop};
use crate::screen::{Empty, Next, Screen};
use crate::tasks::{CheckImport, CheckLinks, Outcome};
use crate::transfer::{Export, IMPORT_LIMIT_BYTES, ImportError, was_an_export, without_noise};
use crate::views::Message;
use crate::wanted::Wanted;
use crate::wording::say;

#[derive(Default)]
pub struct Open {
    found: Found,
    /// What stood around the export that is shown, if that holds more results.
    rest: Option<String>,
}

#[derive(Default)]
enum Found {
    #[default]
    Nothing,
    Puzzles {
        text: String,
        pasted: Pasted,
        faults: Vec<LinkFault>,
    },
    CheckingLinks(String),
    Links(Vec<Result<Received, LinkFault>>),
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
    /// Keeps the results that came as links, and opens the puzzle of the last.
    OpenResults,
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
    pub results: Vec<ReceivedView>,
    /// What else the text holds: codes that cannot be read, or more results.
    pub remarks: Vec<String>,
    /// How far the check of an import has got, in percent.
    pub checked_percent: Option<u8>,
    pub preview: Option<ImportPreview>,
}

impl Screen for Open {
    type Address = Empty;
    type Intention = OpenIntention;
    type View = OpenView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self::default())
    }

    fn handle(&mut self, intention: OpenIntention, context: &mut Context) -> Result<Next, Stop> {
        match (intention, &self.found) {
            (OpenIntention::Read { text }, _) => self.take_file(text, context),
            (OpenIntention::BringProgress { text }, _) => self.check(text, true, context),
            (OpenIntention::TooLarge, _) => refuse(&ImportError::TooLarge, context),
            (OpenIntention::PickFile, _) => context.requests.push(Request::PickFile),
            (OpenIntention::OpenReading { reading }, Found::Puzzles { text, pasted, .. }) => {
                let line = pasted.readings.get(reading).ok_or(Rejection::Unknown("reading"))?;
                context.data.profile.my_board.is_numbered |= is_by_number(line, text);
                return open_line(line.clone(), context);
            }
            (OpenIntention::OpenResults, Found::Links(results)) => {
                return open_results(results, context);
            }
            (OpenIntention::ConfirmImport { answer }, Found::Checked(checked)) => {
                checked.check(answer)?;
                if let Found::Checked(checked) = std::mem::take(&mut self.found) {
                    checked.apply(answer, context);
                }
                self.go_on(context);
            }
            (OpenIntention::Cancel, _) => self.go_on(context),
            _ => return Err(Rejection::OutOfTurn("nothing of that kind was found").into()),
        }
        Ok(Next::Stay)
    }

    fn take_file(&mut self, text: String, context: &mut Context) {
        (*self, context.message) = (Self::default(), None);
        self.read(text, context);
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        match &self.found {
            Found::Checking { text, .. } => {
                vec![Wanted::new(CheckImport { text: Arc::clone(text) }, Self::take_checked)]
            }
            Found::CheckingLinks(text) => {
                let check = CheckLinks { text: text.clone(), today: context.today() };
                vec![Wanted::new(check, |open: &mut Self, links, _| {
                    links.map(|it| open.found = Found::Links(it))
                })]
            }
            _ => Vec::new(),
        }
    }

    fn take_progress(&mut self, checked: u8) {
        if let Found::Checking { percent, .. } = &mut self.found {
            *percent = checked;
        }
    }

    fn view(&self, context: &Context) -> OpenView {
        let language = context.language();
        let remark = |fault| fault_text(fault, language);
        let mut view = OpenView { size_limit: IMPORT_LIMIT_BYTES, ..OpenView::default() };
        match &self.found {
            Found::Nothing => {}
            Found::Puzzles { pasted, faults, .. } => {
                view.paste = Some(PasteView::new(pasted, language));
                view.remarks = faults.iter().map(remark).collect();
            }
            Found::CheckingLinks(_) => view.checked_percent = Some(0),
            Found::Links(links) => {
                view.results =
                    links.iter().flatten().map(|it| ReceivedView::new(it, context)).collect();
                view.remarks =
                    links.iter().filter_map(|it| it.as_ref().err()).map(remark).collect();
            }
            Found::Checking { percent, .. } => view.checked_percent = Some(*percent),
            Found::Checked(checked) => {
                view.preview = Some(checked.preview.clone());
                view.remarks =
                    Vec::from_iter(self.rest.as_ref().map(|_| say!(language, "import-more")));
            }
        }
        view
    }
}

impl Open {
    fn read(&mut self, text: String, context: &mut Context) {
        if text.len() > PASTE_LIMIT_BYTES || was_an_export(&text) {
            self.check(text, false, context);
        } else if has_results(&text) {
            self.found = Found::CheckingLinks(text);
        } else {
            match read_paste(&text, context) {
                Ok((pasted, faults)) => self.found = Found::Puzzles { text, pasted, faults },
                Err(why) => context.message = Some(Message::error(why)),
            }
        }
    }

    /// Leaves what is shown, for whatever else its text holds.
    fn go_on(&mut self, context: &mut Context) {
        if let Some(rest) = std::mem::take(self).rest {
            self.read(rest, context);
        }
    }

    fn check(&mut self, text: String, is_carried: bool, context: &mut Context) {
        if text.len() > IMPORT_LIMIT_BYTES {
            return refuse(&ImportError::TooLarge, context);
        }
        self.found =
            Found::Checking { text: Arc::new(without_noise(text)), percent: 0, is_carried };
    }

    fn take_checked(
        &mut self,
        checked: Outcome<Result<(Export, String), ImportError>>,
        context: &mut Context,
    ) -> Outcome {
        let is_carried =
            matches!(std::mem::take(&mut self.found), Found::Checking { is_carried: true, .. });
        match checked.unwrap_or(Err(ImportError::CheckFailed)) {
            Ok((export, rest)) => {
                self.rest = Some(rest).filter(|it| it.contains("\"version\":") || has_results(it));
                self.offer(export, is_carried, context);
            }
            Err(ImportError::NotAnExport) if is_carried => {
                context.message = Some(Message::error(say!(context.language(), "bring-nothing")));
            }
            Err(error) => refuse(&error, context),
        }
        Ok(())
    }

    fn offer(&mut self, export: Export, is_carried: bool, context: &mut Context) {
        let checked = CheckedImport::new(export, &context.data, context.language());
        let is_whole = checked.preview.warning.is_none();
        let is_safe = is_carried && is_whole && context.profile().has_no_result();
        if is_safe && checked.check(ImportAs::OwnBackup).is_ok() {
            checked.apply(ImportAs::OwnBackup, context);
        } else {
            self.found = Found::Checked(Box::new(checked));
        }
    }
}
