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
        self.pick_if_any(choices).expect("a choice")
    }

    pub fn pick_if_any<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let index = self.0.next_u32().checked_rem(choices.len() as u32)?;
        Some(choices[index as usize])
    }
}
