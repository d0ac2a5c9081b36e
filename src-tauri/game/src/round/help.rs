//! The one rule for help: a round is helped when the player was shown a way to play it, and the
//! player is always told. Nothing outside this module decides what counts.

use std::collections::BTreeSet;

use marble_engine::Puzzle;

use super::state::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    CoachMark,
    Solution,
    /// A review pointed out a mistake, and with it offered a better jump.
    Mistake,
}

/// The starts for which help was shown. Every round from one of them is helped.
pub type HelpedStarts = BTreeSet<Puzzle>;

/// What is remembered of `puzzle` once it has had help. Nothing is for a Challenge: its solutions
/// can be learnt, so only help within a round counts.
pub fn remembered_start(puzzle: Puzzle) -> Option<Puzzle> {
    (!puzzle.is_challenge()).then_some(Puzzle { goal: puzzle.goal.without_target(), ..puzzle })
}

fn is_helped_start(puzzle: Puzzle, helped: &HelpedStarts) -> bool {
    remembered_start(puzzle).is_some_and(|start| helped.contains(&start))
}

/// Notes `help` on the round from which it was asked for.
pub fn mark(round: &mut Round, help: Help) {
    match help {
        // It cannot have made a result that was there before it, until a jump is undone.
        Help::Solution | Help::Mistake if round.line.is_over() => {
            round.is_reviewed = !round.is_helped && !round.is_recorded();
        }
        Help::Hint | Help::Solution | Help::Mistake => count_hint(round),
        Help::CoachMark => round.is_helped = true,
    }
}

/// A round that can still be played takes on the help that its start has had.
pub fn is_helped(round: &Round, helped: &HelpedStarts) -> bool {
    round.is_helped || (!round.line.is_over() && is_helped_start(round.puzzle(), helped))
}

pub fn inherit(round: &mut Round, helped: &HelpedStarts) {
    round.is_helped = is_helped(round, helped);
}

/// Going back after a review or a solution counts as one hint.
pub fn before_undo(round: &mut Round) {
    if std::mem::take(&mut round.is_reviewed) {
        count_hint(round);
    }
}

/// The same round had this help on another device.
pub fn merge(round: &mut Round, elsewhere: &Round) {
    round.is_helped |= elsewhere.is_helped && !round.is_recorded();
    if elsewhere.is_reviewed {
        mark(round, Help::Mistake);
    }
}

/// Whether the player must be told that undoing a jump will make the round a helped one.
pub fn undo_will_count(round: &Round, helped: &HelpedStarts) -> bool {
    !round.is_helped && (round.is_reviewed || is_helped_start(round.puzzle(), helped))
}

/// Whether the player must be told that a solution or a review of `puzzle` will count:
/// against the round that it is `asked_from`, or against later rounds from the same start.
pub fn showing_will_count(
    puzzle: Puzzle,
    asked_from: Option<&Round>,
    helped: &HelpedStarts,
) -> bool {
    asked_from.is_some_and(|round| !round.is_helped && !round.line.is_over())
        || remembered_start(puzzle).is_some_and(|start| !helped.contains(&start))
}

/// Asking twice in one position counts once.
fn count_hint(round: &mut Round) {
    round.hints.insert(round.line.position());
    round.is_helped = true;
}
