//! Files and texts, as the shell handles them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use data_encoding::{BASE64, DecodeError};
use serde::{Deserialize, Serialize};

use crate::serde_as_text::serde_as_text;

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
    NotRead,
    Cancelled,
    TooLarge,
    Failed(String),
}

/// A file's content. Clones share it, and are compared without being read. In JSON it is base 64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bytes(Arc<Vec<u8>>);

impl Bytes {
    pub fn as_slice(&self) -> &[u8] {
        &self.0
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes))
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        BASE64.encode_write(&self.0, formatter)
    }
}

impl FromStr for Bytes {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        BASE64.decode(text.as_bytes()).map(Self::from)
    }
}

serde_as_text!(Bytes);
