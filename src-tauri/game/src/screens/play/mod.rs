//! The board, with the round in play.

mod actions;
mod allowed;
mod hint;
mod next;
mod result;
mod result_words;
mod screen;
mod sentence;
mod share_message;
mod state;
mod view;

pub use actions::PlayIntention;
pub use allowed::Allowed;
pub use next::NextStep;
pub use result::ResultView;
pub use state::Play;
pub use view::PlayView;
