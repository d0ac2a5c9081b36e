//! Rounds, results and people as formats 1 and 2 wrote them.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::{Date, DateTime};
use marble_engine::{Board, Ending, Goal, Line, Position, Puzzle};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::id::Id;
use crate::profile::{Name, SharedResults};
use crate::round::{Category, Place, Record, Round, RoundResult, RoundSlot};

#[derive(Deserialize)]
pub struct OldResult {
    pub id: Id,
    category: Category,
    start: Option<String>,
    jumps: String,
    ended: DateTime,
    millis: u64,
    undone: u32,
    hints: u32,
    hinted: bool,
}

#[derive(Deserialize)]
pub struct OldPerson {
    id: Id,
    name: Name,
    results: Vec<OldResult>,
}

/// A field that is not known can only be a damaged name of one that may be left out.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldSlot {
    board: String,
    target: Option<String>,
    round: OldRound,
    /// What Undo brought back first.
    replaced: Option<OldRound>,
    /// What it brought back after that, the last first.
    #[serde(default)]
    earlier: Vec<OldRound>,
    /// What Redo brought back.
    #[serde(default)]
    left: Vec<OldRound>,
    recent: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldRound {
    id: Id,
    start: Option<String>,
    jumps: String,
    played: usize,
    #[serde(default)]
    given: usize,
    begun: Option<Date>,
    millis: u64,
    undone: u32,
    hints: Vec<String>,
    promised: Option<Line>,
    hinted: bool,
    #[serde(rename = "reviewed")]
    _reviewed: IgnoredAny,
    paused: bool,
    recorded: Option<Vec<Record>>,
    /// The figures that those records beat.
    #[serde(default)]
    beaten: BTreeMap<Record, u64>,
}

fn read_position(board: &Board, holes: &str) -> Option<Position> {
    board.read_position(&holes.replace(',', " ")).ok()
}

/// It was left out where it was the Challenge's.
fn read_start(board: &Board, start: Option<&str>) -> Option<Position> {
    start.map_or(Some(Puzzle::challenge(board).start), |holes| read_position(board, holes))
}

pub fn read_results(json: &str) -> Option<Vec<RoundResult>> {
    let replay = |old: OldResult| {
        let mut result = old.convert()?;
        result.replay().is_ok().then_some(result)
    };
    serde_json::from_str::<Vec<OldResult>>(json).ok()?.into_iter().map(replay).collect()
}

impl OldResult {
    /// Its ending and its moves are not known until it is replayed.
    pub fn convert(self) -> Option<RoundResult> {
        let Category { board, level } = self.category;
        let start = read_start(board, self.start.as_deref())?;
        Some(RoundResult {
            id: self.id,
            puzzle: self.start.map(|_| Puzzle::at_level(board, level, start).code()),
            jumps: self.jumps,
            ended: Some(self.ended),
            millis: self.millis,
            undone: self.undone,
            hints: self.hints,
            is_helped: self.hinted,
            ..RoundResult::without_jumps(Place::Level(self.category), Ending::Missed)
        })
    }
}

impl OldPerson {
    pub fn convert(self) -> Option<SharedResults> {
        let results = self.results.into_iter().map(OldResult::convert).collect::<Option<_>>()?;
        Some(SharedResults { id: self.id, name: Some(self.name), results })
    }
}

impl OldSlot {
    pub fn convert(self) -> Option<RoundSlot> {
        let board = Board::named(&self.board)?;
        let goal = Goal::on(self.target.map(|name| board.read_hole(&name)).transpose().ok()?);
        let waiting = self.left.into_iter().chain(self.earlier).chain(self.replaced);
        Some(RoundSlot {
            replaced: waiting.map(|round| round.convert(board, goal)).collect::<Option<_>>()?,
            // Format 1 kept the starts of free play too, which may be another board's.
            recent: self.recent.iter().filter_map(|holes| read_position(board, holes)).collect(),
            ..RoundSlot::new(self.round.convert(board, goal)?)
        })
    }
}

impl OldRound {
    fn convert(self, board: &Board, goal: Goal) -> Option<Round> {
        let start = read_start(board, self.start.as_deref())?;
        let puzzle = Puzzle { shape: board.shape(), start, goal };
        let round = Round::replay(self.id, puzzle, &self.jumps, self.played).ok()?;
        let is_sound = self.recorded.is_none() || round.line.is_over();
        is_sound.then_some(Round {
            given: self.given,
            begun_on: self.begun,
            time: Duration::from_millis(self.millis),
            undone: self.undone,
            hints: self.hints.iter().map(|it| read_position(board, it)).collect::<Option<_>>()?,
            promised: self.promised,
            is_helped: self.hinted || !self.hints.is_empty() || self.given > 0,
            is_paused: self.paused,
            recorded: self.recorded.map(|_| self.beaten),
            ..round
        })
    }
}
