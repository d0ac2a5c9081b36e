//! Codes such as `MS1-0080-0000-…`: a puzzle and its jumps as bytes, with a check, in base 32.

use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::paste_error::{PASTE_LIMIT_BYTES, PasteError};
use crate::rules::{Board, Hole, Line, Position, Puzzle};

const PREFIX: &str = "MS1";
const GROUP: usize = 4;
/// The board, the target and the number of jumps, from which the length follows.
const HEAD_BYTES: usize = 3;
/// For a board of 64 holes.
const MOST_START_BYTES: usize = 8;
const CHECK_BYTES: usize = 4;
const NO_TARGET: u8 = u8::MAX;

/// Crockford's alphabet, in which the letters that look like digits are read as digits.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("a valid alphabet")
});

impl Line {
    pub fn code(&self) -> String {
        let Puzzle { board, start, target } = self.puzzle();
        let head = [
            board.index() as u8,
            target.map_or(NO_TARGET, |hole| hole.0),
            self.jumps().len() as u8,
        ];
        let mut bytes = [&head, &start.0.to_le_bytes()[..start_bytes(board)]].concat();
        bytes.extend(self.jumps().iter().map(|jump| place_of(jump, board.jumps())));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let symbols = BASE_32.encode(&bytes);
        let groups = symbols.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
        groups.fold(PREFIX.to_owned(), |code, group| code + "-" + &group)
    }

    /// Reads every sound code in `text`, whatever stands around it or between its symbols.
    pub(super) fn read_codes(text: &str) -> Result<Vec<Self>, PasteError> {
        if text.len() > PASTE_LIMIT_BYTES {
            return Err(PasteError::TooLong);
        }
        // A link may have had its dashes and spaces escaped.
        let text = text.to_ascii_uppercase().replace("%2D", "-").replace("%20", " ");
        let symbols: Vec<_> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
        let tails = (0..symbols.len()).filter_map(|at| match &symbols[at..] {
            [b'M', b'S' | b'5', b'1' | b'I' | b'L', tail @ ..] => Some(tail),
            _ => None,
        });
        let codes: Vec<_> = tails.filter_map(checked_bytes).collect();
        let lines: Vec<_> = codes.iter().filter_map(|bytes| decode(bytes)).collect();
        if !lines.is_empty() {
            return Ok(lines);
        }
        if codes.iter().any(|bytes| usize::from(bytes[0]) >= Board::all().len()) {
            return Err(PasteError::Newer);
        }
        Err(match version_claimed(&text) {
            Some(b'2'..=b'9') => PasteError::Newer,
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

fn place_of<T: PartialEq>(item: &T, list: &[T]) -> u8 {
    list.iter().position(|other| other == item).expect("an item of the list") as u8
}

fn start_bytes(board: &Board) -> usize {
    board.holes().len().div_ceil(8)
}

/// The bytes of the code that `symbols` begin with, less their check, if it holds.
fn checked_bytes(symbols: &[u8]) -> Option<Vec<u8>> {
    let first = |bytes| BASE_32.decode(symbols.get(..BASE_32.encode_len(bytes))?).ok();
    // Five bytes are the fewest that end on a whole symbol.
    let [board, _, jumps, ..] = first(5)?[..] else { return None };
    // A board that a later release added may have a start of any length.
    let known = Board::all().get(usize::from(board)).map(start_bytes);
    known.map_or(1..=MOST_START_BYTES, |start| start..=start).find_map(|start| {
        let length = HEAD_BYTES + start + usize::from(jumps);
        let mut bytes = first(length + CHECK_BYTES)?;
        (bytes.split_off(length) == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
    })
}

fn decode(bytes: &[u8]) -> Option<Line> {
    let (&[board, target, _], rest) = bytes.split_first_chunk::<HEAD_BYTES>()?;
    let board = Board::all().get(usize::from(board))?;
    let (start, jumps) = rest.split_at_checked(start_bytes(board))?;
    let start = Position(start.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)));
    let target = (target != NO_TARGET).then_some(Hole(target));
    let is_on_board = |hole: Hole| hole.index() < board.holes().len();
    start.marbles().chain(target).all(is_on_board).then_some(())?;
    let mut line = Line::new(Puzzle { board, start, target });
    for &place in jumps {
        let jump = board.jumps().get(usize::from(place))?;
        line.jump(jump.from, jump.to).ok()?;
    }
    Some(line)
}
