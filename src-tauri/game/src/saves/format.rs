//! Rounds and results as they are written, in saves and in exports alike.
//!
//! Nothing here holds a space, so an export survives being wrapped or re-indented. Nothing is
//! believed either: every line is replayed through the rules as it is read.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use marble_engine::{Board, Line, NotationError, Position, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::id::Id;
use crate::profile::{Name, Person};
use crate::round::{Category, Record, Round, RoundResult, RoundSlot};

/// Of the state file, the progress file and backups.
pub const STATE_VERSION: u32 = 2;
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
            start: write_start(result.line.puzzle()),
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
    /// Only where its board or target is not the slot's.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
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
    fn new(round: &Round, frame: Puzzle) -> Self {
        let (puzzle, mut whole) = (round.puzzle(), round.line.clone());
        for jump in round.redo.iter().rev() {
            whole.jump(jump.from, jump.to).ok();
        }
        let records = round.recorded.iter().flatten();
        Self {
            id: round.id,
            puzzle: (puzzle != Puzzle { start: puzzle.start, ..frame }).then_some(puzzle),
            start: write_start(puzzle),
            jumps: with_commas(&whole.to_string()),
            played: round.line.jumps().len(),
            given: (round.given > 0).then_some(round.given),
            begun: round.begun_on,
            millis: round.time.as_millis() as u64,
            undone: round.undone,
            hints: write_positions(puzzle.board, &round.hints),
            promised: round.promised.clone(),
            hinted: round.is_helped,
            reviewed: round.is_reviewed,
            paused: round.is_paused,
            recorded: round.recorded.as_ref().map(|records| records.keys().copied().collect()),
            beaten: records.filter_map(|(&record, &before)| Some((record, before?))).collect(),
        }
    }

    fn replay(self, frame: Puzzle) -> Result<Round, Fault> {
        let frame = self.puzzle.unwrap_or(frame);
        let whole = read_line(frame, self.start.as_deref(), &self.jumps)?;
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
            hints: read_positions(frame.board, &self.hints)?,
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
    board: String,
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
        let frame @ Puzzle { board, target, .. } = slot.round.puzzle();
        let save = |round| SavedRound::new(round, frame);
        let mut earlier: Vec<_> = slot.replaced.iter().map(save).collect();
        Self {
            board: board.name().to_owned(),
            target: target.map(|hole| board.hole_name(hole).to_owned()),
            round: save(&slot.round),
            replaced: earlier.pop(),
            earlier,
            left: slot.left.iter().map(save).collect(),
            // Version 1 kept the start in free play too, where the board can change.
            recent: write_positions(board, slot.recent.iter().filter(|it| fits(board, **it))),
        }
    }
}

impl SavedSlot {
    pub fn replay(self) -> Result<RoundSlot, Fault> {
        let unknown = || NotationError::UnknownBoard(self.board.clone());
        let board = Board::named(&self.board).ok_or_else(unknown)?;
        let target = self.target.map(|name| board.read_hole(&name)).transpose()?;
        let replay =
            |it: SavedRound| it.replay(Puzzle { board, start: Position::default(), target });
        Ok(RoundSlot {
            round: replay(self.round)?,
            replaced: self
                .earlier
                .into_iter()
                .chain(self.replaced)
                .map(replay)
                .collect::<Result<_, _>>()?,
            left: self.left.into_iter().map(replay).collect::<Result<_, _>>()?,
            recent: read_positions(board, &self.recent)?,
        })
    }
}

fn fits(board: &Board, position: Position) -> bool {
    position.marbles().all(|hole| board.full().has(hole))
}
