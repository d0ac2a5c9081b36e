//! Reads one line of input, or says what is wrong with it.

use marble_engine::{
    Board, Goal, Lattice, Line, NotationError, Position, Puzzle, Refusal, Shape, ShapeError,
};
use serde_json::{Map, Value};

/// In bytes. A whole game takes a few hundred.
pub const LONGEST_LINE: usize = 1 << 20;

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
    #[error("{0} names a hole twice")]
    RepeatedHole(&'static str),
    #[error("lattice must be square, diagonal or triangular")]
    NoSuchLattice,
    #[error("diagram must be a list of strings, one for each row")]
    NotRows,
    #[error("diagram: {0}")]
    Diagram(#[from] ShapeError),
    #[error("diagram has no marble: draw one as o")]
    EmptyDiagram,
    #[error("pattern must name two holes or more: give one as the target")]
    SmallPattern,
    #[error("give {0} or {1}, and not both")]
    Both(&'static str, &'static str),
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
    /// Whether it gave a `diagram`, even of a named board.
    pub is_drawn: bool,
}

pub fn read(bytes: &[u8]) -> Result<Question, Mistake> {
    // Plain letters in UTF-16 are valid UTF-8, but for the zeros between them.
    let json = str::from_utf8(bytes).ok().filter(|json| !json.contains('\0'));
    let Value::Object(fields) = serde_json::from_str(json.ok_or(Mistake::NotUtf8)?)? else {
        return Err(Mistake::NotAnObject);
    };
    let is_given = |name| fields.get(name).is_some_and(|value| !value.is_null());
    let rivals = [("diagram", "board"), ("diagram", "marbles"), ("pattern", "target")];
    if let Some((one, other)) = rivals.into_iter().find(|&(a, b)| is_given(a) && is_given(b)) {
        return Err(Mistake::Both(one, other));
    }
    let is_drawn = is_given("diagram");
    let mut puzzle = if is_drawn { drawn(&fields)? } else { on_a_board(&fields)? };
    if let Some(pattern) = holes(&fields, "pattern", &puzzle.shape)? {
        puzzle.goal =
            (pattern.count() > 1).then_some(Goal::Pattern(pattern)).ok_or(Mistake::SmallPattern)?;
    } else if fields.contains_key("target") {
        let target = text(&fields, "target")?.map(|name| puzzle.shape.read_hole(name));
        puzzle.goal = Goal::on(target.transpose().map_err(in_field("target"))?);
    }
    let jumps = text(&fields, "jumps")?.unwrap_or_default();
    let line = Line::read(puzzle, jumps).map_err(in_field("jumps"))?;
    let wants_par = match fields.get("par") {
        None | Some(Value::Null) => false,
        Some(value) => value.as_bool().ok_or(Mistake::NotABoolean("par"))?,
    };
    Ok(Question { line, wants_par, is_drawn })
}

fn on_a_board(fields: &Map<String, Value>) -> Result<Puzzle, Mistake> {
    let board = text(fields, "board")?.and_then(Board::named).ok_or(Mistake::NoSuchBoard)?;
    let challenge = Puzzle::challenge(board);
    let start = holes(fields, "marbles", board)?.unwrap_or(challenge.start);
    (!start.is_empty()).then_some(Puzzle { start, ..challenge }).ok_or(Mistake::NoMarbles)
}

fn drawn(fields: &Map<String, Value>) -> Result<Puzzle, Mistake> {
    let lattice = text(fields, "lattice")?.map_or(Some(Lattice::Square), Lattice::named);
    let rows = fields["diagram"].as_array().and_then(|it| it.iter().map(Value::as_str).collect());
    let rows: Vec<_> = rows.ok_or(Mistake::NotRows)?;
    let (shape, start) = Shape::drawn(lattice.ok_or(Mistake::NoSuchLattice)?, &rows)?;
    (!start.is_empty()).then_some(Puzzle::anywhere(shape, start)).ok_or(Mistake::EmptyDiagram)
}

fn holes(
    fields: &Map<String, Value>,
    name: &'static str,
    shape: &Shape,
) -> Result<Option<Position>, Mistake> {
    let Some(names) = text(fields, name)? else { return Ok(None) };
    let holes = shape.read_position(names).map_err(in_field(name))?;
    let is_once_each = names.split_whitespace().count() == holes.count() as usize;
    is_once_each.then_some(Some(holes)).ok_or(Mistake::RepeatedHole(name))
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
