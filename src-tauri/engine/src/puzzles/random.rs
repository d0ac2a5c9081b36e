//! Choices that a seed makes the same on every platform.

use std::ops::RangeInclusive;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.0.next_u32() % (range.end() - range.start() + 1)
    }

    /// There must be at least one choice.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() as u32 - 1) as usize]
    }
}
