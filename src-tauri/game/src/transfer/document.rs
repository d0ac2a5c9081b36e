//! Files and texts, as the shell handles them.

use serde::{Deserialize, Serialize};

/// How an export leaves the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Channel {
    Clipboard,
    File,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub file_name: String,
    pub text: String,
}

/// What the shell did with a text or a document, or why it has no file to give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Delivery {
    Saved,
    /// A browser was given the file, and does not tell what comes of it.
    Downloading,
    Copied,
    NotSaved,
    NotCopied,
    NotRead,
    Cancelled,
    TooLarge,
}
