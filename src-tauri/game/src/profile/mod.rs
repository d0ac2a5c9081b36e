//! Everything that is the player's: settings, rounds, progress, results and friends.

mod data;
mod person;
mod practice;
mod progress;
mod recording;
mod settings;
mod state;

pub(crate) use data::{PlayerData, Results};
pub(crate) use person::{NAME_LIMIT, Name, Person};
pub(crate) use practice::{DrillRecord, Followed};
pub(crate) use progress::{Best, Progress, SolvedDay};
pub use settings::{Settings, Theme};
pub use state::{Experience, KEPT_LIMIT};
pub(crate) use state::{Profile, Unfiled};
