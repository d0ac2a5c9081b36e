//! The puzzles that a text may mean.

use marble_engine::{Line, Pasted, ResultCode};
use serde::Serialize;

use crate::context::Context;
use crate::friends::{LinkFault, Received, called, outcome_text};
use crate::incoming::as_opened;
use crate::views::{Picture, aim_text, board_name, link_fault_text, paste_error_text, place_title};
use crate::wording::{Language, say};

/// How many of the things that were left out are named.
const QUOTED_REMARKS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PasteView {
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
    /// It opens to be followed, and not to be played.
    pub is_solution: bool,
}

/// A friend's result, with none of its jumps.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReceivedView {
    pub picture: Picture,
    pub name: String,
    pub title: String,
    /// A daily puzzle's.
    pub date: Option<String>,
    pub outcome: String,
}

impl ReceivedView {
    pub(super) fn new(received: &Received, context: &Context) -> Self {
        let (Received { player, name, puzzle, result }, language) = (received, context.language());
        let is_own = context.profile().is_own_id(*player);
        Self {
            picture: Picture::at_start(*puzzle),
            name: if is_own { say!(language, "you") } else { called(name.as_ref(), language) },
            title: place_title(result.place, context.profile(), language),
            date: result.place.date().map(|date| date.to_string()),
            outcome: outcome_text(result, language),
        }
    }
}

/// Whether `text` gives the holes of `line` by their numbers in reading order.
pub fn is_by_number(line: &Line, text: &str) -> bool {
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()));
    line.jumps().len() > 1
        && line.jumps().iter().all(|it| words.contains(&&*it.from.number().to_string()))
}

pub fn fault_text(fault: &LinkFault, language: Language) -> String {
    say!(language, "paste-code-left-out", cause = link_fault_text(fault, language))
}

/// With the faults of any other codes. The error is for the player to read.
pub fn read_paste(text: &str, context: &Context) -> Result<(Pasted, Vec<LinkFault>), String> {
    let pasted = Pasted::read(text, context.profile().shown().puzzle());
    let pasted = pasted.map_err(|error| paste_error_text(&error, context.language()))?;
    let is_playable = pasted.readings.iter().all(|line| line.puzzle().has_a_jump());
    let faults = ResultCode::all_in(text).into_iter().filter_map(Result::err).map(LinkFault::Code);
    let found = is_playable.then(|| (pasted, faults.collect()));
    found.ok_or_else(|| say!(context.language(), "nothing-to-play"))
}

impl PasteView {
    pub(super) fn new(Pasted { readings, left_out }: &Pasted, language: Language) -> Self {
        let quoted = left_out.iter().take(QUOTED_REMARKS).map(String::as_str);
        let quoted: Vec<_> =
            quoted.chain((left_out.len() > QUOTED_REMARKS).then_some("…")).collect();
        Self {
            readings: readings.iter().map(|line| describe(&as_opened(line), language)).collect(),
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
        start: say!(language, "marbles", count = puzzle.start.count()),
        is_solution: line.is_won(),
        aim: aim_text(puzzle.goal, language),
        jumps: say!(language, "paste-jumps", count = line.jumps().len()),
    }
}
