//! Playing the chains of a text on one puzzle, and accounting for every hole that it mentions.

use super::chains::{Chain, Spelling};
use super::links::Link;
use super::tidy::has_words;
use crate::rules::{Hole, Jump, Line, Puzzle, Shape};
use crate::text::notation::{NotationError, quoted};

/// How a text names the holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Names,
    /// In reading order.
    Counted {
        from: u8,
    },
    /// One digit for each.
    ColumnAndRow {
        from: u8,
    },
    RowAndColumn {
        from: u8,
    },
}

impl Naming {
    /// The usual ones, then those to try only if none of them fits.
    pub fn tiers(spelling: Spelling) -> &'static [&'static [Self]] {
        match spelling {
            Spelling::Names => &[&[Self::Names]],
            Spelling::Numbers => &[
                &[Self::Counted { from: 1 }, Self::ColumnAndRow { from: 1 }],
                &[Self::Counted { from: 0 }, Self::RowAndColumn { from: 1 }],
                &[Self::RowAndColumn { from: 0 }],
            ],
        }
    }

    fn hole(self, shape: &Shape, word: &str) -> Option<Hole> {
        let at = |column: u8, row: u8, from: u8| {
            let (column, row) = (column.checked_sub(b'0' + from)?, row.checked_sub(b'0' + from)?);
            shape.hole(str::from_utf8(&[b'a' + column, b'1' + row]).ok()?)
        };
        match (self, word.as_bytes()) {
            (Self::Names, _) => shape.hole(word),
            (Self::Counted { from }, _) => {
                shape.holes().nth(word.parse::<u8>().ok()?.checked_sub(from)?.into())
            }
            (Self::ColumnAndRow { from }, &[column, row])
            | (Self::RowAndColumn { from }, &[row, column]) => at(column, row, from),
            _ => None,
        }
    }

    /// The hole in which the first jump lands, which is the empty one of a full board.
    pub fn first_landing(self, shape: &Shape, chains: &[Chain]) -> Option<Hole> {
        let first = chains.iter().find(|chain| !chain.is_lone())?;
        let (from, next) = (self.hole(shape, first.holes[0])?, self.hole(shape, first.holes[1])?);
        Some(jump_over(shape, from, next).map_or(next, |jump| jump.to))
    }
}

pub struct Replay {
    /// As far as it got.
    pub line: Line,
    pub error: Option<NotationError>,
    /// The holes that a sentence mentions, and that the jumps do not account for.
    pub left_out: Vec<String>,
    naming: Naming,
}

impl Replay {
    pub fn new(puzzle: Puzzle, naming: Naming, chains: &[Chain]) -> Self {
        let mut replay =
            Self { line: Line::new(puzzle), error: None, left_out: Vec::new(), naming };
        replay.error = replay.play(chains).err();
        replay
    }

    fn play(&mut self, chains: &[Chain]) -> Result<(), NotationError> {
        let landing = self.naming.first_landing(self.line.shape(), chains);
        let last = chains.iter().rposition(|chain| !chain.is_lone());
        for (index, chain) in chains.iter().enumerate() {
            let is_amid = !self.line.jumps().is_empty() && Some(index) < last;
            if !chain.is_lone() {
                self.play_chain(chain)?;
            } else if self.naming == Naming::Names {
                self.account_for_name(chain, landing, is_amid)?;
            } else if last.is_some_and(|last| index == last + 1) {
                self.account_for_last_number(chain)?;
            }
            if chain.is_broken() && (self.naming == Naming::Names || !chain.is_lone()) {
                return Err(not_a_jump(chain));
            }
        }
        Ok(())
    }

    fn hole(&self, word: &str) -> Result<Hole, NotationError> {
        let hole = self.naming.hole(self.line.shape(), word);
        hole.ok_or_else(|| NotationError::UnknownHole(quoted(word)))
    }

    fn play_chain(&mut self, Chain { holes, links, .. }: &Chain) -> Result<(), NotationError> {
        let (shape, mut from, mut at) = (*self.line.shape(), self.hole(holes[0])?, 1);
        let (mut from_word, mut last) = (holes[0], None::<Jump>);
        while let Some(&word) = holes.get(at) {
            let (link, next) = (links[at - 1], self.hole(word)?);
            let following = holes.get(at + 1).and_then(|word| self.hole(word).ok());
            at += 1;
            // As in "d2 to d4 over d3".
            if [Link::Over, Link::Words].contains(&link)
                && last.is_some_and(|jump| jump.over == next)
            {
                continue;
            }
            let across = jump_over(&shape, from, next).map(|jump| jump.to);
            let names_both = across.is_some() && across == following;
            let names_only_it = link == Link::Over || link == Link::Words && last.is_none();
            let to = across.filter(|_| names_both || names_only_it).unwrap_or(next);
            match self.line.jump(from, to) {
                Ok(jump) => {
                    at += usize::from(names_both);
                    (from, last) = (to, Some(jump));
                }
                // A jump lands in an empty hole and starts from a full one, so there is no doubt.
                Err(_)
                    if [Link::Loose, Link::Words].contains(&link)
                        && last.is_some()
                        && self.line.position().has(next) =>
                {
                    holes.get(at).ok_or_else(|| NotationError::NotAJump(quoted(word)))?;
                    (from, last) = (next, None);
                }
                Err(refusal) => {
                    let (number, jump) =
                        (self.line.jumps().len() + 1, format!("{from_word}-{word}"));
                    return Err(NotationError::Refused { number, jump, refusal });
                }
            }
            from_word = holes[at - 1];
        }
        Ok(())
    }

    /// A hole on its own is half a jump, unless it is part of a remark.
    fn account_for_name(
        &mut self,
        chain: &Chain,
        first_landing: Option<Hole>,
        is_amid: bool,
    ) -> Result<(), NotationError> {
        let (hole, last) = (self.hole(chain.text).ok(), self.line.jumps().last());
        let is_in_sentence = has_words(chain.before) || chain.is_before_a_word();
        let expected = [
            last.map_or(first_landing, |jump| Some(jump.over)),
            last.map(|jump| jump.to).filter(|_| is_in_sentence),
            self.line.goal().target().filter(|_| is_in_sentence && !is_amid),
        ];
        if hole.is_none() || !expected.contains(&hole) {
            if is_amid || !is_in_sentence {
                return Err(not_a_jump(chain));
            }
            self.left_out.push(chain.text.to_owned());
        }
        Ok(())
    }

    /// Numbers on their own count the jumps, but one that closes the list is half a jump.
    fn account_for_last_number(&self, chain: &Chain) -> Result<(), NotationError> {
        let is_jumped = self.hole(chain.text).ok() == self.line.jumps().last().map(|it| it.over);
        let is_in_sentence = has_words(chain.before) || chain.is_before_a_word();
        if is_jumped || is_in_sentence { Ok(()) } else { Err(not_a_jump(chain)) }
    }
}

fn jump_over(shape: &Shape, from: Hole, over: Hole) -> Option<Jump> {
    shape.jumps_from(from).find(|jump| jump.over == over)
}

/// Quotes the chain with whatever is stuck to it.
pub fn not_a_jump(Chain { before, text, after, .. }: &Chain) -> NotationError {
    let is_edge = |c: char| !c.is_alphanumeric() && c != '-';
    let [left, right] = [before.rsplit(is_edge).next(), after.split(is_edge).next()];
    let word = [left.unwrap_or_default(), text, right.unwrap_or_default()].concat();
    NotationError::NotAJump(quoted(&word))
}
