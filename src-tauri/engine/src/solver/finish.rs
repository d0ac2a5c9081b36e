//! A way to play a position out.

use serde::{Deserialize, Serialize};

use crate::rules::{Ending, Jump, Line, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// It starts from the position that was asked about, and goes on until it is over. One that
    /// misses a pattern has no jumps, since no miss is better than another.
    pub line: Line,
    /// Whether it is proved that no line leaves fewer marbles, or reaches a pattern that it misses.
    pub is_proved: bool,
}

impl Finish {
    /// Plays `jumps` from the end of `played`, and then any jumps that are left.
    pub(crate) fn new(played: &Line, jumps: &[Jump], is_proved: bool) -> Self {
        let mut line = Line::new(Puzzle { start: played.position(), ..played.puzzle() });
        let mut jumps = jumps.iter().copied();
        while let Some(jump) = jumps.next().or_else(|| line.legal_jumps().next()) {
            line.jump(jump.from, jump.to).expect("a search's jumps are legal");
        }
        if line.ending() == Ending::Missed {
            line = line.up_to(0);
        }
        Self { is_proved: is_proved || line.is_won(), line }
    }

    pub fn ending(&self) -> Ending {
        self.line.ending()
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
