//! Tells whether two puzzles, on any shapes, are rotations or reflections of each other.

use marble_engine::{Lattice, Puzzle};

/// The lattice, and each hole's row and character, and whether it has a marble and is in the goal.
pub type Likeness = (Lattice, Vec<(i32, i32, bool, bool)>);

/// Equal for two puzzles exactly when one is an image of the other.
pub fn likeness(Puzzle { shape, start, goal }: Puzzle) -> Likeness {
    let diagram = shape.diagram(shape.full());
    let places = (0..).zip(&diagram).flat_map(|(row, text)| {
        text.match_indices('o').map(move |(character, _)| (row, character as i32))
    });
    let mut holes: Vec<_> = places
        .zip(shape.holes())
        .map(|((row, character), hole)| (row, character, start.has(hole), goal.holes().has(hole)))
        .collect();
    let mut images = Vec::new();
    // Six turns, and then six of the reflection, cover both kinds of lattice.
    for step in 0..12 {
        holes.sort_unstable();
        let (top, left, ..) = holes[0];
        for (row, character, ..) in &mut holes {
            (*row, *character) = (*row - top, *character - left);
        }
        images.push(holes.clone());
        for (row, character, ..) in &mut holes {
            (*row, *character) = match shape.lattice() {
                _ if step == 5 => (*row, -*character),
                Lattice::Triangular => ((*character + *row) / 2, (*character - 3 * *row) / 2),
                Lattice::Square | Lattice::Diagonal => (*character / 2, -2 * *row),
            };
        }
    }
    (shape.lattice(), images.into_iter().min().unwrap_or_default())
}
