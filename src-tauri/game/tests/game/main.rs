//! The game, played as a shell and its page would play it. `player` and `disk` are the harness.

#![allow(clippy::unwrap_used)]

mod any_board;
mod dailies;
mod damage;
mod disk;
mod drills;
mod friends;
mod help;
mod importing;
mod lessons;
mod life;
mod merging;
mod my_board;
mod path;
mod player;
mod puzzles;
mod random_devices;
mod random_play;
mod random_screens;
mod replacing;
mod results;
mod reviews;
mod samples;
mod saves;
mod solutions;
mod stars;
mod statistics;
mod tasks;
mod teaching;
mod transfer;
mod wording;
