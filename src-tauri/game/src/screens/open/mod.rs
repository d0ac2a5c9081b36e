//! Taking in a code, a link, a guide, a friend's results or a backup, as text or as a file. Nothing
//! opens until the player has seen what was found.

mod import;
mod paste;
mod screen;

pub use import::{ImportAs, ImportChoice, ImportPreview};
pub use paste::{PasteView, ReadingView, ReceivedView};
pub use screen::{Open, OpenIntention, OpenView};
