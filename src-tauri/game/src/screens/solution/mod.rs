//! Any solution, one jump at a time. It is the first of the profile's, which keep the player's place
//! in each.

mod screen;
mod view;

pub use screen::{Solution, SolutionAddress, SolutionIntention};
pub use view::SolutionView;
pub(super) use view::progress_text;
