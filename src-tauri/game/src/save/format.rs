//! Rounds and results as they are written, in saves and in exports alike.
//!
//! Nothing here holds a space, so an export survives being wrapped or re-indented. Nothing is
//! believed either: every line is replayed through the rules as it is read.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use marble_engine::{Board, Line, NotationError, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::category::Category;
use crate::id::Id;
use crate::place::Place;
use crate::result::RoundResult;
use crate::round::Round;
use crate::stats::Record;
use crate::table::Table;
use crate::transfer::{Name, Person};

pub const VERSION: u32 = 1;

/// Why something that parses still cannot be true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Notation(NotationError),
    /// It is recorded, yet a jump is left.
    Unfinished,
    /// Its start is not one of its level's.
    WrongLevel,
    /// It had help, and so cannot be shared.
    Hinted,
}

impl From<NotationError> for Fault {
    fn from(error: NotationError) -> Self {
        Self::Notation(error)
    }
}

fn with_commas(words: &str) -> String {
    words.replace(' ', ",")
}

fn with_spaces(words: &str) -> String {
    words.replace(',', " ")
}

fn write_positions<'a>(
    board: &Board,
    positions: impl IntoIterator<Item = &'a Position>,
) -> Vec<String> {
    positions.into_iter().map(|&position| with_commas(&board.write_position(position))).collect()
}

fn read_positions<C: FromIterator<Position>>(board: &Board, texts: &[String]) -> Result<C, Fault> {
    texts.iter().map(|text| Ok(board.read_position(&with_spaces(text))?)).collect()
}

/// The start, left out where it is the full board.
fn write_start(puzzle: Puzzle) -> Option<String> {
    let is_own = puzzle.start != Puzzle::challenge(puzzle.board).start;
    is_own.then(|| with_commas(&puzzle.board.write_position(puzzle.start)))
}

/// `frame` gives the board and the target.
fn read_line(frame: Puzzle, start: Option<&str>, jumps: &str) -> Result<Line, Fault> {
    let start = match start {
        Some(holes) => frame.board.read_position(&with_spaces(holes))?,
        None => Puzzle::challenge(frame.board).start,
    };
    Ok(Line::read(Puzzle { start, ..frame }, &with_spaces(jumps))?)
}

fn frame_of(Category { board, level }: Category) -> Puzzle {
    Puzzle::at_level(board, level, Position::default())
}

#[derive(Serialize, Deserialize)]
pub struct SavedResult {
    id: Id,
    category: Category,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    jumps: String,
    ended: DateTime,
    millis: u64,
    undone: u32,
    hints: u32,
    hinted: bool,
}

impl From<&RoundResult> for SavedResult {
    fn from(result: &RoundResult) -> Self {
        Self {
            id: result.id,
            category: result.category,
            start: write_start(result.line.puzzle()),
            jumps: with_commas(&result.line.to_string()),
            ended: result.ended,
            millis: result.time.as_millis() as u64,
            undone: result.undone,
            hints: result.hints,
            hinted: result.hinted,
        }
    }
}

impl TryFrom<SavedResult> for RoundResult {
    type Error = Fault;

    fn try_from(saved: SavedResult) -> Result<Self, Fault> {
        let line = read_line(frame_of(saved.category), saved.start.as_deref(), &saved.jumps)?;
        if !line.is_over() {
            return Err(Fault::Unfinished);
        }
        Ok(Self {
            id: saved.id,
            category: saved.category,
            line,
            ended: saved.ended,
            time: Duration::from_millis(saved.millis),
            undone: saved.undone,
            hints: saved.hints,
            hinted: saved.hinted || saved.hints > 0,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedPerson {
    pub id: Id,
    pub name: Name,
    pub exported: Timestamp,
    pub results: Vec<SavedResult>,
}

impl From<&Person> for SavedPerson {
    fn from(person: &Person) -> Self {
        let results = person.results.iter().map(SavedResult::from).collect();
        Self { id: person.id, name: person.name.clone(), exported: person.exported, results }
    }
}

impl TryFrom<SavedPerson> for Person {
    type Error = Fault;

    fn try_from(SavedPerson { id, name, exported, results }: SavedPerson) -> Result<Self, Fault> {
        let results = results.into_iter().map(RoundResult::try_from).collect::<Result<_, _>>()?;
        Ok(Self { id, name, exported, results })
    }
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    id: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    /// The jumps played, then those that can be redone.
    jumps: String,
    /// How many of `jumps` are played.
    played: usize,
    millis: u64,
    undone: u32,
    hints: Vec<String>,
    hinted: bool,
    reviewed: bool,
    paused: bool,
    recorded: Option<Vec<Record>>,
}

impl From<&Round> for SavedRound {
    fn from(round: &Round) -> Self {
        let mut whole = round.line.clone();
        for jump in round.redo.iter().rev() {
            whole.jump(jump.from, jump.to).ok();
        }
        Self {
            id: round.id,
            start: write_start(round.puzzle()),
            jumps: with_commas(&whole.to_string()),
            played: round.line.jumps().len(),
            millis: round.time.as_millis() as u64,
            undone: round.undone,
            hints: write_positions(round.line.board(), &round.hints),
            hinted: round.hinted,
            reviewed: round.reviewed,
            paused: round.paused,
            recorded: round.recorded.clone(),
        }
    }
}

impl SavedRound {
    fn replay(self, place: Place, frame: Puzzle) -> Result<Round, Fault> {
        let whole = read_line(frame, self.start.as_deref(), &self.jumps)?;
        let line = whole.up_to(self.played);
        if self.recorded.is_some() && !line.is_over() {
            return Err(Fault::Unfinished);
        }
        if !place.suits(line.puzzle()) {
            return Err(Fault::WrongLevel);
        }
        Ok(Round {
            id: self.id,
            redo: whole.jumps().iter().skip(self.played).rev().copied().collect(),
            line,
            time: Duration::from_millis(self.millis),
            undone: self.undone,
            hints: read_positions(frame.board, &self.hints)?,
            hinted: self.hinted || !self.hints.is_empty(),
            reviewed: self.reviewed,
            paused: self.paused,
            recorded: self.recorded,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedTable {
    board: String,
    target: Option<String>,
    round: SavedRound,
    replaced: Option<SavedRound>,
    recent: Vec<String>,
}

impl From<&Table> for SavedTable {
    fn from(table: &Table) -> Self {
        let Puzzle { board, target, .. } = table.round.puzzle();
        Self {
            board: board.name().to_owned(),
            target: target.map(|hole| board.hole_name(hole).to_owned()),
            round: (&table.round).into(),
            replaced: table.replaced.as_ref().map(SavedRound::from),
            recent: write_positions(board, &table.recent),
        }
    }
}

impl SavedTable {
    pub fn replay(self, place: Place) -> Result<Table, Fault> {
        let board = Board::named(&self.board).ok_or(Fault::WrongLevel)?;
        let target = self.target.map(|name| board.read_hole(&name)).transpose()?;
        let frame = Puzzle { board, start: Position::default(), target };
        Ok(Table {
            round: self.round.replay(place, frame)?,
            replaced: self.replaced.map(|round| round.replay(place, frame)).transpose()?,
            recent: read_positions(board, &self.recent)?,
            next: None,
        })
    }
}
