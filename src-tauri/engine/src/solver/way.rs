//! Ways from one position to another a few jumps later, for exercises.

use rustc_hash::FxHashSet;

use crate::rules::{Hole, Jump, Line, Position};

impl Line {
    /// The next jump on a way to `goal`. `in_one_move`, the marble that last jumped must do it all.
    pub fn way_to(&self, goal: Position, in_one_move: bool) -> Option<Jump> {
        let marble = self.jumps().last().map(|jump| jump.to);
        let mut way = Way { line: self, goal, in_one_move, tried: FxHashSet::default() };
        way.first_jump(self.position(), marble)
    }

    /// Whether it is at `goal`, or has a way there.
    pub fn can_reach(&self, goal: Position, in_one_move: bool) -> bool {
        self.position() == goal || self.way_to(goal, in_one_move).is_some()
    }
}

struct Way<'a> {
    line: &'a Line,
    goal: Position,
    in_one_move: bool,
    tried: FxHashSet<(Position, Option<Hole>)>,
}

impl Way<'_> {
    fn first_jump(&mut self, position: Position, marble: Option<Hole>) -> Option<Jump> {
        let marble = marble.filter(|_| self.in_one_move);
        let jumps_left = position.count().checked_sub(self.goal.count())?;
        // A jump changes only three holes.
        let is_near = (position ^ self.goal).count() <= 3 * jumps_left;
        if !is_near || !self.tried.insert((position, marble)) {
            return None;
        }
        let jumps = self.line.shape().legal_jumps(position);
        jumps.filter(|jump| marble.is_none_or(|hole| hole == jump.from)).find(|jump| {
            let next = jump.flip(position);
            next == self.goal || self.first_jump(next, Some(jump.to)).is_some()
        })
    }
}
