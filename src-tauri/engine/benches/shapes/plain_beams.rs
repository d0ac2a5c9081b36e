//! The baseline: untuned beams that try every jump of the shape and score each position afresh.

use std::cmp::Reverse;

use marble_engine::{Goal, Jump, Puzzle};
use rustc_hash::FxHashSet;

const WIDTHS: [usize; 3] = [30, 300, 3000];
/// Whether it plays backwards, and the cost of squared distances from the goal and from the centre
/// of the holes that differ from it. A pair of such holes side by side gains one.
const RANKINGS: [(bool, f32, f32); 5] =
    [(false, 0.0, 0.0), (false, 0.1, 0.0), (false, 0.0, 0.4), (true, 0.0, 0.0), (true, 0.1, 0.0)];

/// Whether one of the beams finds a solution.
pub fn solve(Puzzle { shape, start, goal }: Puzzle) -> bool {
    let jumps = shape.jumps();
    let bits = |jump: &Jump| (jump.holes().bits(), jump.holes().without(jump.to).bits());
    let mut neighbours = vec![0; shape.holes().len()];
    jumps.iter().for_each(|jump| neighbours[jump.over.index()] |= 1 << jump.from.index());
    let places = shape.holes().map(|hole| shape.on_paper(hole)).collect();
    let beam = Beam { jumps: jumps.iter().map(bits).collect(), neighbours, places };
    let (full, start, end) = (shape.full().bits(), start.bits(), goal.holes().bits());
    let attempts = WIDTHS.into_iter().flat_map(|width| RANKINGS.map(|ranking| (width, ranking)));
    attempts.into_iter().any(|(width, (is_backwards, from_goal, from_centre))| match is_backwards {
        false => beam.reaches(start, end, width, [from_goal, from_centre]),
        true if goal == Goal::Anywhere => false,
        true => beam.reaches(full ^ end, full ^ start, width, [from_goal, from_centre]),
    })
}

struct Beam {
    /// The holes that each changes, and those of them that it needs filled.
    jumps: Vec<(u128, u128)>,
    neighbours: Vec<u128>,
    places: Vec<(f32, f32)>,
}

impl Beam {
    /// With no marble in `end`, any last marble will do.
    fn reaches(&self, start: u128, end: u128, width: usize, costs: [f32; 2]) -> bool {
        let goal = self.centre(if end == 0 { u128::MAX >> (128 - self.places.len()) } else { end });
        let mut layer = vec![start];
        for _ in end.count_ones().max(1)..start.count_ones() {
            let after = |&position: &u128| {
                let legal = self.jumps.iter().filter(move |(all, full)| position & all == *full);
                legal.map(move |(all, _)| position ^ all)
            };
            let next: FxHashSet<_> = layer.iter().flat_map(after).collect();
            if next.contains(&end) {
                return true;
            }
            layer = next.into_iter().collect();
            layer.sort_by_cached_key(|&it| (Reverse(self.worth(it ^ end, goal, costs)), it));
            layer.truncate(width);
        }
        end == 0 && !layer.is_empty()
    }

    fn worth(&self, differing: u128, goal: (f32, f32), [from_goal, from_centre]: [f32; 2]) -> i32 {
        let pairs = holes(differing).map(|hole| (self.neighbours[hole] & differing).count_ones());
        let mut worth = pairs.sum::<u32>() as f32 / 2.0;
        if from_goal > 0.0 {
            worth -= from_goal * self.squared_distances(differing, goal);
        }
        if from_centre > 0.0 {
            worth -= from_centre * self.squared_distances(differing, self.centre(differing));
        }
        (worth * 100.0) as i32
    }

    fn squared_distances(&self, bits: u128, (x, y): (f32, f32)) -> f32 {
        holes(bits)
            .map(|it| (self.places[it].0 - x).powi(2) + (self.places[it].1 - y).powi(2))
            .sum()
    }

    fn centre(&self, bits: u128) -> (f32, f32) {
        let count = bits.count_ones() as f32;
        let places = holes(bits).map(|hole| self.places[hole]);
        places.fold((0.0, 0.0), |(u, v), (x, y)| (u + x / count, v + y / count))
    }
}

fn holes(bits: u128) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
