//! One drill, and how far the player has got with it.

use marble_engine::{Drill, Jump, Line};
use serde::Serialize;

use crate::profile::DrillRecord;

pub struct Attempt {
    pub drill: Drill,
    pub level: u32,
    pub line: Line,
    /// There has been no wrong jump and no hint.
    pub is_faultless: bool,
    /// The player has asked for one in this position.
    wants_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DrillState {
    /// The drill is still being made.
    Waiting,
    Going,
    /// The last jump was wrong, and must be taken back.
    Wrong,
    Solved,
}

impl Attempt {
    pub fn new(drill: Drill, level: u32) -> Self {
        Self {
            line: Line::new(drill.puzzle()),
            drill,
            level,
            is_faultless: true,
            wants_hint: false,
        }
    }

    pub fn state(&self) -> DrillState {
        let is_right = |&last: &Jump| {
            self.drill.right_jumps(last.flip(self.line.position())).any(|right| right == last)
        };
        match self.line.jumps() {
            [.., last] if !is_right(last) => DrillState::Wrong,
            jumps if jumps.len() == self.drill.length() => DrillState::Solved,
            _ => DrillState::Going,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.line.jumps().is_empty() && self.state() != DrillState::Solved
    }

    pub fn jump(&mut self, jump: Jump, record: &mut DrillRecord) {
        self.wants_hint &= self.line.jump(jump.from, jump.to).is_err();
        match self.state() {
            DrillState::Wrong => self.note_fault(record),
            DrillState::Solved => record.note_solved(self.is_faultless),
            DrillState::Going | DrillState::Waiting => {}
        }
    }

    pub fn undo(&mut self) -> Option<Jump> {
        self.wants_hint = false;
        self.line.undo()
    }

    pub fn restart(&mut self) {
        (self.line, self.wants_hint) = (self.line.up_to(0), false);
    }

    /// After a wrong jump, it takes that back and shows what to play instead.
    pub fn ask_for_hint(&mut self, record: &mut DrillRecord) {
        if self.state() == DrillState::Wrong {
            self.line.undo();
        }
        self.wants_hint = true;
        self.note_fault(record);
    }

    pub fn hint(&self) -> Option<Jump> {
        self.drill.right_jumps(self.line.position()).next().filter(|_| self.wants_hint)
    }

    /// Only the first in a drill counts.
    fn note_fault(&mut self, record: &mut DrillRecord) {
        if std::mem::take(&mut self.is_faultless) {
            record.note_fault();
        }
    }
}
