//! Boards, positions, jumps and lines of play: plain values that know no solver.

mod board;
mod jump;
mod level;
mod line;
mod position;
mod puzzle;
mod symmetry;

pub use board::Board;
pub use jump::{Jump, Refusal};
pub use level::Level;
pub use line::Line;
pub use position::{Hole, Position};
pub use puzzle::Puzzle;
pub use symmetry::Symmetry;
