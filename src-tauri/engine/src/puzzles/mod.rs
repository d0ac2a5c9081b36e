//! Where puzzles come from: deals, the daily puzzle, the collection, drills and full boards.

mod collection;
mod daily;
mod deal;
mod drills;
mod full_boards;
mod owned;
mod setting_up;
mod suitability;

pub use collection::{Entry, Section, collection};
pub use daily::{daily, find_daily};
pub use deal::deal;
pub use drills::{DRILL_LEVELS, Drill, DrillKind};
pub use full_boards::{FullBoards, best_line};
pub use owned::OwnedBoard;
pub use setting_up::{empty_holes_that_win, fullest_start, verdict};
