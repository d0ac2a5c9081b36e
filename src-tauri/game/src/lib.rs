//! Marble Solitaire without a screen.
//!
//! [`Game::update`] is the one way in. It takes an [`Event`] and the time, and gives back a
//! [`View`] to draw and the [`Effect`]s that the shell must carry out. The crate knows nothing of
//! files, threads or the wall clock.

mod app;
#[cfg(test)]
mod bindings;
pub mod calendar;
mod context;
mod event;
pub mod friends;
mod gather;
mod id;
mod incoming;
mod lessons;
mod moment;
pub mod navigation;
pub mod outgoing;
pub mod playing;
pub mod profile;
mod rejection;
pub mod round;
pub mod saves;
mod screen;
pub mod screens;
mod serde_as_text;
pub mod statistics;
pub mod tasks;
pub mod transfer;
mod view;
pub mod views;
mod wanted;
pub mod wording;

pub use app::{Game, Update};
pub use event::{Effect, Event};
pub use id::Id;
pub use moment::Moment;
pub use rejection::Rejection;
pub use screen::{Empty, Never};
pub use view::View;
