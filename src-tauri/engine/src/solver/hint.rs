//! A whole hint: the verdict, the best finish, and the way back.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Adviser};
use super::finish::Finish;
use super::limits::Cancel;
use super::tables::Tables;
use crate::rules::Line;

/// The positions searched for the best finish, once one marble is out of reach or out of sight.
pub(super) const FINISH_BUDGET: u64 = 800_000;
/// The same early in a round on a board whose verdicts are instant, to keep its hints so. A proof
/// there could take ten times as long, and would seldom change the jump.
const EARLY_FINISH_BUDGET: u64 = 70_000;
const MARBLES_WHEN_EARLY: u32 = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub advice: Advice,
    /// Its first jump is the one to show.
    pub finish: Finish,
    /// How many jumps ago something better than `finish` is known to have been possible: the
    /// target, or else one marble.
    pub back: Option<usize>,
}

/// The hint for the last position of `line`. If that is on the way to `promised`, the finish of an
/// earlier hint, this one is no worse: a search that reaches its limit might not find it again.
pub fn hint(line: &Line, promised: Option<&Finish>, cancel: &Cancel) -> Hint {
    let promised = promised.and_then(|finish| finish.rest_after(line));
    let mut adviser = Adviser::new(line, cancel);
    if let Some(finish) = &promised {
        adviser.learn(finish);
    }
    let (advice, win) = adviser.advice();
    let finish = match win {
        Some(jumps) => Finish::new(line, &jumps, true),
        None => adviser.best_finish(line, promised, finish_budget(line)),
    };
    let (advice, back) = match advice {
        Advice::Target { .. } => (advice, None),
        Advice::Elsewhere { back, .. } | Advice::Lost { back } => (advice, back),
        Advice::LostSince { back } => (advice, Some(back)),
        Advice::Unknown if finish.line.is_perfect() => {
            (Advice::Target { jump: finish.first_jump() }, None)
        }
        Advice::Unknown => {
            let target = line.puzzle().target.filter(|_| finish.marbles() == 1);
            (advice, adviser.back_to_a_quick_win(target))
        }
    };
    Hint { advice, finish, back }
}

pub(super) fn finish_budget(line: &Line) -> u64 {
    let is_early = line.position().count() >= MARBLES_WHEN_EARLY;
    let is_instant = Tables::of(line.board()).book.has_openings();
    if is_early && is_instant { EARLY_FINISH_BUDGET } else { FINISH_BUDGET }
}
