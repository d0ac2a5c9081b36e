//! Where puzzles come from: deals, the daily puzzle, the collection and its path, new shapes,
//! drills and full boards.

mod casual_player;
mod collection;
mod daily;
mod daily_kind;
mod deal;
mod drawings;
mod drills;
mod full_boards;
mod neighbours;
mod new_shape;
mod owned;
mod path;
mod random;
mod random_shape;
mod recipe;
mod setting_up;
mod size;
mod suitability;

pub use collection::{Entry, Section, collection};
pub use daily::{daily, find_daily};
pub use daily_kind::DailyKind;
pub use deal::deal;
pub use drills::{DRILL_LEVELS, DrillKind};
pub use full_boards::{FullBoards, best_line};
pub use new_shape::{NEW_SHAPE_LEVELS, new_shape};
pub use owned::OwnedBoard;
pub use path::{PathChapter, path};
pub use setting_up::{empty_holes_that_win, fullest_start, verdict};

/// The dealer's parts, for the tools that make the path and the daily puzzles, and their tests.
#[doc(hidden)]
pub mod dealing {
    pub use super::casual_player::CasualPlayer;
    pub use super::collection::PATH_PREFIX;
    pub use super::drawings::{DRAWINGS, Drawing};
    pub use super::random::Random;
    pub use super::recipe::{Recipe, unmatched_marbles};
    pub use super::size::is_quick_to_search;
}
