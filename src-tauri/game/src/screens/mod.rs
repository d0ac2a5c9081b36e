//! The screens. Each owns its state, its intentions and its view, under the same name as its
//! folder in `ui/screens`.

pub mod about;
mod chapters;
pub mod collection;
pub mod daily;
pub mod days;
pub mod drill;
pub mod editor;
pub mod full_board;
pub mod guide;
pub mod help;
pub mod home;
mod keeping;
pub mod lessons;
mod list;
mod open;
mod opening;
pub mod overview;
pub mod play;
pub mod review;
mod screen;
pub mod settings;
pub mod share;
pub mod solve;
mod source;
pub mod statistics;
pub mod transfer;

pub(crate) use list::OpenScreen;
pub use list::{Address, AnyScreenIntention, Intention, ScreenView};
pub use screen::{Empty, Never};
pub use source::Source;
