//! Rounds and results as they are written, in saves and in exports alike.
//!
//! Nothing here holds a space, so an export survives being wrapped or re-indented. Nothing is
//! believed either: every line is replayed through the rules as it is read.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use marble_engine::{Board, Goal, Line, NotationError, Position, Puzzle, Shape};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::id::Id;
use crate::profile::{Name, Person};
use crate::round::{Category, Record, Round, RoundResult, RoundSlot};

/// Of the state file, the progress file and backups.
pub const STATE_VERSION: u32 = 3;
/// Of the history, the group and shared results.
pub const RESULTS_VERSION: u32 = 1;

/// Why a part of a save cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has a key, a board or another name that a later release may have added.
    Newer,
    Damaged,
}

impl Flaw {
    /// Serde and our own parsers both call a name that they do not know "unknown".
    pub fn from_message(message: &str) -> Self {
        let is_newer = message.starts_with("unknown ") || message.contains("newer version");
        if is_newer { Self::Newer } else { Self::Damaged }
    }
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Notation(NotationError::UnknownBoard(_)) => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

/// With `is_strict`, a field that `T` would drop counts as one that a later release added.
pub fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue, is_strict: bool) -> Result<T, Flaw> {
    let mut has_unknown_field = false;
    match serde_ignored::deserialize(value, |_| has_unknown_field = true) {
        Ok(_) if has_unknown_field && is_strict => Err(Flaw::Newer),
        Ok(parsed) => Ok(parsed),
        Err(error) => Err(Flaw::from_message(&error.to_string())),
    }
}

/// Why something that parses still cannot be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    shape: &Shape,
    positions: impl IntoIterator<Item = &'a Position>,
) -> Vec<String> {
    positions.into_iter().map(|&position| with_commas(&shape.write_position(position))).collect()
}

fn read_positions<C: FromIterator<Position>>(shape: &Shape, texts: &[String]) -> Result<C, Fault> {
    texts.iter().map(|text| Ok(shape.read_position(&with_spaces(text))?)).collect()
}

/// The start, left out where it is the Challenge's.
fn write_start(board: &Board, start: Position) -> Option<String> {
    (start != Puzzle::challenge(board).start).then(|| with_commas(&board.write_position(start)))
}

fn read_start(board: &Board, start: Option<&str>) -> Result<Position, NotationError> {
    start.map_or(Ok(Puzzle::challenge(board).start), |it| board.read_position(&with_spaces(it)))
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

impl SavedResult {
    pub fn id(&self) -> Id {
        self.id
    }
}

impl From<&RoundResult> for SavedResult {
    fn from(result: &RoundResult) -> Self {
        Self {
            id: result.id,
            category: result.category,
            start: write_start(result.category.board, result.line.puzzle().start),
            jumps: with_commas(&result.line.to_string()),
            ended: result.ended,
            millis: result.time.as_millis() as u64,
            undone: result.undone,
            hints: result.hints,
            hinted: result.is_helped,
        }
    }
}

impl TryFrom<SavedResult> for RoundResult {
    type Error = Fault;

    fn try_from(saved: SavedResult) -> Result<Self, Fault> {
        let Category { board, level } = saved.category;
        let puzzle = Puzzle::at_level(board, level, read_start(board, saved.start.as_deref())?);
        let line = Line::read(puzzle, &with_spaces(&saved.jumps))?;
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
            is_helped: saved.hinted || saved.hints > 0,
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
    puzzle: Option<Puzzle>,
    /// Versions 1 and 2 gave this in place of `puzzle`, with the slot's board and target.
    #[serde(skip_serializing)]
    start: Option<String>,
    /// The jumps played, then those that can be redone.
    jumps: String,
    /// How many of `jumps` are played.
    played: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    begun: Option<Date>,
    millis: u64,
    undone: u32,
    hints: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promised: Option<Line>,
    hinted: bool,
    reviewed: bool,
    paused: bool,
    recorded: Option<Vec<Record>>,
    /// The figures that those records beat.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    beaten: BTreeMap<Record, u64>,
}

impl SavedRound {
    fn new(round: &Round) -> Self {
        let (puzzle, mut whole) = (round.puzzle(), round.line.clone());
        for jump in round.redo.iter().rev() {
            whole.jump(jump.from, jump.to).ok();
        }
        let records = round.recorded.iter().flatten();
        Self {
            id: round.id,
            puzzle: Some(puzzle),
            start: None,
            jumps: with_commas(&whole.to_string()),
            played: round.line.jumps().len(),
            given: (round.given > 0).then_some(round.given),
            begun: round.begun_on,
            millis: round.time.as_millis() as u64,
            undone: round.undone,
            hints: write_positions(&puzzle.shape, &round.hints),
            promised: round.promised.clone(),
            hinted: round.is_helped,
            reviewed: round.is_reviewed,
            paused: round.is_paused,
            recorded: round.recorded.as_ref().map(|records| records.keys().copied().collect()),
            beaten: records.filter_map(|(&record, &before)| Some((record, before?))).collect(),
        }
    }

    fn puzzle_on(&self, board: &str, target: Option<&str>) -> Result<Puzzle, NotationError> {
        let board = Board::named(board).ok_or_else(|| NotationError::UnknownBoard(board.into()))?;
        let goal = Goal::on(target.map(|name| board.read_hole(name)).transpose()?);
        Ok(Puzzle { shape: board.shape(), start: read_start(board, self.start.as_deref())?, goal })
    }

    fn replay(self, board: Option<&str>, target: Option<&str>) -> Result<Round, Fault> {
        let puzzle =
            self.puzzle.map_or_else(|| self.puzzle_on(board.unwrap_or_default(), target), Ok)?;
        let whole = Line::read(puzzle, &with_spaces(&self.jumps))?;
        let line = whole.up_to(self.played);
        if self.recorded.is_some() && !line.is_over() {
            return Err(Fault::Unfinished);
        }
        let with_beaten = |record| (record, self.beaten.get(&record).copied());
        Ok(Round {
            id: self.id,
            redo: whole.jumps().iter().skip(self.played).rev().copied().collect(),
            line,
            given: self.given.unwrap_or(0),
            begun_on: self.begun,
            time: Duration::from_millis(self.millis),
            undone: self.undone,
            hints: read_positions(&puzzle.shape, &self.hints)?,
            promised: self.promised,
            is_helped: self.hinted || !self.hints.is_empty(),
            is_reviewed: self.reviewed,
            is_paused: self.paused,
            recorded: self.recorded.map(|records| records.into_iter().map(with_beaten).collect()),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedSlot {
    /// In versions 1 and 2.
    #[serde(skip_serializing)]
    board: Option<String>,
    #[serde(skip_serializing)]
    target: Option<String>,
    round: SavedRound,
    /// What Undo brings back first.
    replaced: Option<SavedRound>,
    /// What it brings back after that, the last first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<SavedRound>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<SavedRound>,
    recent: Vec<String>,
}

impl From<&RoundSlot> for SavedSlot {
    fn from(slot: &RoundSlot) -> Self {
        let shape = slot.round.line.shape();
        let mut earlier: Vec<_> = slot.replaced.iter().map(SavedRound::new).collect();
        // Version 1 kept the start in free play too, where the board can change.
        let recent = slot.recent.iter().filter(|&&start| (start - shape.full()).is_empty());
        Self {
            board: None,
            target: None,
            round: SavedRound::new(&slot.round),
            replaced: earlier.pop(),
            earlier,
            left: slot.left.iter().map(SavedRound::new).collect(),
            recent: write_positions(shape, recent),
        }
    }
}

impl SavedSlot {
    pub fn replay(self) -> Result<RoundSlot, Fault> {
        let replay = |it: SavedRound| it.replay(self.board.as_deref(), self.target.as_deref());
        let (round, replaced) =
            (replay(self.round)?, self.earlier.into_iter().chain(self.replaced));
        Ok(RoundSlot {
            replaced: replaced.map(replay).collect::<Result<_, _>>()?,
            left: self.left.into_iter().map(replay).collect::<Result<_, _>>()?,
            recent: read_positions(round.line.shape(), &self.recent)?,
            round,
        })
    }
}
