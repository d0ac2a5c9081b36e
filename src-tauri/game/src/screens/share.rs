//! Copying a puzzle or a round as text, and pasting one.

mod paste;

use marble_engine::Line;
use serde::{Deserialize, Serialize};

use self::paste::Paste;
pub use self::paste::{PasteView, ReadingView};
use crate::context::{Context, Request};
use crate::rejection::Stop;
use crate::screen::{Next, Screen};
use crate::source::Source;
use crate::wording::say;

pub struct Share {
    source: Source,
    line: Line,
    paste: Paste,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShareAddress {
    pub source: Source,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ShareIntention {
    Copy {
        form: Form,
    },
    Keep,
    /// Reads a code or jumps, and shows what was understood.
    Paste {
        text: String,
    },
    OpenPaste {
        reading: usize,
    },
    CancelPaste,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Code,
    /// The code of its start, which gives no jump away.
    PuzzleCode,
    Jumps,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShareView {
    pub source: Source,
    pub code: String,
    pub has_jumps: bool,
    /// What the code holds.
    pub about: String,
    pub is_kept: bool,
    pub paste: PasteView,
}

impl Screen for Share {
    type Address = ShareAddress;
    type Intention = ShareIntention;
    type View = ShareView;

    fn open(ShareAddress { source }: ShareAddress, context: &mut Context) -> Result<Self, Stop> {
        Ok(Self { line: source.line(context)?, source, paste: Paste::default() })
    }

    fn handle(&mut self, intention: ShareIntention, context: &mut Context) -> Result<Next, Stop> {
        match intention {
            ShareIntention::Copy { form } => context.requests.push(Request::Copy(match form {
                Form::Code => self.line.code(),
                Form::PuzzleCode => self.line.puzzle().code(),
                Form::Jumps => self.line.notation(),
            })),
            ShareIntention::Keep => context.keep(self.line.puzzle()),
            ShareIntention::Paste { text } => self.paste.read(&text, context),
            ShareIntention::OpenPaste { reading } => return self.paste.open(reading, context),
            ShareIntention::CancelPaste => self.paste = Paste::default(),
        }
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> ShareView {
        let puzzle = self.line.puzzle();
        ShareView {
            source: self.source.clone(),
            code: self.line.code(),
            has_jumps: !self.line.jumps().is_empty(),
            about: match self.line.jumps().len() {
                0 => say!(context.language(), "code-of-puzzle"),
                jumps => say!(context.language(), "code-of-round", jumps = jumps),
            },
            is_kept: context.profile().kept().contains(&puzzle),
            paste: self.paste.view(context),
        }
    }
}
