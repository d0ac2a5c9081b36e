//! What the results of one board and level add up to.

mod figures;
mod series;

pub use figures::Figures;
pub(crate) use series::{MARBLE_BARS, marbles_left, ranking, trend};
pub use series::{Trend, TrendPoint};
