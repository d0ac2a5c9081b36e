//! Results that leave or enter the app: shared results, backups and spreadsheets.

mod csv;
mod document;
mod export;
mod text;

pub(crate) use self::csv::write_csv;
pub use document::{Channel, Delivery, Document};
pub use export::IMPORT_LIMIT_BYTES;
pub(crate) use export::{Export, ImportError};
pub(crate) use text::{was_an_export, without_noise};
