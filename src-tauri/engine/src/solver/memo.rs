//! The positions that a search has proved lost.
//!
//! Whole positions are stored, so a hit is certain. A full bucket forgets its oldest position,
//! which costs only the time to prove it again, and so a search goes on when memory runs out.

use std::mem;

use super::limits::Limits;
use crate::rules::{Position, Shape};

/// One half of each of four positions, the newest first. An unused slot is the empty position,
/// which is indeed lost.
type Bucket = [u64; 4];

/// Most searches are tiny, and should not pay for clearing a large table.
const FIRST_BUCKETS: usize = 64;
const CACHED_BYTES: usize = 1 << 19;

pub(crate) struct Memo {
    /// The first 64 holes. There is a power of two of buckets.
    low: Vec<Bucket>,
    /// The other holes, in the same places. It is empty if the shape has none.
    high: Vec<Bucket>,
    insertions: usize,
}

impl Memo {
    pub fn new(shape: &Shape) -> Self {
        let high = if shape.holes().len() > 64 { FIRST_BUCKETS } else { 0 };
        let [low, high] = [FIRST_BUCKETS, high].map(|count| vec![Bucket::default(); count]);
        Self { low, high, insertions: 0 }
    }

    pub fn contains(&self, position: Position) -> bool {
        let (bucket, [low, high]) = (self.bucket_of(position), position.halves());
        match self.high.get(bucket) {
            None => self.low[bucket].iter().fold(false, |found, &slot| found | (slot == low)),
            Some(highs) => self.low[bucket].iter().zip(highs).any(|slot| slot == (&low, &high)),
        }
    }

    /// Whether it fits the processor's cache, where a look-up costs next to nothing.
    pub fn is_small(&self) -> bool {
        self.bytes() <= CACHED_BYTES
    }

    pub fn insert(&mut self, position: Position, limits: &mut Limits) {
        self.put(position);
        self.insertions += 1;
        if self.insertions == self.low.len() * 2 {
            self.grow(limits);
        }
    }

    pub fn clear(&mut self) {
        self.low.fill(Bucket::default());
        self.high.fill(Bucket::default());
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let highs = self.high.as_flattened().iter().chain(std::iter::repeat(&0));
        let slots = self.low.as_flattened().iter().zip(highs);
        let positions =
            slots.map(|(&low, &high)| Position(u128::from(high) << 64 | u128::from(low)));
        positions.filter(|position| !position.is_empty())
    }

    fn put(&mut self, position: Position) {
        let (index, [low, high]) = (self.bucket_of(position), position.halves());
        for (buckets, half) in [(&mut self.low, low), (&mut self.high, high)] {
            if let Some(bucket) = buckets.get_mut(index) {
                *bucket = [half, bucket[0], bucket[1], bucket[2]];
            }
        }
    }

    fn bytes(&self) -> usize {
        (self.low.len() + self.high.len()) * size_of::<Bucket>()
    }

    #[cold]
    fn grow(&mut self, limits: &mut Limits) {
        let fits = |times: &usize| limits.reallocate(self.bytes(), self.bytes() * times);
        let Some(times) = [4, 2].into_iter().find(fits) else { return };
        let larger = |buckets: &[Bucket]| {
            let mut larger = Vec::new();
            // A device that has no memory to give is no reason to stop either.
            larger.try_reserve_exact(buckets.len() * times).ok()?;
            larger.resize(buckets.len() * times, Bucket::default());
            Some(larger)
        };
        if let (Some(low), Some(high)) = (larger(&self.low), larger(&self.high)) {
            let old = mem::replace(self, Self { low, high, ..*self });
            old.positions().for_each(|position| self.put(position));
        }
    }

    /// Fibonacci hashing: the top bits of the product depend on every hole.
    fn bucket_of(&self, position: Position) -> usize {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        let [low, high] = position.halves();
        let hash = (low ^ high.wrapping_mul(GOLDEN).rotate_left(32)).wrapping_mul(GOLDEN);
        (hash >> (u64::BITS - self.low.len().trailing_zeros())) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board_data::Lattice;

    #[test]
    fn memos_share_the_cap_and_then_forget_rather_than_grow() {
        let mut limits = Limits::none();
        let shapes = [12, 8, 12, 8]
            .map(|side| Shape::drawn(Lattice::Square, &vec!["o ".repeat(side); 8]).unwrap().0);
        let mut memos = shapes.each_ref().map(Memo::new);
        for (memo, shape) in memos.iter_mut().zip(shapes) {
            let position = |number: u128| Position(number << (shape.holes().len() - 22) | 1);
            (1..3_000_000).for_each(|number| memo.insert(position(number), &mut limits));
            assert!(memo.contains(position(2_999_999)) && !memo.contains(position(3_000_000)));
        }
        assert!(memos.iter().map(Memo::bytes).sum::<usize>() < 60_000_000);
    }
}
