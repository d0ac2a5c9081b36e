//! Symmetric shapes, made of small patches of holes. Daily puzzles must never change, so neither
//! may what a seed gives here.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::random::Random;
use crate::board_data::{Lattice, Point};
use crate::rules::{Position, Shape};

/// The holes on each side of the middle one. With nine across, each has 32 px on a phone of 360.
const REACH: i32 = 4;

/// A shape in one piece, in which every hole takes part in a jump. It looks the same from a number
/// of `sides`, which must divide the lattice's turns, and most are their own mirror image too.
pub fn random_shape(
    lattice: Lattice,
    sides: &[u32],
    holes: RangeInclusive<u32>,
    random: &mut Random,
) -> Shape {
    // Holes that only touch at a corner do not look joined.
    let grid = if lattice == Lattice::Diagonal { Lattice::Square } else { lattice };
    loop {
        let sides = random.pick(sides);
        let is_mirrored = sides < 3 || random.within(0..=5) > 0;
        let mut points = BTreeSet::new();
        while (points.len() as u32) < *holes.start() {
            for mut point in patch(grid, random) {
                for turn in 0..grid.turns() as u32 {
                    if (turn * sides).is_multiple_of(grid.turns() as u32) {
                        points.insert(point);
                        points.extend(is_mirrored.then(|| point.flipped()));
                    }
                    point = grid.turn(point);
                }
            }
        }
        let fits = |it: &Point| it.row.abs() <= REACH && it.character.abs() <= 2 * REACH;
        let points = Vec::from_iter(points);
        if holes.contains(&(points.len() as u32))
            && points.iter().all(fits)
            && Shape::new(grid, &points).is_ok_and(|shape| is_joined_by_jumps(&shape))
            && let Ok(shape) = Shape::new(lattice, &points)
        {
            return shape;
        }
    }
}

/// Three holes by three, whole or with corners cut off, somewhere near the middle.
fn patch(grid: Lattice, random: &mut Random) -> impl Iterator<Item = Point> + use<> {
    let one = random.pick(grid.steps());
    let other = grid.turn(one);
    let [along, across] = [(); 2].map(|()| random.within(0..=3) as i32 - 1);
    let (least, most) = random.pick(&[(0, 4), (0, 2), (2, 4), (1, 3), (0, 3)]);
    let places = (0..3).flat_map(|i| (0..3).map(move |j| (i, j)));
    let kept = places.filter(move |(i, j)| (least..=most).contains(&(i + j)));
    kept.map(move |(i, j)| one * (along + i) + other * (across + j))
}

fn is_joined_by_jumps(shape: &Shape) -> bool {
    let lines: Vec<_> = shape.jumps().iter().map(|jump| jump.holes()).collect();
    let mut joined = Position::from_iter(shape.holes().next());
    while let Some(&line) = lines.iter().find(|&&it| (1..3).contains(&(it & joined).count())) {
        joined = joined | line;
    }
    joined == shape.full()
}
