//! A way to play a position out.

use serde::{Deserialize, Serialize};

use crate::rules::{Jump, Line, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// It starts from the position that was asked about, and goes on until no jump is left.
    pub line: Line,
    /// Whether it is proved that no line leaves fewer marbles.
    pub is_proved: bool,
}

/// How a line ends. The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ending {
    pub marbles: u32,
    /// Whether it is anything but one marble on the target, or anywhere if there is none.
    pub falls_short: bool,
}

impl Ending {
    pub fn of(line: &Line) -> Self {
        Self { marbles: line.position().count(), falls_short: !line.is_perfect() }
    }
}

impl Finish {
    /// Plays `jumps` from the end of `played`, and then any jumps that are left.
    pub(crate) fn new(played: &Line, jumps: &[Jump], is_proved: bool) -> Self {
        let mut line = Line::new(Puzzle { start: played.position(), ..played.puzzle() });
        let mut jumps = jumps.iter().copied();
        while let Some(jump) = jumps.next().or_else(|| line.legal_jumps().next()) {
            line.jump(jump.from, jump.to).expect("a search's jumps are legal");
        }
        Self { is_proved: is_proved || line.position().count() <= 1, line }
    }

    pub fn ending(&self) -> Ending {
        Ending::of(&self.line)
    }

    pub fn marbles(&self) -> u32 {
        self.line.position().count()
    }

    pub fn first_jump(&self) -> Option<Jump> {
        self.line.jumps().first().copied()
    }

    /// What remains of it, if it passes through the last position of `played`.
    pub fn rest_after(&self, played: &Line) -> Option<Self> {
        let own = self.line.puzzle();
        let done = own.start.count().checked_sub(played.position().count())? as usize;
        let is_on_the_way = Puzzle { start: own.start, ..played.puzzle() } == own
            && self.line.up_to(done).position() == played.position();
        is_on_the_way.then(|| Self::new(played, &self.line.jumps()[done..], self.is_proved))
    }
}
