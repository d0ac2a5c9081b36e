//! One drill, and how far the player has got with it.

use marble_engine::{Drill, Hole, Jump, Line, Refusal};
use serde::Serialize;

use crate::profile::DrillRecord;

pub struct Attempt {
    pub drill: Drill,
    pub level: u32,
    pub line: Line,
    /// There has been no wrong jump and no hint.
    pub is_faultless: bool,
    pub news: Option<News>,
}

/// The last thing that happened.
#[derive(Clone, Copy)]
pub enum News {
    Jumped(Jump),
    Undone(Jump),
    Refused(Refusal, Hole),
    Hinted,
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
        Self { line: Line::new(drill.puzzle()), drill, level, is_faultless: true, news: None }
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

    pub fn jump(&mut self, from: Hole, to: Hole, record: &mut DrillRecord) {
        self.news =
            Some(self.line.jump(from, to).map_or_else(|why| News::Refused(why, to), News::Jumped));
        match self.state() {
            DrillState::Wrong => self.note_fault(record),
            DrillState::Solved => record.note_solved(self.is_faultless),
            DrillState::Going | DrillState::Waiting => {}
        }
    }

    pub fn undo(&mut self) {
        self.news = self.line.undo().map(News::Undone);
    }

    pub fn restart(&mut self) {
        (self.line, self.news) = (self.line.up_to(0), None);
    }

    /// After a wrong jump, it takes that back and shows what to play instead.
    pub fn ask_for_hint(&mut self, record: &mut DrillRecord) {
        if self.state() == DrillState::Wrong {
            self.line.undo();
        }
        self.news = Some(News::Hinted);
        self.note_fault(record);
    }

    pub fn hint(&self) -> Option<Jump> {
        let is_asked = matches!(self.news, Some(News::Hinted));
        self.drill.right_jumps(self.line.position()).next().filter(|_| is_asked)
    }

    /// Only the first in a drill counts.
    fn note_fault(&mut self, record: &mut DrillRecord) {
        if std::mem::take(&mut self.is_faultless) {
            record.note_fault();
        }
    }
}
