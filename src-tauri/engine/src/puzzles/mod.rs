//! Where puzzles come from: deals, the daily puzzle and the collection.

mod collection;
mod daily;
mod deal;
mod suitability;

pub use collection::{Entry, Section, collection};
pub use daily::{daily, find_daily};
pub use deal::deal;
