//! A whole hint: the verdict, the best finish, and the way back.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Adviser};
use super::book::Book;
use super::finish::Finish;
use super::limits::Cancel;
use crate::rules::Line;

/// The positions searched for the best finish, once one marble is out of reach or out of sight.
pub(super) const FINISH_BUDGET: u64 = 800_000;
/// The same early in a round on a board whose verdicts are instant, to keep its hints so. A proof
/// there could take ten times as long, and would seldom change the jump.
const EARLY_FINISH_BUDGET: u64 = 70_000;
const MARBLES_WHEN_EARLY: u32 = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The line that was asked about.
    pub asked: Line,
    pub advice: Advice,
    /// Its first jump is the one to show.
    pub finish: Finish,
    /// How many jumps ago something better than `finish` is known to have been possible: the
    /// target, or else one marble.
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
            Advice::Lost { back } => Some(Advice::Lost { back: back.map(|back| back + since) }),
            Advice::LostSince { back } => Some(Advice::LostSince { back: back + since }),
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
            let back = adviser.back_to_a_quick_win(target);
            let is_lost = finish.is_proved && finish.marbles() > 1;
            (back.filter(|_| is_lost).map_or(advice, |back| Advice::LostSince { back }), back)
        }
    };
    Hint { asked: line.clone(), advice, finish, back }
}

pub(super) fn finish_budget(line: &Line) -> u64 {
    let is_early = line.position().count() >= MARBLES_WHEN_EARLY;
    let is_instant = Book::has_openings(line.board());
    if is_early && is_instant { EARLY_FINISH_BUDGET } else { FINISH_BUDGET }
}
