//! The proof, short enough to show to a player, that a position cannot end with one marble.

use crate::rules::{Hole, Position, Shape};

/// Three colours in stripes, so that every jump takes a marble from two and gives one to the third.
/// Counts that are all even, or all odd, therefore stay alike. One marble would count 1, 0 and 0.
pub struct Colouring {
    /// By hole, from 0 to 2.
    pub colours: Vec<usize>,
    /// The marbles on each colour.
    pub counts: [u32; 3],
}

impl Colouring {
    pub fn ruling_out_one_marble(shape: &Shape, position: Position) -> Option<Self> {
        // How the colour changes with a character and with a row. The first two are the diagonals.
        [(2, 1), (2, 2), (2, 0)].into_iter().find_map(|(across, down)| {
            let colour = |hole: Hole| {
                let point = shape.point(hole);
                (point.character * across + point.row * down) as usize % 3
            };
            let mut counts = [0; 3];
            position.marbles().for_each(|hole| counts[colour(hole)] += 1);
            let has_stripes =
                shape.jumps().iter().all(|jump| colour(jump.from) != colour(jump.over));
            let are_alike = counts.iter().all(|count| count % 2 == counts[0] % 2);
            (has_stripes && are_alike)
                .then(|| Self { colours: shape.holes().map(colour).collect(), counts })
        })
    }
}
