//! Where puzzles come from: deals, the daily puzzle, the collection, drills and full boards.

mod collection;
mod daily;
mod deal;
mod drills;
mod full_boards;
mod suitability;

pub use collection::{Entry, Section, collection};
pub use daily::{daily, find_daily};
pub use deal::deal;
pub use drills::{DRILL_LEVELS, Drill, DrillKind};
pub use full_boards::{FullBoards, best_line};
