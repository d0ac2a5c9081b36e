//! Sets of jumps as bits, so that a position's legal jumps take a few look-ups.

use std::array;
use std::collections::BTreeMap;
use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Board, Jump, Position};

/// Enough for a square board of 64 holes.
const WORDS: usize = 3;
/// The holes looked up at once. With more, the tables would crowd the processor's first cache.
const GROUP: usize = 6;

/// Some of a board's jumps, by their index in [`Board::jumps`].
#[derive(Clone, Copy, Default)]
pub(crate) struct JumpSet([u64; WORDS]);

impl JumpSet {
    pub const CAPACITY: usize = WORDS * 64;

    fn of(board: &Board, belongs: impl Fn(Jump) -> bool) -> Self {
        let indices = (0..board.jumps().len()).filter(|&index| belongs(board.jumps()[index]));
        indices.fold(Self::default(), Self::with)
    }

    #[must_use]
    pub fn with(self, jump: usize) -> Self {
        self | Self(array::from_fn(|word| u64::from(word == jump / 64) << (jump % 64)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }
}

/// Gives up its jumps in the board's order.
impl Iterator for JumpSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let jump = word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(jump)
    }
}

impl BitAnd for JumpSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for JumpSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for JumpSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

pub(crate) struct JumpTables {
    all: JumpSet,
    /// For each group of holes and each way to fill it, the jumps that it makes illegal.
    blocked: Vec<[JumpSet; 1 << GROUP]>,
    /// For each jump, those that share no hole with it.
    apart: Vec<JumpSet>,
    /// The holes next to each other, as how far apart their numbers are and the first of each pair.
    pairs: Vec<(u32, u64)>,
    /// For each jump, the holes that it changes.
    changes: Vec<u64>,
}

impl JumpTables {
    pub fn new(board: &Board) -> Self {
        assert!(board.jumps().len() <= JumpSet::CAPACITY, "raise WORDS for {board:?}");
        let (mut if_empty, mut if_filled) = (Vec::new(), Vec::new());
        for hole in board.holes() {
            if_empty.push(JumpSet::of(board, |jump| jump.from == hole || jump.over == hole));
            if_filled.push(JumpSet::of(board, |jump| jump.to == hole));
        }
        let blocked_by = |first_hole: usize, filling: usize| {
            let holes = (first_hole..board.holes().len()).take(GROUP);
            holes.fold(JumpSet::default(), |blocked, hole| {
                let is_filled = filling >> (hole - first_hole) & 1 == 1;
                blocked | if is_filled { if_filled[hole] } else { if_empty[hole] }
            })
        };
        let groups = (0..board.holes().len()).step_by(GROUP);
        let apart_from = |jump: &Jump| JumpSet::of(board, |other| other.bits() & jump.bits() == 0);
        let mut pairs = BTreeMap::<u32, u64>::new();
        for &Jump { from, over, .. } in board.jumps() {
            *pairs.entry(from.0.abs_diff(over.0).into()).or_default() |= from.min(over).bit();
        }
        Self {
            pairs: pairs.into_iter().collect(),
            all: JumpSet::of(board, |_| true),
            blocked: groups.map(|first| array::from_fn(|way| blocked_by(first, way))).collect(),
            apart: board.jumps().iter().map(apart_from).collect(),
            changes: board.jumps().iter().map(|jump| jump.bits()).collect(),
        }
    }

    pub fn legal(&self, position: Position) -> JumpSet {
        self.blocked.iter().enumerate().fold(self.all, |legal, (group, blocked)| {
            legal - blocked[(position.0 >> (group * GROUP)) as usize % (1 << GROUP)]
        })
    }

    /// How many pairs of marbles are side by side.
    pub fn neighbours(&self, Position(marbles): Position) -> u32 {
        let count = |&(gap, firsts): &(u32, u64)| (marbles & marbles >> gap & firsts).count_ones();
        self.pairs.iter().map(count).sum()
    }

    pub fn apart_from(&self, jump: usize) -> JumpSet {
        self.apart[jump]
    }

    pub fn play(&self, jump: usize, position: Position) -> Position {
        Position(position.0 ^ self.changes[jump])
    }
}
