//! Exact answers about positions. `docs/solver.md` explains the method.

mod advice;
mod beam;
mod book;
mod chance;
mod class;
mod finishes;
mod goals;
mod guide;
mod jump_set;
mod limits;
mod list;
mod memo;
mod pagodas;
mod search;
mod tables;

pub(crate) use advice::solver_for;
pub use advice::{Advice, advise};
pub use limits::Cancel;
pub(crate) use tables::Tables;

/// The solver's parts, for the tools that make the books and puzzles, and the tests that check them.
#[doc(hidden)]
pub mod workshop {
    pub use super::book::{Book, Chapter, filed_as};
    pub use super::chance::chance_of_winning;
    pub use super::class::Classes;
    pub use super::finishes::Solver;
    pub use super::goals::goals;
    pub use super::guide::Guide;
    pub use super::limits::{GaveUp, Limits};
    pub use super::pagodas::PAGODAS;
    pub use super::search::{Outcome, Search};
}
