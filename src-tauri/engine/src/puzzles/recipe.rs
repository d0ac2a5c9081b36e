//! Deals a start on any shape, for the path, the daily puzzles and the new shapes. Daily puzzles
//! must never change, so neither may what a seed gives here.

use std::ops::RangeInclusive;

use super::neighbours::Neighbours;
use super::random::Random;
use crate::order::sorted_by;
use crate::rules::{Goal, Hole, Jump, Position, Puzzle, Shape, Symmetry};

/// The positions kept after each jump that is taken back.
const BEAM_WIDTH: usize = 60;
/// What a marble with no mirror image costs, in steps of outline.
const UNMATCHED_MARBLE: u32 = 6;
/// What a marble that starts in a pattern's hole costs.
const HOLE_ALREADY_FILLED: u32 = 4;
/// Each deal gives each hole a random cost, up to one of these, which varies the starts.
const MOST_HOLE_COST: RangeInclusive<u32> = 2..=12;

/// What to deal.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub shape: Shape,
    /// The holes to finish on. If there are none, the deal chooses a target.
    pub finish: Position,
    pub marbles: u32,
    /// Some solution ends with a move of at least so many jumps.
    pub sweep: u32,
}

impl Recipe {
    pub fn new(shape: Shape, marbles: u32) -> Self {
        Self { shape, finish: Position::default(), marbles, sweep: 0 }
    }

    /// Takes jumps back from the goal, so there is a solution, and keeps the positions that are
    /// most symmetric and compact. There is no puzzle if they all run out of room.
    pub fn deal(self, random: &mut Random) -> Option<Puzzle> {
        let Self { shape, finish, marbles, sweep } = self;
        let (mirror, neighbours, jumps) = (mirror(&shape), Neighbours::on(&shape), shape.jumps());
        let finish =
            if finish.is_empty() { target(&shape, &mirror, random).into() } else { finish };
        let most = random.within(MOST_HOLE_COST);
        let hole_costs: Vec<_> = shape.holes().map(|_| random.within(0..=most)).collect();
        let hole_cost = |hole: Hole| hole_costs[hole.min(mirror.hole(hole)).index()];
        let unmatched = |position: Position| (position - mirror.position(position)).count();
        // A pattern has too few symmetric starts to keep to them.
        let pattern = if finish.count() > 1 { finish } else { Position::default() };
        let seeks_symmetry = u32::from(pattern.is_empty() || random.within(0..=1) == 0);
        let cost = |position: Position| {
            UNMATCHED_MARBLE * seeks_symmetry * unmatched(position)
                + neighbours.outline(position) * 4 / shape.lattice().steps().len() as u32
                + HOLE_ALREADY_FILLED * (position & pattern).count()
                + position.marbles().map(hole_cost).sum::<u32>()
        };

        // Each position has the marbles that may jump back next.
        let mut beam = vec![(finish, finish)];
        for taken_back in 1..=marbles.checked_sub(finish.count())? {
            let mut earlier = Vec::new();
            for (position, free) in beam {
                let is_open = |jump: &&Jump| free.has(jump.to) && jump.can_be_taken_back(position);
                for jump in jumps.iter().filter(is_open) {
                    let before = jump.flip(position);
                    let free = if taken_back < sweep { jump.from.into() } else { before };
                    earlier.push((before, free));
                }
            }
            beam = sorted_by(earlier, |&(position, free)| (cost(position), position, free));
            beam.dedup();
            beam.truncate(BEAM_WIDTH);
        }
        let starts = beam.into_iter().map(|(start, _)| start);
        let start = starts.min_by_key(|&start| seeks_symmetry * unmatched(start))?;
        Some(Puzzle { shape, start, goal: Goal::on(finish.marbles()) })
    }
}

/// How many marbles of the start have no mirror image.
pub fn unmatched_marbles(Puzzle { shape, start, .. }: Puzzle) -> u32 {
    (start - mirror(&shape).position(start)).count()
}

/// The symmetry that is easiest to see: from left to right, or else the one that leaves most holes
/// in place. It is the identity if the shape has no other.
fn mirror(shape: &Shape) -> Symmetry {
    let mut symmetries = sorted_by(Symmetry::all_of(shape), |it| {
        let moved = shape.holes().filter(|&hole| it.hole(hole) != hole).count();
        let changes_rows =
            shape.holes().any(|hole| shape.point(it.hole(hole)).row != shape.point(hole).row);
        (moved == 0, changes_rows, moved)
    });
    symmetries.swap_remove(0)
}

/// A hole that is its own mirror image, if there is one, since a symmetric start needs that.
fn target(shape: &Shape, mirror: &Symmetry, random: &mut Random) -> Hole {
    let (on_axis, others): (Vec<_>, _) = shape.holes().partition(|&it| mirror.hole(it) == it);
    random.pick(if on_axis.is_empty() { &others } else { &on_axis })
}
