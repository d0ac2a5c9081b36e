//! The game, tested through its one door with the JSON that the page uses.

#![allow(clippy::unwrap_used)]

mod bindings;
mod disk;
mod life;
mod player;
mod random_play;
mod saves;
mod statistics;
mod transfer;
mod wording;
