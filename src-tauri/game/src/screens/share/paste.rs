//! Pasting a puzzle or a round. Nothing opens until the player has seen what was understood.

use marble_engine::{Line, PASTE_LIMIT_BYTES, Pasted};
use serde::Serialize;

use crate::context::Context;
use crate::incoming::open_line;
use crate::rejection::{Rejection, Stop};
use crate::screen::Next;
use crate::views::{Message, Picture, aim_text, board_name, paste_error_text};
use crate::wording::{Language, say};

/// What the last paste may mean. Until there is one, it has no reading.
#[derive(Default)]
pub struct Paste(Pasted);

/// How many of the things that were left out are named.
const QUOTED_REMARKS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PasteView {
    /// The page sends no more of a paste than it takes to be over this.
    pub limit: usize,
    /// With several, the player is asked which is meant.
    pub readings: Vec<ReadingView>,
    /// Names what looked like a jump and was not played.
    pub left_out: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReadingView {
    /// The starting position.
    pub picture: Picture,
    pub board: String,
    pub start: String,
    pub aim: String,
    pub jumps: String,
}

impl Paste {
    pub fn read(&mut self, text: &str, context: &mut Context) {
        let language = context.language();
        let pasted = Pasted::read(text, context.profile().round().puzzle());
        let pasted = pasted.map_err(|error| paste_error_text(&error, language)).and_then(|it| {
            let is_playable = it.readings.iter().all(|line| line.puzzle().has_a_jump());
            if is_playable { Ok(it) } else { Err(say!(language, "nothing-to-play")) }
        });
        context.message = pasted.as_ref().err().cloned().map(Message::error);
        self.0 = pasted.unwrap_or_default();
    }

    pub fn open(&self, reading: usize, context: &mut Context) -> Result<Next, Stop> {
        let line =
            self.0.readings.get(reading).ok_or(Rejection::OutOfTurn("no paste is waiting"))?;
        open_line(line.clone(), context)
    }

    pub fn view(&self, context: &Context) -> PasteView {
        let (language, Pasted { readings, left_out }) = (context.language(), &self.0);
        let quoted = left_out.iter().take(QUOTED_REMARKS).map(String::as_str);
        let quoted: Vec<_> =
            quoted.chain((left_out.len() > QUOTED_REMARKS).then_some("…")).collect();
        PasteView {
            limit: PASTE_LIMIT_BYTES,
            readings: readings.iter().map(|line| describe(line, language)).collect(),
            left_out: (!quoted.is_empty())
                .then(|| say!(language, "paste-left-out", words = quoted.join(", "))),
        }
    }
}

fn describe(line: &Line, language: Language) -> ReadingView {
    let (puzzle, shape) = (line.puzzle(), line.shape());
    ReadingView {
        picture: Picture::at_start(puzzle),
        board: board_name(shape, language),
        start: match puzzle.only_empty_hole() {
            Some(hole) => say!(language, "paste-start-full", hole = shape.hole_name(hole)),
            _ => say!(language, "paste-start", count = puzzle.start.count()),
        },
        aim: aim_text(puzzle.goal, language),
        jumps: match line.jumps().len() {
            0 => say!(language, "paste-no-jump"),
            count => say!(language, "paste-jumps", count = count, left = line.position().count()),
        },
    }
}
