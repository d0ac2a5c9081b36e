//! Everything that is the player's: settings, rounds, results and friends.

mod data;
mod look;
mod merge;
mod my_board;
mod person;
mod practice;
mod progress;
mod recording;
mod settings;
mod state;

pub(crate) use data::PlayerData;
pub use look::Look;
pub(crate) use merge::{Changes, count_new_rounds};
pub(crate) use my_board::{Followed, is_own_work, is_pictured};
pub(crate) use person::{Friend, NAME_LIMIT, Name, SharedResults};
pub(crate) use practice::DrillRecord;
pub use progress::Stars;
pub(crate) use progress::{Best, Progress, STREAK_MARKS};
pub use settings::{Settings, Theme};
pub use state::Experience;
pub(crate) use state::{Profile, Unsaved};
