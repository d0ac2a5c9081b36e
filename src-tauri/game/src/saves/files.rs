//! What the game asks of a shell's storage, and what it hears back.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SaveFile {
    /// Settings, figures and the round in play: one small JSON object.
    State,
    /// The other rounds, and what was solved: one JSON line for each change.
    Progress,
    /// The player's results, one JSON line each.
    History,
    /// Other people's results, one JSON line a person.
    Group,
}

/// Every file is kept twice. The main copy is written first.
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
}

/// Once it is reported done, a write must outlive a kill of the process.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Write {
    /// Replaces the state file, all or nothing. It comes with every jump, so it must be quick.
    State { text: String },
    /// Adds whole lines, on a line of their own even if the file's last one was cut short.
    Append { file: SaveFile, text: String },
    /// Replaces all of these files, or none. The backup of a file of lines is part of that, since
    /// an old one would bring back what was removed.
    Replace {
        files: Vec<(SaveFile, String)>,
        /// Every copy that was set aside is deleted too, as part of the same step.
        discards_set_aside: bool,
    },
    /// Copies a damaged file to a name that nothing will write to.
    SetAside { file: SaveFile, copy: FileCopy },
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

impl Content {
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Absent | Self::Unreadable => None,
        }
    }
}
