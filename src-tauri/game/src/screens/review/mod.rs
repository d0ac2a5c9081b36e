//! A round, position by position, with its mistakes and an exercise on each.

mod comparison;
mod exercise;
mod mistake;
mod screen;
mod source;
mod state;
mod view;

pub use comparison::{Comparison, PlayedOut};
pub use exercise::ExerciseView;
pub use screen::ReviewIntention;
pub use source::Source;
pub use state::{Review, ReviewAddress};
pub use view::{Best, ReviewView, Step};
