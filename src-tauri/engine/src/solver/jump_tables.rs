//! A shape's jumps as bits, so that a position's legal jumps take a few look-ups.
//!
//! A set of jumps is a run of words, with a bit for each jump in the shape's order. It has as many
//! words as the shape needs, so a small shape does not pay for a large one.

use crate::rules::{Jump, Position, Shape, ones};

pub(crate) const JUMPS_IN_A_WORD: usize = u64::BITS as usize;

pub(crate) struct JumpTables {
    pub all: Vec<Jump>,
    /// For each jump, the holes that it changes.
    changes: Vec<Position>,
    words: Vec<Word>,
    /// For each jump, the set of those that share no hole with it.
    apart: Vec<u64>,
}

/// The jumps of one word lie close together, so only a few bytes of a position bear on them.
struct Word {
    first_byte: usize,
    /// For each of those bytes and each of its values, the jumps that it does not rule out.
    allowed: Vec<[u64; 256]>,
}

impl JumpTables {
    pub fn new(shape: &Shape) -> Self {
        let all = shape.jumps();
        let mut touching = vec![vec![0; all.len().div_ceil(JUMPS_IN_A_WORD)]; shape.holes().len()];
        for (index, jump) in all.iter().enumerate() {
            for hole in [jump.from, jump.over, jump.to] {
                touching[hole.index()][index / JUMPS_IN_A_WORD] |= 1 << (index % JUMPS_IN_A_WORD);
            }
        }
        let apart = all.iter().flat_map(|jump| {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|it| &touching[it.index()]);
            from.iter().zip(over).zip(to).map(|((from, over), to)| !(from | over | to))
        });
        Self {
            changes: all.iter().map(|jump| jump.holes()).collect(),
            words: all.chunks(JUMPS_IN_A_WORD).map(Word::new).collect(),
            apart: apart.collect(),
            all,
        }
    }

    /// How many a set of jumps has.
    pub fn words(&self) -> usize {
        self.words.len()
    }

    /// One word of the set of legal jumps.
    pub fn legal_in(&self, word: usize, position: Position) -> u64 {
        let Word { first_byte, allowed } = &self.words[word];
        let (mut legal, mut rest) = (u64::MAX, position.0 >> (8 * first_byte));
        for allowed in allowed {
            legal &= allowed[usize::from(rest as u8)];
            rest >>= 8;
        }
        legal
    }

    /// By their places in [`Self::all`], in order.
    pub fn legal(&self, position: Position) -> impl Iterator<Item = usize> {
        (0..self.words()).flat_map(move |word| {
            ones(self.legal_in(word, position)).map(move |bit| word * JUMPS_IN_A_WORD + bit)
        })
    }

    pub fn count_legal(&self, position: Position) -> u32 {
        (0..self.words()).map(|word| self.legal_in(word, position).count_ones()).sum()
    }

    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.legal(position).map(|jump| self.all[jump])
    }

    pub fn apart_from(&self, jump: usize) -> &[u64] {
        &self.apart[jump * self.words()..][..self.words()]
    }

    pub fn play(&self, jump: usize, position: Position) -> Position {
        position ^ self.changes[jump]
    }
}

impl Word {
    fn new(jumps: &[Jump]) -> Self {
        // By hole, the jumps that it rules out when it is empty, and when it is filled.
        let mut ruled_out = [[0_u64; 2]; u128::BITS as usize];
        for (bit, jump) in jumps.iter().enumerate() {
            for (hole, is_filled) in [(jump.from, false), (jump.over, false), (jump.to, true)] {
                ruled_out[hole.index()][usize::from(is_filled)] |= 1 << bit;
            }
        }
        let holes = jumps.iter().fold(Position::default(), |holes, jump| holes | jump.holes()).0;
        let (first_byte, last_byte) =
            (holes.trailing_zeros() as usize / 8, holes.ilog2() as usize / 8);
        let table = |holes: &[[u64; 2]]| {
            let mut allowed = [u64::MAX >> (JUMPS_IN_A_WORD - jumps.len()); 256];
            for (bit, [if_empty, if_filled]) in holes.iter().enumerate() {
                let (empty, filled) = allowed[..2 << bit].split_at_mut(1 << bit);
                for (empty, filled) in empty.iter_mut().zip(filled) {
                    (*empty, *filled) = (*empty & !if_empty, *empty & !if_filled);
                }
            }
            allowed
        };
        let bytes = ruled_out.chunks(8).take(last_byte + 1).skip(first_byte);
        Self { first_byte, allowed: bytes.map(table).collect() }
    }
}
