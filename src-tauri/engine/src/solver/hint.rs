//! A whole hint: the verdict, the best finish, and the way back.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Adviser};
use super::finish::Finish;
use super::limits::Cancel;
use super::way_back::WayBack;
use crate::rules::Line;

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
        Advice::Elsewhere { back, .. } | Advice::Lost { back } => (advice, back.jumps()),
        Advice::Unknown if finish.line.is_perfect() => {
            (Advice::Target { jump: finish.first_jump() }, None)
        }
        Advice::Unknown => {
            let better =
                if finish.line.is_won() { line.goal() } else { line.goal().without_target() };
            let played = line.jumps().len();
            let back = adviser.solver.last_found_win(line, played, better).map(|won| played - won);
            let loss = Advice::Lost { back: back.map_or(WayBack::Unknown, WayBack::AtMost) };
            (if finish.is_proved && !finish.line.is_won() { loss } else { advice }, back)
        }
    };
    Hint { asked: line.clone(), advice, finish, back }
}
