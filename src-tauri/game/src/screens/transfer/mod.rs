//! Sharing results, importing others', backing up, and erasing everything.

mod import;
mod state;

pub use import::{ImportAs, ImportChoice, ImportPreview};
pub use state::{Channel, ExportKind, PersonView, Transfer, TransferIntention, TransferView};
