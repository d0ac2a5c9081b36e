//! My board: choosing or drawing a board, and setting up a position on it to play, keep, send or be
//! shown.

mod brush;
mod choices;
mod grid;
mod screen;
mod state;
mod view;

pub use brush::Brush;
pub use choices::{Choice, ChoicesView};
pub use screen::{MyBoardAddress, MyBoardIntention, MyBoardView};
pub use state::{MyBoard, Page};
pub use view::{SetupView, Why};
