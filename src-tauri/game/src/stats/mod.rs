//! What the results of one board and level add up to.

mod figures;
mod series;

pub use figures::{Figures, Record};
pub use series::{MARBLE_BARS, Trend, marbles_left, ranking, trend};
