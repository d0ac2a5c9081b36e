//! What stops a search: a switch, a budget of positions, and a cap on memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// For everything that the searches remember. It leaves room under 64 MB for the rest.
const MEMORY: usize = 56 << 20;

/// Stops a search from another thread. Clones share one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The search reached its limit or was cancelled. What it had proved by then still holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// What is left to spend, shared by the searches that answer one question.
pub struct Limits {
    positions: u64,
    bytes: usize,
    cancel: Cancel,
}

impl Limits {
    pub fn new(positions: u64, cancel: &Cancel) -> Self {
        Self { positions, bytes: MEMORY, cancel: cancel.clone() }
    }

    pub fn none() -> Self {
        Self::new(u64::MAX, &Cancel::default())
    }

    pub(crate) fn are_reached(&self) -> bool {
        self.positions == 0 || self.cancel.is_cancelled()
    }

    pub(crate) fn positions_left(&self) -> u64 {
        self.positions
    }

    pub(crate) fn spend(&mut self, positions: u64) -> Result<(), GaveUp> {
        if self.are_reached() {
            return Err(GaveUp);
        }
        self.positions = self.positions.saturating_sub(positions);
        Ok(())
    }

    /// Runs `attempt` on at most `positions` of the budget.
    pub(crate) fn within<T>(&mut self, positions: u64, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let held_back = self.positions.saturating_sub(positions);
        self.positions -= held_back;
        let outcome = attempt(self);
        self.positions += held_back;
        outcome
    }

    /// Runs `attempt` on a budget of its own, with the same memory and switch.
    pub(crate) fn apart<T>(&mut self, positions: u64, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let budget = std::mem::replace(&mut self.positions, positions);
        let outcome = attempt(self);
        self.positions = budget;
        outcome
    }

    /// Leaves at least `positions` to spend.
    pub(crate) fn top_up(&mut self, positions: u64) {
        self.positions = self.positions.max(positions);
    }

    /// Trades a block of `old` bytes for one of `new`, if both fit while one is copied.
    pub(crate) fn reallocate(&mut self, old: usize, new: usize) -> bool {
        let fits = new <= self.bytes;
        if fits {
            self.bytes = self.bytes + old - new;
        }
        fits
    }
}
