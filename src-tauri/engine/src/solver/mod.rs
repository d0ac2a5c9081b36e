//! Exact answers about positions: hints, par and reviews. `docs/solver.md` explains the method.

mod advice;
mod beam;
mod book;
mod borrowed_pagodas;
mod chance;
mod class;
mod coach;
mod few_marbles_proof;
mod fewer_moves;
mod fewest_marbles;
mod finish;
mod goal_tables;
mod goals;
mod hint;
mod jump_set;
mod limits;
mod list;
mod memo;
mod pagodas;
mod pairs;
mod par;
mod proof;
mod regions;
mod review;
mod search;
mod shortest;
mod tables;
mod way;
mod wins;

pub use advice::{Advice, advise};
pub use book::supply_openings;
pub use coach::{Outlook, can_end, outlooks};
pub use finish::{Ending, Finish};
pub use hint::{Hint, hint};
pub use limits::Cancel;
pub use pairs::doomed_pairs;
pub use par::Par;
pub(crate) use par::StoredPar;
pub use proof::{Proof, stranded};
pub use review::{Prospect, review};
pub use shortest::{par, solution};

/// The solver's parts, for deals, the tools that make the books and puzzles, and their tests.
#[doc(hidden)]
pub mod internals {
    pub use super::book::{Book, GoalWeights, book_key};
    pub use super::chance::chance_of_winning;
    pub use super::class::Classes;
    pub use super::fewer_moves::solution_within;
    pub use super::goal_tables::GoalTables;
    pub use super::goals::goals;
    pub use super::limits::{GaveUp, Limits};
    pub use super::pagodas::PAGODAS;
    pub use super::regions::Regions;
    pub use super::search::{Outcome, Search};
    pub use super::wins::Solver;
}
