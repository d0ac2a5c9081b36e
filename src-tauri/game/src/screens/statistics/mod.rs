//! What the player has played, one subject at a time.

mod level;
mod row;
mod screen;
mod subject;

pub use level::{GroupView, LevelView};
pub use row::Row;
pub use screen::{Statistics, StatisticsAddress, StatisticsIntention, StatisticsView};
pub use subject::Subject;
