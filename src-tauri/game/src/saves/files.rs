//! What the game asks of a shell's storage, and what it hears back.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SaveFile {
    /// The settings, the figures and the round in play: one small JSON object.
    State,
    /// The results and all else that grows, as JSON lines.
    Log,
    /// This and the next two are from earlier releases, and are only read and deleted.
    Progress,
    History,
    Group,
}

/// Every file is kept twice, and one copy is written after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FileCopy {
    Main,
    Backup,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FileCopies {
    pub file: SaveFile,
    pub main: Content,
    pub backup: Content,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    Absent,
    Unreadable,
    Text(String),
    /// It spares a shell from passing years of results twice.
    SameAsMain,
}

/// Once it is reported done, a write must outlive a kill of the process.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Write {
    /// Replaces the state. It comes with every jump, so it must be quick.
    State {
        text: String,
    },
    /// Adds to the log, on a line of its own even if the last one was cut short.
    Append {
        text: String,
    },
    /// Replaces the log: its main copy first, and each copy whole or not at all.
    Rewrite {
        text: String,
    },
    Delete {
        files: Vec<SaveFile>,
        all_set_aside: bool,
    },
    /// Copies a damaged file to a name that nothing will write to.
    SetAside {
        file: SaveFile,
        copy: FileCopy,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum WriteOutcome {
    Done,
    /// The main copy is written, but the backup copy cannot be.
    DoneWithoutBackup,
    StorageFull,
    Failed,
}

impl FileCopy {
    pub const BOTH: [Self; 2] = [Self::Main, Self::Backup];
}

impl FileCopies {
    pub(crate) fn texts(&self) -> [Option<&str>; 2] {
        let backup = if self.backup == Content::SameAsMain { &self.main } else { &self.backup };
        [&self.main, backup].map(|content| match content {
            Content::Text(text) => Some(text.as_str()),
            Content::Absent | Content::Unreadable | Content::SameAsMain => None,
        })
    }
}
