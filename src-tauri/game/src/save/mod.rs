//! Reading and writing the player's data so that nothing is lost. `docs/saves.md` has the formats.

mod format;
mod ledger;
mod state;
mod storage;
mod vault;

pub use format::{Fault, SavedPerson, SavedResult, VERSION};
pub use ledger::{Ledger, once_each};
pub use state::{read_entries, write_entries};
pub use storage::{Entries, SaveFile, Storage, Twin};
pub use vault::{Notice, Vault};

/// Saves a type as the text that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
