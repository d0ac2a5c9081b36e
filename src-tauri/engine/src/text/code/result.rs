//! The code of someone's result. `docs/puzzles.md` has the layout.

use super::bytes::{self, Reader, bytes_in_a_jump};
use super::symbols::{self, PREFIX};
use crate::rules::{Level, Line, Puzzle};
use crate::text::paste_error::PasteError;

/// It stands where a puzzle's code names its board.
const RESULT: u8 = 255;
// What was played. A level is its place in `Level::ALL`.
const PUZZLE: u8 = 3;
const DAILY: u8 = 4;

/// Only its jumps can be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCode {
    pub player: u64,
    pub round: u64,
    /// Of up to 255 bytes.
    pub name: String,
    pub millis: u32,
    pub tries: u8,
    pub is_helped: bool,
    pub played: Played,
    /// As [`Self::jumps_of`] gives them.
    pub jumps: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// By its day alone, which keeps the link short.
    Daily(i32),
    Level(Level, Puzzle),
    Puzzle(Puzzle),
}

impl ResultCode {
    /// The place of each jump among those that were legal.
    pub fn jumps_of(line: &Line) -> Vec<u8> {
        let (mut so_far, mut bytes) = (line.up_to(0), Vec::new());
        for &jump in line.jumps() {
            let legal = Vec::from_iter(so_far.legal_jumps());
            let place = legal.iter().position(|&it| it == jump).unwrap_or_default();
            bytes.extend(&place.to_le_bytes()[..bytes_in_a_jump(legal.len())]);
            so_far = so_far.then(&[jump]);
        }
        bytes
    }

    /// Its jumps on `puzzle`, if all are legal.
    pub fn line(&self, puzzle: Puzzle) -> Option<Line> {
        let (mut line, mut rest) = (Line::new(puzzle), &self.jumps[..]);
        while !rest.is_empty() {
            let legal = Vec::from_iter(line.legal_jumps());
            let bytes = rest.split_off(..bytes_in_a_jump(legal.len()))?;
            let place = bytes.iter().rev().fold(0, |place, &it| place << 8 | usize::from(it));
            line = line.then(&[*legal.get(place)?]);
        }
        Some(line)
    }

    pub fn write(&self) -> String {
        let (kind, played) = match self.played {
            Played::Daily(day) => (DAILY, day.to_le_bytes().into()),
            Played::Level(level, puzzle) => (level as u8, bytes::write_puzzle(puzzle)),
            Played::Puzzle(puzzle) => (PUZZLE, bytes::write_puzzle(puzzle)),
        };
        let body: [&[u8]; 8] = [
            &[RESULT, 2 * kind + u8::from(self.is_helped), self.tries],
            &self.player.to_le_bytes(),
            &self.round.to_le_bytes(),
            &self.millis.to_le_bytes(),
            &[self.name.len() as u8],
            self.name.as_bytes(),
            &played,
            &self.jumps,
        ];
        symbols::write(&bytes::framed(&body.concat()))
    }

    /// Every result in `text`, and an error for each code of any kind that cannot be read.
    pub fn all_in(text: &str) -> Vec<Result<Self, PasteError>> {
        let text = symbols::plain(text);
        let symbols: Vec<_> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
        let (mut found, mut read_up_to, opening) = (Vec::new(), 0, format!("{PREFIX}-"));
        let mut symbols_before = 0;
        let after_opening = |part: &str| {
            symbols_before += part.bytes().filter(u8::is_ascii_alphanumeric).count();
            part.ends_with(&opening).then_some(symbols_before)
        };
        let claimed = Vec::from_iter(text.split_inclusive(&opening).filter_map(after_opening));
        for (at, prefix) in (PREFIX.len()..).zip(symbols.windows(PREFIX.len())) {
            // A group of a code can end as its prefix does.
            if matches!(prefix, [b'M', b'S' | b'5', b'2' | b'Z']) && at > read_up_to {
                let body = bytes::body(|count| symbols::first_bytes(&symbols[at..], count));
                let length = body.as_ref().map_or(0, |it| symbols::count(bytes::framed(it).len()));
                read_up_to = at + length;
                if body.is_ok() || claimed.binary_search(&at).is_ok() {
                    found.extend(body.and_then(|body| Self::read(&body)).transpose());
                }
            }
        }
        found
    }

    /// None for the code of a puzzle.
    fn read(body: &[u8]) -> Result<Option<Self>, PasteError> {
        let [RESULT, rest @ ..] = body else { return Ok(None) };
        let mut reader = Reader(rest);
        let [kind, tries] = reader.take()?;
        let (player, round) =
            (u64::from_le_bytes(reader.take()?), u64::from_le_bytes(reader.take()?));
        let (millis, [name_length]) = (u32::from_le_bytes(reader.take()?), reader.take()?);
        let name = reader.0.split_off(..name_length.into()).ok_or(PasteError::Mistyped)?;
        let played = match (kind / 2, Level::ALL.get(usize::from(kind / 2))) {
            (_, Some(&level)) => Played::Level(level, reader.puzzle()?),
            (PUZZLE, _) => Played::Puzzle(reader.puzzle()?),
            (DAILY, _) => Played::Daily(i32::from_le_bytes(reader.take()?)),
            _ => return Err(PasteError::Newer),
        };
        let (name, is_helped, jumps) =
            (String::from_utf8_lossy(name).into(), kind % 2 == 1, reader.0.into());
        Ok(Some(Self { player, round, name, millis, tries, is_helped, played, jumps }))
    }
}
