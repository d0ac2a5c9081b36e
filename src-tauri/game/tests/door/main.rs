//! The game, tested through its one door with the JSON that the page uses.

#![allow(clippy::unwrap_used)]

mod bindings;
mod disk;
mod lessons;
mod life;
mod player;
mod puzzles;
mod random_play;
mod samples;
mod saves;
mod statistics;
mod teaching;
mod transfer;
mod wording;
