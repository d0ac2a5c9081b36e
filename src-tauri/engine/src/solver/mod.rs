//! Hints.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Jump, Line, Position, Puzzle};

const NODE_BUDGET: usize = 2_000_000;

/// The truth about the last position of a line. A jump is absent only when one marble is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The target can be reached (with no target, one marble can), and `jump` keeps it so.
    Target { jump: Option<Jump> },
    /// Only one marble elsewhere is possible, and `jump` keeps that. The target was last within
    /// reach `back` jumps ago, if ever.
    Elsewhere { jump: Option<Jump>, back: Option<usize> },
    /// One marble was last possible `back` jumps ago, if ever.
    Lost { back: Option<usize> },
    /// The search reached its limit or was cancelled.
    Unknown,
}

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

pub fn advise(line: &Line, cancel: &Cancel) -> Advice {
    let search =
        |target| Search { goal: Puzzle { target, ..line.puzzle() }, dead: HashSet::new(), cancel };
    let (mut target, mut anywhere) = (search(line.puzzle().target), search(None));
    let mut verdict = || -> Option<Advice> {
        Some(if target.wins(line.position())? {
            Advice::Target { jump: target.winning_jump(line.position())? }
        } else if anywhere.wins(line.position())? {
            let jump = anywhere.winning_jump(line.position())?;
            Advice::Elsewhere { jump, back: target.jumps_back(line)? }
        } else {
            Advice::Lost { back: anywhere.jumps_back(line)? }
        })
    };
    verdict().unwrap_or(Advice::Unknown)
}

/// A depth-first search whose answers are `None` once it has given up.
struct Search<'a> {
    goal: Puzzle,
    dead: HashSet<Position>,
    cancel: &'a Cancel,
}

impl Search<'_> {
    fn wins(&mut self, position: Position) -> Option<bool> {
        if self.dead.contains(&position) {
            return Some(false);
        }
        if self.dead.len() > NODE_BUDGET || self.cancel.is_cancelled() {
            return None;
        }
        let wins = self.goal.is_solved_by(position) || self.winning_jump(position)?.is_some();
        if !wins {
            self.dead.insert(position);
        }
        Some(wins)
    }

    fn winning_jump(&mut self, position: Position) -> Option<Option<Jump>> {
        for jump in self.goal.board.legal_jumps(position) {
            if self.wins(jump.flip(position))? {
                return Some(Some(jump));
            }
        }
        Some(None)
    }

    fn jumps_back(&mut self, line: &Line) -> Option<Option<usize>> {
        let played = line.jumps().len();
        for back in 1..=played {
            if self.wins(line.up_to(played - back).position())? {
                return Some(Some(back));
            }
        }
        Some(None)
    }
}
