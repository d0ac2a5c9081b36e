//! Results that leave or enter the app: shared results, backups and spreadsheets.

mod csv;
mod document;
mod export;
pub(crate) mod merge;
pub(crate) mod people;
pub(crate) mod result_set;
mod text;

pub(crate) use self::csv::write_csv;
pub use document::{Bytes, Delivery, Document};
pub use export::IMPORT_LIMIT_BYTES;
pub(crate) use export::{Backup, Export, ImportError};
