//! The puzzles without end.

use std::collections::HashSet;

use marble_engine::dealing::CasualPlayer;
use marble_engine::{NEW_SHAPE_LEVELS, Position, Puzzle, Shape, Symmetry, new_shape};

use crate::common::checks::assert_playable;
use crate::common::likeness::likeness;

/// The holes that jumps join to the first.
fn joined(shape: &Shape) -> Position {
    let lines: Vec<_> = shape.jumps().iter().map(|jump| jump.holes()).collect();
    shape.holes().fold(shape.holes().take(1).collect(), |joined: Position, _| {
        lines.iter().filter(|&&it| !(it & joined).is_empty()).fold(joined, |all, &line| all | line)
    })
}

#[test]
fn new_shapes_are_whole_symmetric_solvable_varied_and_harder_with_the_level() {
    let dealt =
        |level| Vec::from_iter((0..8).map(|seed| new_shape(level, u64::from(level * 8 + seed))));
    let levels = [1, 4, 7, NEW_SHAPE_LEVELS].map(dealt);
    let puzzles = levels.concat();
    for &puzzle @ Puzzle { shape, .. } in &puzzles {
        assert_playable(puzzle);
        assert_eq!(joined(&shape), shape.full());
        assert!(Symmetry::all_of(&shape).len() > 1);
    }
    assert_eq!(puzzles.iter().map(|&it| likeness(it)).collect::<HashSet<_>>().len(), 32);
    assert!(puzzles.iter().map(|it| it.shape).collect::<HashSet<_>>().len() >= 28);
    assert_eq!(puzzles.iter().map(|it| it.shape.lattice()).collect::<HashSet<_>>().len(), 3);
    let wins = levels
        .map(|level| level.into_iter().map(|it| CasualPlayer::new(it).wins(200)).sum::<u32>());
    assert!(wins.is_sorted_by(|easier, harder| *easier > 2 * harder), "{wins:?}");
}

#[test]
fn a_level_out_of_range_is_the_nearest() {
    assert_eq!(new_shape(0, 7), new_shape(1, 7));
    assert_eq!(new_shape(u32::MAX, u64::MAX), new_shape(NEW_SHAPE_LEVELS, u64::MAX));
}
