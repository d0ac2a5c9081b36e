//! One finish of a round, as the history keeps it. It has no space, so that it survives being
//! wrapped in a message.

use std::collections::HashMap;

use jiff::civil::DateTime;
use marble_engine::{Ending, Line, NotationError, Puzzle};
use serde::{Deserialize, Serialize};

use super::compact::{is_default, read_jumps, write_jumps};
use super::place::Place;
use super::policy::Start;
use crate::id::Id;

/// A round that is undone and finished again has several. Its jumps stay as text, since years of
/// them would be slow to replay at a launch.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundResult {
    /// The round's.
    pub id: Id,
    pub place: Place,
    /// The puzzle's code, unless the place has only one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub puzzle: Option<String>,
    /// Empty for a lesson, and where an earlier release kept none.
    pub jumps: String,
    pub ending: Ending,
    pub moves: u32,
    /// On the player's own clock.
    pub ended: Option<DateTime>,
    pub millis: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u32,
    #[serde(default, skip_serializing_if = "is_default", rename = "hinted")]
    pub is_helped: bool,
    /// How often a puzzle with stars had run out of jumps by then, this time included.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tries: u32,
    /// By the par of that day, so that a shorter one takes no star away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_in_par: bool,
    /// A daily puzzle was solved soon enough to count for the streak.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_in_time: bool,
    /// A friend sent it by itself. People send their wins, so it enters no success rate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_linked: bool,
}

/// Why a result cannot be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Notation(NotationError),
    /// A jump is left.
    Unfinished,
    /// Its start is not one of its place's.
    WrongLevel,
}

impl RoundResult {
    /// It says only how something ended.
    pub fn without_jumps(place: Place, ending: Ending) -> Self {
        Self {
            id: Id::default(),
            place,
            puzzle: None,
            jumps: String::new(),
            ending,
            moves: 0,
            ended: None,
            millis: 0,
            undone: 0,
            hints: 0,
            is_helped: false,
            tries: 0,
            is_in_par: false,
            is_in_time: false,
            is_linked: false,
        }
    }

    pub fn of_line(id: Id, place: Place, line: &Line) -> Self {
        let is_fixed = matches!(place.policy().start, Start::Fixed(_) | Start::Kept(_));
        Self {
            id,
            puzzle: (!is_fixed).then(|| line.puzzle().code()),
            jumps: write_jumps(line),
            moves: line.moves().count() as u32,
            ..Self::without_jumps(place, line.ending())
        }
    }

    /// `code` is that of `puzzle`, which is slow to write for each result.
    pub fn is_of(&self, puzzle: Puzzle, code: &str) -> bool {
        match &self.puzzle {
            Some(own) => own == code,
            None => {
                matches!(self.place.policy().start, Start::Fixed(it) | Start::Kept(it) if it == puzzle)
            }
        }
    }

    /// Replays it through the rules.
    pub fn line(&self) -> Result<Line, Fault> {
        let puzzle = match (&self.puzzle, self.place.policy().start) {
            (Some(code), _) => code.parse().ok(),
            (None, Start::Fixed(puzzle) | Start::Kept(puzzle)) => Some(puzzle),
            (None, _) => None,
        };
        let line =
            read_jumps(puzzle.ok_or(Fault::WrongLevel)?, &self.jumps).map_err(Fault::Notation)?;
        if line.is_over() { Ok(line) } else { Err(Fault::Unfinished) }
    }

    /// Takes its ending and its moves from its jumps, rather than on trust.
    pub fn replay(&mut self) -> Result<Line, Fault> {
        let line = self.line()?;
        (self.ending, self.moves) = (line.ending(), line.moves().count() as u32);
        self.is_helped |= self.hints > 0;
        Ok(line)
    }

    /// What tells its round from every other.
    pub fn round(&self) -> (Id, Place) {
        (self.id, self.place)
    }

    /// What the page asks for it by.
    pub fn key(&self) -> Id {
        Id::of((self.id, &self.jumps))
    }

    pub fn is_win(&self) -> bool {
        self.ending.is_win()
    }

    /// Whether it may set a best time and enter a ranking.
    pub fn is_ranked(&self) -> bool {
        self.is_win() && !self.is_helped
    }
}

/// A round counts once, by its best finish. The rounds keep their order.
pub fn best_of_each_round<'a>(results: &[&'a RoundResult]) -> Vec<&'a RoundResult> {
    let rank = |it: &RoundResult| (it.ending, it.is_helped, it.moves, !it.is_in_par, it.millis);
    let (mut best, mut indices) = (Vec::new(), HashMap::new());
    for &result in results {
        let index = *indices.entry(result.round()).or_insert(best.len());
        match best.get_mut(index) {
            None => best.push(result),
            Some(known) if rank(result) < rank(known) => *known = result,
            Some(_) => {}
        }
    }
    best
}
