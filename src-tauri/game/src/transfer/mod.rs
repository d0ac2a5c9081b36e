//! Results that leave or enter the app: shared figures, backups and spreadsheets.

mod csv;
mod parcel;
mod person;
mod text;

use serde::Deserialize;
use ts_rs::TS;

pub use self::csv::write_csv;
pub use parcel::{Backup, ImportError, Parcel};
pub use person::{NAME_LIMIT, Name, Person};

/// Room for 100,000 rounds even after an editor has indented them and saved them as UTF-16.
pub const IMPORT_LIMIT_BYTES: usize = 128_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    /// The unhinted results, under the player's name.
    Results,
    Backup,
    Csv,
    /// The round on the sharing screen: its code, the code of its start, or its notation.
    Code,
    PuzzleCode,
    Jumps,
}

pub struct Document {
    pub file_name: String,
    pub text: String,
}

/// What the host did with a document, or why it could not read one.
pub enum Delivery {
    Saved,
    Copied,
    Cancelled,
    TooLarge,
    Failed(String),
}
