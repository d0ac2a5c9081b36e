//! A round as it is written. It is replayed through the rules when it is read.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use marble_engine::{Line, NotationError, Position, Puzzle};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::compact::{read_jumps, write_jumps};
use super::state::{NewRecords, Round};
use crate::id::Id;
use crate::lessons::StageLesson;

#[derive(Serialize, Deserialize)]
struct SavedRound {
    id: Id,
    puzzle: Puzzle,
    /// The jumps played, then those that can be redone.
    jumps: String,
    played: usize,
    given: usize,
    begun: Option<Date>,
    millis: u64,
    undone: u32,
    hints: BTreeSet<Position>,
    promised: Option<Line>,
    hinted: bool,
    paused: bool,
    recorded: Option<NewRecords>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    teaches: Option<StageLesson>,
}

impl Round {
    /// The first so many of `jumps` are played, and the rest can be redone.
    pub fn replay(
        id: Id,
        puzzle: Puzzle,
        jumps: &str,
        played: usize,
    ) -> Result<Self, NotationError> {
        let whole = read_jumps(puzzle, jumps)?;
        let redo = whole.jumps().iter().skip(played).rev().copied().collect();
        Ok(Self { redo, ..Self::new(id, whole.up_to(played)) })
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut whole = self.line.clone();
        for jump in self.redo.iter().rev() {
            whole.jump(jump.from, jump.to).ok();
        }
        let saved = SavedRound {
            id: self.id,
            puzzle: self.puzzle(),
            jumps: write_jumps(&whole),
            played: self.line.jumps().len(),
            given: self.given,
            begun: self.begun_on,
            millis: self.time.as_millis() as u64,
            undone: self.undone,
            hints: self.hints.clone(),
            promised: self.promised.clone(),
            hinted: self.is_helped,
            paused: self.is_paused,
            recorded: self.recorded.clone(),
            teaches: self.teaches.clone(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedRound::deserialize(deserializer)?;
        let round = Self::replay(saved.id, saved.puzzle, &saved.jumps, saved.played)
            .map_err(Error::custom)?;
        Ok(Self {
            given: saved.given,
            begun_on: saved.begun,
            time: Duration::from_millis(saved.millis),
            undone: saved.undone,
            is_helped: saved.hinted || !saved.hints.is_empty(),
            hints: saved.hints,
            promised: saved.promised,
            is_paused: saved.paused,
            recorded: saved.recorded.filter(|_| round.line.is_over()),
            teaches: saved.teaches.filter(|it| it.lesson().puzzle() == saved.puzzle),
            ..round
        })
    }
}
