//! What stands between two holes, and whether it makes a jump of them.

use super::tidy::{has_words, runs};

const TO: [&str; 12] =
    ["to", "into", "onto", "in", "lands", "landing", "à", "a", "vers", "en", "dans", "sur"];
const OVER: [&str; 6] = ["over", "jumps", "takes", "dessus", "saute", "prend"];
const FILLERS: [&str; 24] = [
    "the", "hole", "position", "spot", "space", "peg", "marble", "empty", "number", "and", "then",
    "on", "moves", "goes", "le", "la", "trou", "case", "bille", "pion", "par", "puis", "et", "va",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// `d2-d4`, `d2d4` or `d2 to d4`.
    Firm,
    /// A dash with a space beside it, which may also be a bullet or stand between two jumps.
    Loose,
    /// The next hole may be the one that is jumped over, with no landing named.
    Over,
    /// Words that we do not know. Only the rules can tell "to" from "over", or from "and then".
    Words,
}

/// What is taken for a link. Each is tried if the one before finds no legal game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linking {
    /// A dash, or words that we know.
    Known,
    /// Also any words that come again and again, as those of a guide do in any language.
    Repeated,
    /// Anything but words, as in `d2 d4, f3 d3` or `(4,1) (6,4)`.
    Bare,
}

impl Linking {
    /// `gaps` are all those of the text.
    pub fn link(self, gap: &str, gaps: &[&str]) -> Option<Link> {
        let is_in_a_clause = |c: char| c.is_alphabetic() || " -#'’".contains(c);
        let is_wording = has_words(gap) && gap.chars().all(is_in_a_clause);
        match self {
            Self::Repeated
                if is_wording && gaps.iter().filter(|it| **it == gap).nth(1).is_some() =>
            {
                Some(Link::Words)
            }
            Self::Known | Self::Repeated => Link::of(gap),
            Self::Bare => (!has_words(gap)).then_some(Link::Loose),
        }
    }
}

impl Link {
    pub fn of(gap: &str) -> Option<Self> {
        let is_mark = |c: char| c.is_whitespace() || "-*#_`".contains(c);
        if gap.is_empty() || gap.bytes().all(|it| it == b'-') {
            return Some(Self::Firm);
        }
        if gap.trim() == "x" {
            return Some(Self::Over);
        }
        if !has_words(gap) {
            return (gap.chars().all(is_mark) && gap.contains(['-', '*'])).then_some(Self::Loose);
        }
        // As in "4 over 2, landing in 1".
        let gap = gap.strip_prefix(',').filter(|rest| rest.contains("land")).unwrap_or(gap);
        let words: Vec<_> = runs(gap).map(|(_, word)| word).collect();
        let is_known = |word| TO.contains(word) || OVER.contains(word) || FILLERS.contains(word);
        let is_plain = gap.chars().all(|c| c.is_alphabetic() || is_mark(c));
        (is_plain && words.iter().all(is_known)).then_some(())?;
        words.iter().rev().find_map(|word| {
            (TO.contains(word).then_some(Self::Firm)).or(OVER.contains(word).then_some(Self::Over))
        })
    }
}
