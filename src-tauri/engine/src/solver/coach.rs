//! What each jump of a marble would keep.

use serde::{Deserialize, Serialize};

use super::advice::solver_for;
use super::limits::{Cancel, GaveUp};
use super::search::Outcome;
use crate::rules::{Hole, Jump, Line};

/// The best finish that is still possible, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outlook {
    /// The target, or one marble anywhere if there is no target.
    Target,
    Elsewhere,
    Lost,
    /// The search reached its limit or was cancelled.
    Unknown,
}

/// The outlook after each jump that the marble in `from` can make at the end of `line`.
pub fn outlooks(line: &Line, from: Hole, cancel: &Cancel) -> Vec<(Jump, Outlook)> {
    let mut solver = solver_for(line.puzzle(), cancel);
    let mut outlook = |jump: Jump| -> Result<Outlook, GaveUp> {
        let position = jump.flip(line.position());
        Ok(if solver.solve(position, line.puzzle().target)? != Outcome::Lost {
            Outlook::Target
        } else if solver.solve(position, None)? != Outcome::Lost {
            Outlook::Elsewhere
        } else {
            Outlook::Lost
        })
    };
    let jumps = line.legal_jumps().filter(|jump| jump.from == from);
    jumps.map(|jump| (jump, outlook(jump).unwrap_or(Outlook::Unknown))).collect()
}
