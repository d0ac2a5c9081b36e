//! Friends, and the results that people send each other.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::id::Id;
use crate::round::RoundResult;
use crate::serde_as_text::serde_as_text;

pub const NAME_LIMIT: usize = 40;
/// A character takes up to four bytes, and each is written as three.
const LONGEST_SAVED_NAME_BYTES: usize = NAME_LIMIT * 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// The one that they give themselves.
    pub name: Option<Name>,
    /// The one that the player has given them.
    pub nickname: Option<Name>,
    pub results: Vec<RoundResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedResults {
    pub id: Id,
    pub name: Option<Name>,
    pub results: Vec<RoundResult>,
}

impl Friend {
    /// An export that has all their known results is the latest, and so has the name to go by.
    pub fn is_all_in(&self, results: &[RoundResult]) -> bool {
        let results: HashSet<_> = results.iter().collect();
        self.results.iter().all(|result| result.is_linked || results.contains(result))
    }
}

impl SharedResults {
    /// What others get to see of a `history`: the rounds that had no help.
    pub fn of(id: Id, name: Option<Name>, history: &[RoundResult]) -> Self {
        let is_shared = |it: &&RoundResult| !it.jumps.is_empty() && !it.is_helped;
        Self { id, name, results: history.iter().filter(is_shared).cloned().collect() }
    }
}

/// One line of 1 to [`NAME_LIMIT`] characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn new(typed: &str) -> Option<Self> {
        // These would turn the text around the name backwards.
        let is_direction_mark = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let words =
            typed.split(|c: char| c.is_whitespace() || c.is_control() || is_direction_mark(c));
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        (1..=NAME_LIMIT).contains(&name.chars().count()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Percent-encoded, so that no wrapping or change of encoding can alter a saved name.
impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        utf8_percent_encode(&self.0, NON_ALPHANUMERIC).fmt(formatter)
    }
}

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(saved: &str) -> Result<Self, Self::Err> {
        let name = (saved.len() <= LONGEST_SAVED_NAME_BYTES).then(|| percent_decode_str(saved));
        name.and_then(|it| Self::new(&it.decode_utf8_lossy())).ok_or("empty or overlong name")
    }
}

serde_as_text!(Name);
