//! Sharing results, and importing a friend's or a backup.

mod import;
mod state;

pub use import::{ImportAs, ImportChoice, ImportPreview};
pub use state::{PersonView, Transfer, TransferIntention, TransferView};
