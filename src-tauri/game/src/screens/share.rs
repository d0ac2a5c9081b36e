//! Copying a puzzle or a round as text, and pasting one.

use marble_engine::{Line, PASTE_LIMIT_BYTES};
use serde::{Deserialize, Serialize};

use super::keeping::keep;
use super::screen::{Next, Screen};
use super::source::Source;
use crate::context::{Context, Request};
use crate::rejection::Stop;
use crate::round::Place;
use crate::views::{Message, paste_error_text};
use crate::wording::say;

pub struct Share {
    source: Source,
    line: Line,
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
    /// Plays a code, or jumps in notation.
    Paste {
        text: String,
    },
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
    pub solution_counts_as_help: bool,
    /// The page sends no more of a paste than it takes to be over this.
    pub paste_limit: usize,
}

impl Screen for Share {
    type Address = ShareAddress;
    type Intention = ShareIntention;
    type View = ShareView;

    fn open(ShareAddress { source }: ShareAddress, context: &mut Context) -> Result<Self, Stop> {
        Ok(Self { line: source.line(context)?, source })
    }

    fn handle(&mut self, intention: ShareIntention, context: &mut Context) -> Result<Next, Stop> {
        match intention {
            ShareIntention::Copy { form } => context.requests.push(Request::Copy(match form {
                Form::Code => self.line.code(),
                Form::PuzzleCode => self.line.puzzle().code(),
                Form::Jumps => self.line.notation(),
            })),
            ShareIntention::Keep => keep(self.line.puzzle(), context),
            ShareIntention::Paste { text } => return Ok(paste(&text, context)),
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
            solution_counts_as_help: self.source.will_count_as_help(puzzle, context),
            paste_limit: PASTE_LIMIT_BYTES,
        }
    }
}

fn paste(text: &str, context: &mut Context) -> Next {
    let language = context.language();
    let why_not = match Line::read_pasted(text, context.profile().round().puzzle()) {
        Ok(line) if line.puzzle().has_a_jump() => {
            context.begin(Place::Free, line);
            return Next::Board;
        }
        Ok(_) => say!(language, "nothing-to-play"),
        Err(error) => paste_error_text(&error, language),
    };
    context.message = Some(Message::error(why_not));
    Next::Stay
}
