//! What each jump from a position would keep.

use serde::{Deserialize, Serialize};

use super::advice::Adviser;
use super::budget;
use super::hint::Hint;
use super::limits::{Cancel, GaveUp};
use super::way_back::JUMP_BUDGET;
use crate::rules::{Ending, Hole, Jump, Line};

/// What is still possible after a jump, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outlook {
    /// The goal, whatever it is.
    Target,
    Elsewhere,
    /// One marble was out of reach already, and the best finish known is kept.
    Best,
    /// One marble was out of reach already, and more will now be left than had to be.
    Worse,
    /// A win is out of reach, and may not have been before.
    Lost,
    /// The search reached its limit or was cancelled.
    Unknown,
}

/// The outlook after each jump that the marble in `from` can make at the end of `line`. It agrees
/// with an `earlier` hint.
pub fn outlooks(
    line: &Line,
    from: Hole,
    earlier: Option<&Hint>,
    cancel: &Cancel,
) -> Vec<(Jump, Outlook)> {
    let mut adviser = Adviser::new(line, cancel);
    let promised = earlier.and_then(|hint| hint.pass_on(&mut adviser));
    let (goal, any_win) = (line.goal(), line.goal().without_target());
    let is_lost = promised.as_ref().is_some_and(|it| it.is_proved && !it.line.is_won())
        || adviser.win_at(line, any_win) == Ok(None);
    let best = is_lost.then(|| adviser.best_finish(line, promised, adviser.budget.finish));
    let mut outlook = |jump: Jump| -> Result<Outlook, GaveUp> {
        let next = line.then(&[jump]);
        adviser.top_up(JUMP_BUDGET);
        Ok(match &best {
            Some(_) if !goal.has_best_finish() => Outlook::Lost,
            Some(best) if best.first_jump() == Some(jump) => Outlook::Best,
            Some(best) if adviser.reaches(&next, best.ending(), JUMP_BUDGET)? => Outlook::Best,
            Some(_) => Outlook::Worse,
            None if adviser.win_at(&next, goal)?.is_some() => Outlook::Target,
            None if adviser.win_at(&next, any_win)?.is_some() => Outlook::Elsewhere,
            None => Outlook::Lost,
        })
    };
    let jumps = line.legal_jumps().filter(|jump| jump.from == from);
    jumps.map(|jump| (jump, outlook(jump).unwrap_or(Outlook::Unknown))).collect()
}

/// Whether `line` can still end as well as `ending`, unless the search reaches its limit.
pub fn can_end(line: &Line, ending: Ending, cancel: &Cancel) -> Option<bool> {
    Adviser::new(line, cancel).reaches(line, ending, budget::FINISH).ok()
}
