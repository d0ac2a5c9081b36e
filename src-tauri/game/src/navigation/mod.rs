//! Which screen is open, and how an intention reaches it.

mod list;
mod open;

pub(crate) use list::OpenScreen;
pub use list::{Address, AnyScreenIntention, Intention, ScreenView};
