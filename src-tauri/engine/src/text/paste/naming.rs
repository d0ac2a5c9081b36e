//! The hole that a word stands for. A name is plain, but numbers can be meant in several ways.

use super::mentions::Mention;
use crate::rules::{Hole, Jump, Shape};

/// Each holds the number that it counts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Counted(u8),
    ColumnAndRow(u8),
    RowAndColumn(u8),
}

impl Naming {
    pub const USUAL: [Self; 2] = [Self::Counted(1), Self::ColumnAndRow(1)];
    pub const RARE: [Self; 3] = [Self::Counted(0), Self::RowAndColumn(1), Self::RowAndColumn(0)];

    pub fn hole(self, shape: &Shape, word: &str) -> Option<Hole> {
        match (self, word.as_bytes()) {
            (_, [b'a'..=b'z', ..]) => shape.hole(word),
            (Self::Counted(first), _) => {
                shape.holes().nth(word.parse::<u8>().ok()?.checked_sub(first)?.into())
            }
            // Square brackets come from programs, which give the row first.
            (Self::ColumnAndRow(first), &[column, row] | &[b'(', column, .., row, _])
            | (Self::RowAndColumn(first), &[row, column] | &[b'(' | b'[', row, .., column, _]) => {
                let place = |digit: u8| digit.checked_sub(b'0' + first);
                shape.hole(str::from_utf8(&[b'a' + place(column)?, b'1' + place(row)?]).ok()?)
            }
            _ => None,
        }
    }

    /// The jump that starts at the first of `pair`, and passes over the second or lands there.
    pub fn jump(self, shape: &Shape, pair: &[Mention]) -> Option<Jump> {
        let (from, next) = (self.hole(shape, pair[0].word)?, self.hole(shape, pair[1].word)?);
        shape.jumps_from(from).find(|it| it.over == next || it.to == next)
    }
}
