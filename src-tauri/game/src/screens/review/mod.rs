//! A round or a solution, position by position, with the round's mistakes and an exercise on each.

mod comparison;
mod exercise;
mod mistake;
mod screen;
mod state;
mod view;

pub use comparison::{Comparison, PlayedOut};
pub use exercise::ExerciseView;
pub use screen::ReviewIntention;
pub use state::{Review, ReviewAddress};
pub use view::{Best, ReviewView, Step};
