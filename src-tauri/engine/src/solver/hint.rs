//! A whole hint: the verdict, the best finish, and the way back.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Adviser};
use super::finish::Finish;
use super::limits::Cancel;
use super::way_back::WayBack;
use crate::rules::{Line, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The line that was asked about.
    pub asked: Line,
    pub advice: Advice,
    /// Its first jump is the one to show.
    pub finish: Finish,
    /// How many jumps ago something better than `finish` is known to have been possible: the
    /// goal, or else any win.
    pub back: Option<usize>,
}

impl Hint {
    /// A hint of which only the line of its finish was kept. It claims nothing more.
    pub fn promising(line: Line) -> Self {
        let (asked, finish) = (line.up_to(0), Finish { line, is_proved: false });
        Self { asked, advice: Advice::Unknown, finish, back: None }
    }

    /// The hint that keeps to `solution`, if `line` has come to one of its positions and the rest of
    /// it meets the goal of `line`.
    pub fn along(solution: &Line, line: &Line) -> Option<Self> {
        let puzzle = Puzzle { goal: line.goal(), ..solution.puzzle() };
        let whole = Finish { line: Line::new(puzzle).then(solution.jumps()), is_proved: true };
        let finish = whole.rest_after(line).filter(|rest| rest.line.is_perfect())?;
        let advice = Advice::Target { jump: finish.first_jump() };
        Some(Self { asked: line.clone(), advice, finish, back: None })
    }

    /// How far back its offer leads from `line`, if that still has the jump which it blamed.
    pub fn way_back_from(&self, line: &Line) -> Option<usize> {
        let kept = self.asked.jumps().len() - self.back?;
        (line.up_to(kept + 1) == self.asked.up_to(kept + 1)).then(|| line.jumps().len() - kept)
    }

    /// If it found its line lost and `line` goes on from that one, the verdict on `line`.
    fn loss_after(&self, line: &Line) -> Option<Advice> {
        let is_same_puzzle = line.puzzle() == self.asked.puzzle();
        let since = line.jumps().strip_prefix(self.asked.jumps()).filter(|_| is_same_puzzle)?.len();
        match self.advice {
            Advice::Lost { back } => Some(Advice::Lost { back: back.later(since) }),
            Advice::Target { .. } | Advice::Elsewhere { .. } | Advice::Unknown => None,
        }
    }

    /// Tells `adviser` what this hint says of its line, and gives what remains of the finish if the
    /// line has kept to it.
    pub(super) fn pass_on(&self, adviser: &mut Adviser) -> Option<Finish> {
        adviser.learn(self.loss_after(adviser.line()), &self.finish);
        self.finish.rest_after(adviser.line())
    }
}

/// The hint for the last position of `line`. What an `earlier` hint found is not searched for
/// again. If the line has kept to that hint's finish, this one is no worse, even where a search
/// would reach its limit before finding it.
pub fn hint(line: &Line, earlier: Option<&Hint>, cancel: &Cancel) -> Hint {
    let mut adviser = Adviser::new(line, cancel);
    let promised = earlier.and_then(|hint| hint.pass_on(&mut adviser));
    let (advice, win) = adviser.advice();
    let finish = match win {
        Some(jumps) => Finish::new(line, &jumps, true),
        None => adviser.best_finish(line, promised, adviser.budget.finish),
    };
    let (advice, back) = match advice {
        Advice::Target { .. } => (advice, None),
        Advice::Elsewhere { back, .. } => (advice, back.jumps()),
        Advice::Lost { back } => {
            let lost_earlier = earlier.filter(|hint| hint.loss_after(line).is_some());
            let known = lost_earlier.and_then(|hint| hint.way_back_from(line));
            (advice, known.or_else(|| back.jumps().map(|it| back_to_target(&mut adviser, it))))
        }
        Advice::Unknown if finish.line.is_perfect() => {
            (Advice::Target { jump: finish.first_jump() }, None)
        }
        Advice::Unknown => {
            let better =
                if finish.line.is_won() { line.goal() } else { line.goal().without_target() };
            let played = line.jumps().len();
            let back = adviser.solver.last_found_win(line, played, better).map(|won| played - won);
            let loss = Advice::Lost { back: back.map_or(WayBack::Unknown, WayBack::AtMost) };
            let back = match back {
                Some(to_a_win) if better != line.goal() => {
                    Some(back_to_target(&mut adviser, to_a_win))
                }
                back => back,
            };
            (if finish.is_proved && !finish.line.is_won() { loss } else { advice }, back)
        }
    };
    Hint { asked: line.clone(), advice, finish, back }
}

/// A win was possible `to_a_win` jumps ago. Goes further back if the target needs that.
fn back_to_target(adviser: &mut Adviser, to_a_win: usize) -> usize {
    let (line, effort) = (adviser.line(), adviser.budget.way_back);
    if line.goal().target().is_none() {
        return to_a_win;
    }
    let first_lost = line.up_to(line.jumps().len() - to_a_win + 1);
    let further = adviser.solver.way_back(&first_lost, line.goal(), effort).jumps();
    further.map_or(to_a_win, |jumps| to_a_win - 1 + jumps)
}
