//! How an action went, on another screen than the board.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Message {
    pub text: String,
    pub is_error: bool,
}

impl Message {
    pub fn done(text: String) -> Self {
        Self { text, is_error: false }
    }

    pub fn error(text: String) -> Self {
        Self { text, is_error: true }
    }
}
