//! Codes such as `MS2-1C00-1ZZZ-…`: a puzzle and its jumps as bytes, with a check, in base 32.

mod bytes;
mod first_version;
mod result;
mod symbols;

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::symbols::GROUP;
use super::paste_error::{PASTE_LIMIT_BYTES, PasteError};
use crate::rules::{Line, Puzzle};

pub use result::{Played, ResultCode};

impl Line {
    pub fn code(&self) -> String {
        symbols::write(&bytes::write(self))
    }

    /// Reads every sound code in `text`, whatever stands around it or between its symbols.
    pub(super) fn read_codes(text: &str) -> Result<Vec<Self>, PasteError> {
        if text.len() > PASTE_LIMIT_BYTES {
            return Err(PasteError::TooLong);
        }
        let text = symbols::plain(text);
        let symbols: Vec<_> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
        let code_at = |at: usize| {
            let [b'M', b'S' | b'5', version, tail @ ..] = &symbols[at..] else { return None };
            let first = |count| symbols::first_bytes(tail, count);
            match version {
                b'1' | b'I' | b'L' => Some(first_version::read(first)),
                b'2' | b'Z' => Some(bytes::body(first).and_then(|body| bytes::read(&body))),
                _ => None,
            }
        };
        let codes: Vec<_> = (0..symbols.len()).filter_map(code_at).collect();
        if codes.iter().any(Result::is_ok) {
            return Ok(codes.into_iter().flatten().collect());
        }
        if codes.contains(&Err(PasteError::Newer)) {
            return Err(PasteError::Newer);
        }
        Err(match version_claimed(&text) {
            Some(b'3'..=b'9') => PasteError::Newer,
            Some(_) => PasteError::Mistyped,
            None => PasteError::NothingFound,
        })
    }

    /// The first sound code in `text`.
    pub fn read_code(text: &str) -> Result<Self, PasteError> {
        Self::read_codes(text).map(|mut lines| lines.swap_remove(0))
    }
}

/// The version of what is written like a code. A name such as "MS13" or "MSI" is not.
fn version_claimed(text: &str) -> Option<u8> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.map(str::as_bytes).collect();
    let is_group = |word: &&[u8]| word.len() >= GROUP && word.iter().any(u8::is_ascii_digit);
    words.iter().enumerate().find_map(|(index, word)| {
        let [b'M', b'S', version, rest @ ..] = word else { return None };
        let has_group = words.get(index + 1).is_some_and(is_group);
        let is_claimed = match version {
            b'0'..=b'9' => rest.is_empty() || is_group(&rest),
            b'I' | b'L' => rest.is_empty() && has_group,
            _ => false,
        };
        is_claimed.then_some(*version)
    })
}

impl Puzzle {
    pub fn code(self) -> String {
        Line::new(self).code()
    }
}

/// Reads a code, and leaves out its jumps.
impl FromStr for Puzzle {
    type Err = PasteError;

    fn from_str(code: &str) -> Result<Self, PasteError> {
        Ok(Line::read_code(code)?.puzzle())
    }
}

/// As its code, so that reading it replays the jumps through the rules.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read_code(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Line::deserialize(deserializer)?.puzzle())
    }
}
