//! Shapes, positions, goals, jumps and lines of play: plain values that know no solver.

mod board;
mod goal;
mod jump;
mod level;
mod line;
mod position;
mod puzzle;
mod shape;
mod sketch;
mod symmetry;

pub use board::Board;
pub use goal::{Ending, Goal};
pub use jump::{Jump, Refusal};
pub use level::Level;
pub use line::Line;
pub(crate) use position::ones;
pub use position::{Hole, MOST_HOLES, Position};
pub use puzzle::Puzzle;
pub use shape::{LONGEST_SIDE, Shape, ShapeError};
pub use sketch::{Contents, Sketch};
pub use symmetry::Symmetry;
