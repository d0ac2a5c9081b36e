//! The `saves` folder.

mod disk;
mod folder;
mod state_file;

pub use disk::save_export;
pub use folder::{OpenError, SaveFolder};
