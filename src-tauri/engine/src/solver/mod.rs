//! Exact answers about positions: hints, par and reviews. `docs/solver.md` explains the method.

mod advice;
mod aim;
mod attempt;
mod beam;
mod book;
mod borrowed_pagodas;
mod budget;
mod chance;
mod class;
mod coach;
mod colouring;
mod ends;
mod fewer_moves;
mod fewest_marbles;
mod finish;
mod hint;
mod jump_tables;
mod limits;
mod list;
mod memo;
mod pagodas;
mod pairs;
mod par;
mod proof;
mod ranking;
mod regions;
mod rescue;
mod review;
mod search;
mod shortest;
mod tables;
mod way;
mod way_back;
mod wins;

pub use advice::{Advice, advise};
pub use book::supply_openings;
pub use coach::{Outlook, can_end, outlooks};
pub use colouring::Colouring;
pub use finish::Finish;
pub use hint::{Hint, hint};
pub use limits::Cancel;
pub use pairs::doomed_pairs;
pub use par::Par;
pub(crate) use par::StoredPar;
pub use proof::{Proof, stranded};
pub use rescue::Rescue;
pub use review::{Prospect, review};
pub use shortest::{WastedMove, par, solution, wasted_move};
pub use way_back::WayBack;

/// The solver's parts, for deals, the tools that make the books and puzzles, and their tests.
#[doc(hidden)]
pub mod internals {
    pub use super::aim::Aim;
    pub use super::book::{Book, EndWeights, book_key};
    pub use super::chance::chance_of_winning;
    pub use super::class::Classes;
    pub use super::ends::ends;
    pub use super::fewer_moves::solution_within;
    pub use super::limits::{GaveUp, Limits};
    pub use super::pagodas::PAGODAS;
    pub use super::par::StoredPar;
    pub use super::regions::Regions;
    pub use super::search::Search;
    pub use super::shortest::sweep_demanded;
    pub use super::tables::Tables;
    pub use super::wins::Solver;
}
