//! Drills: one short exercise after another, each harder while the player succeeds. They are no
//! rounds: only the player's level is saved, and nothing here counts as help.

mod attempt;
mod screen;
mod view;

pub use attempt::DrillState;
pub use screen::{DrillAddress, DrillIntention, Drills};
pub use view::{DrillTile, DrillView};
