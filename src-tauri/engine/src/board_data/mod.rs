//! The boards as plain data, below everything else so that a board is one entry in one file.
//!
//! The rules read an entry's shape and levels. Only the solver reads its solution and its book.

mod designs;
mod lattice;

pub use designs::Claim;
pub(crate) use designs::{Band, DESIGNS, Design};
pub use lattice::{Lattice, Point};
