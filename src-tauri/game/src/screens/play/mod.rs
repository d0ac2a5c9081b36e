//! The board, with the round in play.

mod actions;
mod allowed;
mod hint;
mod result;
mod screen;
mod state;
mod status;
mod view;

pub use actions::PlayIntention;
pub use allowed::Allowed;
pub use result::ResultView;
pub use state::Play;
pub use status::Status;
pub use view::{Motion, PlayView};
