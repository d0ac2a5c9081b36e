//! The screens. Each owns its state, its intentions and its view, under the same name as its
//! folder in `ui/screens`.

pub mod collection;
pub mod daily;
pub mod friends;
pub mod help;
pub mod home;
pub mod my_board;
pub mod open;
pub mod play;
pub mod review;
pub mod settings;
pub mod solution;
pub mod statistics;
