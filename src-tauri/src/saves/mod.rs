//! The `saves` folder.

mod backup_writer;
mod disk;
mod folder;
mod transaction;

pub use disk::save_export;
pub use folder::{OpenError, SaveFolder};
