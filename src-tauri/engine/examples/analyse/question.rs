//! Reads one line of input, or says what is wrong with it.

use marble_engine::{Board, Line, NotationError, Puzzle, Refusal};
use serde_json::{Map, Value};

use crate::LONGEST_LINE;

#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line is not UTF-8 text: save the input as UTF-8")]
    NotUtf8,
    #[error("the line is not JSON: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("the line is not a JSON object")]
    NotAnObject,
    #[error("{0} must be a string")]
    NotAString(&'static str),
    #[error("{0} must be true or false")]
    NotABoolean(&'static str),
    #[error("board must be one of: {}", board_names())]
    NoSuchBoard,
    #[error("marbles is empty: name at least one hole, or leave it out for the full board")]
    NoMarbles,
    #[error("marbles names a hole twice")]
    RepeatedMarble,
    #[error("{0}: {1}")]
    Notation(&'static str, NotationError),
}

impl Mistake {
    pub fn refusal(&self) -> Option<Refusal> {
        match self {
            Self::Notation(_, NotationError::Refused { refusal, .. }) => Some(*refusal),
            _ => None,
        }
    }
}

fn board_names() -> String {
    Board::all().iter().map(Board::name).collect::<Vec<_>>().join(", ")
}

pub struct Question {
    pub line: Line,
    pub wants_par: bool,
}

pub fn read(bytes: &[u8]) -> Result<Question, Mistake> {
    // Plain letters in UTF-16 are valid UTF-8, but for the zeros between them.
    let json = str::from_utf8(bytes).ok().filter(|json| !json.contains('\0'));
    let Value::Object(fields) = serde_json::from_str(json.ok_or(Mistake::NotUtf8)?)? else {
        return Err(Mistake::NotAnObject);
    };
    let board = text(&fields, "board")?.and_then(Board::named).ok_or(Mistake::NoSuchBoard)?;
    let mut puzzle = Puzzle::challenge(board);
    if let Some(marbles) = text(&fields, "marbles")? {
        puzzle.start = board.read_position(marbles).map_err(in_field("marbles"))?;
        match marbles.split_whitespace().count() {
            0 => return Err(Mistake::NoMarbles),
            named if named > puzzle.start.count() as usize => return Err(Mistake::RepeatedMarble),
            _ => {}
        }
    }
    if fields.contains_key("target") {
        let target = text(&fields, "target")?.map(|name| board.read_hole(name));
        puzzle.target = target.transpose().map_err(in_field("target"))?;
    }
    let jumps = text(&fields, "jumps")?.unwrap_or_default();
    let line = Line::read(puzzle, jumps).map_err(in_field("jumps"))?;
    let wants_par = match fields.get("par") {
        None | Some(Value::Null) => false,
        Some(value) => value.as_bool().ok_or(Mistake::NotABoolean("par"))?,
    };
    Ok(Question { line, wants_par })
}

/// A field's text, unless it is absent or null.
fn text<'a>(
    fields: &'a Map<String, Value>,
    name: &'static str,
) -> Result<Option<&'a str>, Mistake> {
    match fields.get(name) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text.trim())),
        Some(_) => Err(Mistake::NotAString(name)),
    }
}

fn in_field(name: &'static str) -> impl Fn(NotationError) -> Mistake {
    move |error| Mistake::Notation(name, error)
}
