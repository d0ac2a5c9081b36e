//! The engine against known answers, brute force and its own properties.

#![allow(clippy::unwrap_used)]

mod any_shape;
mod best_finish;
mod books;
mod common;
mod dailies;
mod deals;
mod drills;
mod full_boards;
mod hints;
mod json;
mod new_shapes;
mod pars;
mod pastes;
mod path;
mod puzzles;
mod rules;
mod setting_up;
mod share;
mod study;
