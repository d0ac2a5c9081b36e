//! The positions that a search has proved lost.
//!
//! Whole positions are stored, so a hit is certain. A full bucket forgets its oldest position,
//! which costs only the time to prove it again, and so a search goes on when memory runs out.

use std::mem;

use super::limits::Limits;
use crate::rules::Position;

/// Newest first. An unused slot is the empty position, which is indeed lost.
type Bucket = [Position; 4];

/// Most searches are tiny, and should not pay for clearing a large table.
const FIRST_BUCKETS: usize = 64;

pub(crate) struct Memo {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    insertions: usize,
}

impl Memo {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], insertions: 0 }
    }

    pub fn contains(&self, position: Position) -> bool {
        let bucket = &self.buckets[self.bucket_of(position)];
        bucket.iter().fold(false, |found, &slot| found | (slot == position))
    }

    pub fn insert(&mut self, position: Position, limits: &mut Limits) {
        self.put(position);
        self.insertions += 1;
        if self.insertions == self.buckets.len() * 2 {
            self.grow(limits);
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        filled(&self.buckets)
    }

    fn put(&mut self, position: Position) {
        let index = self.bucket_of(position);
        let [first, second, third, _] = self.buckets[index];
        self.buckets[index] = [position, first, second, third];
    }

    #[cold]
    fn grow(&mut self, limits: &mut Limits) {
        let bytes = size_of_val(self.buckets.as_slice());
        let mut larger = Vec::new();
        // A device that has no memory to give is no reason to stop either.
        if limits.reallocate(bytes, bytes * 4)
            && larger.try_reserve_exact(self.buckets.len() * 4).is_ok()
        {
            larger.resize(self.buckets.len() * 4, Bucket::default());
            filled(&mem::replace(&mut self.buckets, larger)).for_each(|old| self.put(old));
        }
    }

    /// Fibonacci hashing: the top bits of the product depend on every hole.
    fn bucket_of(&self, position: Position) -> usize {
        let hash = position.0.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> (u64::BITS - self.buckets.len().trailing_zeros())) as usize
    }
}

fn filled(buckets: &[Bucket]) -> impl Iterator<Item = Position> {
    buckets.as_flattened().iter().copied().filter(|&slot| slot != Position::default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memos_share_the_cap_and_then_forget_rather_than_grow() {
        let mut limits = Limits::none();
        let mut memos = [(); 5].map(|()| Memo::new());
        for memo in &mut memos {
            (1..3_000_000).for_each(|bits| memo.insert(Position(bits), &mut limits));
            assert!(memo.contains(Position(2_999_999)) && !memo.contains(Position(3_000_000)));
        }
        let bytes = memos.iter().map(|memo| size_of_val(memo.buckets.as_slice())).sum::<usize>();
        assert!(bytes < 60_000_000);
    }
}
