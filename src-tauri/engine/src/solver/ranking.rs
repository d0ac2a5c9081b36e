//! How promising a position looks, worked out from the position before it in a few steps.
//!
//! A ranking looks at the holes that are wrong: those that differ from where the search should
//! end. With no such end, they are the marbles. The closer they keep together, the likelier it is
//! that jumps will put them all right.

use super::tables::Tables;
use crate::rules::{Hole, Jump, Position};

/// What each feature of the wrong holes costs. A pair of them side by side gains one.
#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    pub each: f32,
    /// For each one's squared distance from the end, or from the middle of the shape.
    pub far_from_end: f32,
    /// For each one's squared distance from their own centre.
    pub far_from_others: f32,
    /// For using up all the slack that one pagoda function had at the start.
    pub slack: f32,
}

/// Sums over the wrong holes, or what a jump adds to them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    count: f32,
    x: f32,
    y: f32,
    squares: f32,
    pairs: f32,
}

pub(crate) struct Scorer {
    end: Position,
    /// By hole.
    alone: Vec<Features>,
    neighbours: Vec<Position>,
    /// By jump.
    changes: Vec<Change>,
}

/// A wrong hole beside a jump gains or loses up to three pairs by it.
struct Change {
    /// If no hole beside the jump counted.
    least: Features,
    /// These count while they are right, since they lose pairs while they are wrong.
    losers: Position,
    /// The holes that count once, and those that count twice. Some do both.
    once: Position,
    twice: Position,
}

impl Ranking {
    pub const PAIRS: Self = Self::new(1.0, 0.0, 0.0);

    pub const fn new(each: f32, far_from_end: f32, far_from_others: f32) -> Self {
        Self { each, far_from_end, far_from_others, slack: 0.0 }
    }

    /// The less, the better.
    pub fn cost(self, Features { count, x, y, squares, pairs }: Features) -> f32 {
        let scatter = squares - (x * x + y * y) / count.max(1.0);
        self.each * count + self.far_from_end * squares + self.far_from_others * scatter - pairs
    }
}

impl Features {
    fn plus(self, times: f32, other: Self) -> Self {
        Self {
            count: self.count + times * other.count,
            x: self.x + times * other.x,
            y: self.y + times * other.y,
            squares: self.squares + times * other.squares,
            pairs: self.pairs + times * other.pairs,
        }
    }
}

impl Scorer {
    pub fn new(Tables { shape, jumps, .. }: &Tables, end: Option<Position>) -> Self {
        let places: Vec<_> = shape.holes().map(|hole| shape.on_paper(hole)).collect();
        let focus = end.unwrap_or(shape.full());
        let sum = |(x, y), hole: Hole| (x + places[hole.index()].0, y + places[hole.index()].1);
        let (x, y) = focus.marbles().fold((0.0, 0.0), sum);
        let middle = (x / focus.count() as f32, y / focus.count() as f32);
        let alone = places.iter().map(|(x, y)| {
            let (x, y) = (x - middle.0, y - middle.1);
            Features { count: 1.0, x, y, squares: x * x + y * y, pairs: 0.0 }
        });
        let mut neighbours = vec![Position::default(); places.len()];
        for &Jump { from, over, .. } in &jumps.all {
            neighbours[from.index()] = neighbours[from.index()].with(over);
            neighbours[over.index()] = neighbours[over.index()].with(from);
        }
        let (end, alone) = (end.unwrap_or_default(), alone.collect());
        let mut scorer = Self { end, alone, neighbours, changes: Vec::new() };
        scorer.changes = jumps.all.iter().map(|&jump| scorer.change(jump)).collect();
        scorer
    }

    pub fn features(&self, position: Position) -> Features {
        self.of_wrong(position ^ self.end)
    }

    /// Those after `jump`, given those of `position`.
    pub fn after(&self, jump: usize, position: Position, features: Features) -> Features {
        let Change { least, losers, once, twice } = self.changes[jump];
        let counting = position ^ self.end ^ losers;
        let mut pairs = (counting & once).count();
        if !twice.is_empty() {
            pairs += 2 * (counting & twice).count();
        }
        features.plus(1.0, Features { pairs: least.pairs + pairs as f32, ..least })
    }

    fn of_wrong(&self, wrong: Position) -> Features {
        wrong.marbles().fold(Features::default(), |sum, hole| {
            let pairs = (self.neighbours[hole.index()] & wrong).count() as f32 / 2.0;
            sum.plus(1.0, Features { pairs, ..self.alone[hole.index()] })
        })
    }

    fn change(&self, jump: Jump) -> Change {
        let before = (jump.holes().without(jump.to) ^ self.end) & jump.holes();
        let after = jump.holes() - before;
        let mut least = self.of_wrong(after).plus(-1.0, self.of_wrong(before));
        let beside = [jump.from, jump.over, jump.to].map(|hole| self.neighbours[hole.index()]);
        let [mut losers, mut once, mut twice] = [Position::default(); 3];
        for hole in ((beside[0] | beside[1] | beside[2]) - jump.holes()).marbles() {
            let neighbours = self.neighbours[hole.index()];
            let gain = (neighbours & after).count() as i32 - (neighbours & before).count() as i32;
            let holds = [gain < 0, gain.abs() % 2 == 1, gain.abs() >= 2];
            for (holes, holds) in [&mut losers, &mut once, &mut twice].into_iter().zip(holds) {
                *holes = if holds { holes.with(hole) } else { *holes };
            }
            least.pairs += gain.min(0) as f32;
        }
        Change { least, losers, once, twice }
    }
}
