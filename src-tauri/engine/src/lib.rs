//! Peg solitaire itself: boards, jumps, refusals, hints, puzzles and their codes.
//!
//! The crate knows nothing of files, threads or clocks, and randomness comes in as a seed.
//!
//! ```
//! use marble_engine::{Board, Line, Puzzle, Refusal};
//!
//! let cross = Board::named("english").unwrap();
//! let hole = |name| cross.hole(name).unwrap();
//! let mut line = Line::new(Puzzle::challenge(cross));
//!
//! //     o o o              o o o
//! //     o o o              o . o
//! // o o o o o o o      o o o . o o o
//! // o o o . o o o  ->  o o o o o o o
//! // o o o o o o o      o o o o o o o
//! //     o o o              o o o
//! //     o o o              o o o
//! line.jump(hole("d2"), hole("d4")).unwrap();
//! assert_eq!(line.position().count(), 31);
//! assert_eq!(line.jump(hole("d1"), hole("d3")), Err(Refusal::NothingToJump));
//! ```

mod board;
mod boards;
mod collection;
mod daily;
mod deal;
mod lattice;
mod level;
mod line;
mod notation;
mod position;
mod puzzle;
mod rules;
mod share;
mod solver;
mod study;
mod symmetry;

pub use board::Board;
pub use collection::{Entry, Section, collection};
pub use daily::daily;
pub use deal::deal;
pub use lattice::Lattice;
pub use level::Level;
pub use line::Line;
pub use notation::NotationError;
pub use position::{Hole, Position};
pub use puzzle::Puzzle;
pub use rules::{Jump, Refusal};
pub use share::{PASTE_LIMIT_BYTES, PasteError};
pub use solver::{Advice, Cancel, advise, workshop};
pub use study::{Claim, Outlook, Par, Proof, Review, Slip, outlooks, par, review, solution};
pub use symmetry::Symmetry;
