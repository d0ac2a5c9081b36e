//! Pasting a puzzle or a round. Nothing opens until the player has seen what was understood.

use marble_engine::{Line, PASTE_LIMIT_BYTES};
use serde::Serialize;

use crate::context::Context;
use crate::rejection::{Rejection, Stop};
use crate::round::Place;
use crate::screens::screen::Next;
use crate::views::{Message, Picture, paste_error_text};
use crate::wording::{Language, say};

/// What the last paste may mean, the likeliest first.
#[derive(Default)]
pub struct Paste {
    readings: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PasteView {
    /// The page sends no more of a paste than it takes to be over this.
    pub limit: usize,
    /// With several, the player is asked which is meant.
    pub readings: Vec<ReadingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReadingView {
    /// The starting position.
    pub picture: Picture,
    pub board: String,
    pub start: String,
    pub jumps: String,
}

impl Paste {
    pub fn read(&mut self, text: &str, context: &mut Context) {
        let language = context.language();
        let readings = match Line::read_pasted(text, context.profile().round().puzzle()) {
            Ok(line) if line.puzzle().has_a_jump() => Ok(vec![line]),
            Ok(_) => Err(say!(language, "nothing-to-play")),
            Err(error) => Err(paste_error_text(&error, language)),
        };
        context.message = readings.as_ref().err().cloned().map(Message::error);
        self.readings = readings.unwrap_or_default();
    }

    pub fn open(&self, reading: usize, context: &mut Context) -> Result<Next, Stop> {
        let line = self.readings.get(reading).ok_or(Rejection::OutOfTurn("no paste is waiting"))?;
        context.begin(Place::Free, line.clone());
        Ok(Next::Board)
    }

    pub fn view(&self, context: &Context) -> PasteView {
        let readings = self.readings.iter().map(|line| describe(line, context.language()));
        PasteView { limit: PASTE_LIMIT_BYTES, readings: readings.collect() }
    }
}

fn describe(line: &Line, language: Language) -> ReadingView {
    let (puzzle, board) = (line.puzzle(), line.board());
    let empty: Vec<_> = board.holes().filter(|&hole| !puzzle.start.has(hole)).collect();
    ReadingView {
        picture: Picture::at_start(puzzle),
        board: say!(language, format!("board-{}", board.name())),
        start: match empty[..] {
            [hole] => say!(language, "paste-start-full", hole = board.hole_name(hole)),
            _ => say!(language, "paste-start", count = puzzle.start.count()),
        },
        jumps: match line.jumps().len() {
            0 => say!(language, "paste-no-jump"),
            count => say!(language, "paste-jumps", count = count, left = line.position().count()),
        },
    }
}
