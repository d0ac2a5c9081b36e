//! Marble Solitaire without a screen.
//!
//! [`Game`] is the one door: an [`Intention`] goes in and a [`View`] comes out. Time comes in as
//! a [`Moment`], randomness as a seed and files through [`Storage`]; slow searches go out as
//! [`Job`]s for the host to run wherever it likes.

mod category;
mod game;
mod id;
mod intention;
mod job;
mod lessons;
mod moment;
mod place;
mod profile;
mod progress;
mod result;
mod round;
mod save;
mod settings;
mod stats;
mod table;
mod transfer;
mod view;
mod wording;

pub use game::Game;
pub use intention::{Intention, Rejection};
pub use job::{Finding, Job};
pub use moment::Moment;
pub use save::{Entries, SaveFile, Storage, Twin};
pub use transfer::{Delivery, Document, Export, IMPORT_LIMIT_BYTES};
pub use view::View;
