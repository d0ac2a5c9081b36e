//! The truth about small positions, by trying everything.

use std::collections::HashMap;

use marble_engine::{Goal, Jump, Position, Shape};

#[derive(Clone, Copy)]
pub struct Truth {
    /// Where the last marble can end.
    pub last_holes: Position,
    /// The chance that random play leaves one marble.
    pub chance: f64,
    /// The fewest marbles that can be left.
    pub fewest: u32,
}

impl Truth {
    pub fn reaches(self, goal: Goal) -> bool {
        goal.target().map_or(self.last_holes.count() > 0, |hole| self.last_holes.has(hole))
    }
}

pub struct BruteForce {
    jumps: Vec<Jump>,
    known: HashMap<Position, Truth, rustc_hash::FxBuildHasher>,
}

impl BruteForce {
    pub fn new(shape: &Shape) -> Self {
        Self { jumps: shape.jumps(), known: HashMap::default() }
    }

    pub fn truth(&mut self, position: Position) -> Truth {
        if position.count() == 1 {
            return Truth { last_holes: position, chance: 1.0, fewest: 1 };
        }
        if let Some(&truth) = self.known.get(&position) {
            return truth;
        }
        let jumps: Vec<_> =
            self.jumps.iter().copied().filter(|jump| jump.is_legal(position)).collect();
        let next: Vec<_> = jumps.iter().map(|jump| self.truth(jump.flip(position))).collect();
        let truth = Truth {
            last_holes: next.iter().flat_map(|truth| truth.last_holes.marbles()).collect(),
            chance: next.iter().map(|truth| truth.chance).sum::<f64>() / next.len().max(1) as f64,
            fewest: next.iter().map(|truth| truth.fewest).fold(position.count(), u32::min),
        };
        self.known.insert(position, truth);
        truth
    }
}
