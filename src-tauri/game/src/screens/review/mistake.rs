//! A jump after which the best finish is worse, and the words that explain it.

use std::cmp::Reverse;

use marble_engine::{Ending, Jump, Line, Position};

use crate::tasks::{Findings, Reason};
use crate::wording::{Language, say};

#[derive(Clone, Copy)]
pub struct Mistake {
    /// How many jumps came before it.
    pub step: usize,
    pub played: Jump,
    pub better: Jump,
    /// What the better jump keeps within reach.
    pub kept: Ending,
    /// The best that is known to be possible after the jump played.
    after: Ending,
    is_proved: bool,
    reason: Option<Reason>,
}

impl Mistake {
    pub fn all(line: &Line, Findings { prospects, reasons, .. }: &Findings) -> Vec<Self> {
        let mistake = |(step, &played): (usize, &Jump)| {
            let (before, after) = (prospects.get(step)?, prospects.get(step + 1)?);
            Some(Self {
                step,
                played,
                better: *before.better.first()?,
                kept: before.ending,
                after: after.ending,
                is_proved: after.is_proved,
                reason: *reasons.get(step)?,
            })
        };
        line.jumps().iter().enumerate().filter_map(mistake).collect()
    }

    /// The jump that lost the game, or else the costliest, or else the earliest. One that is proved
    /// to be a mistake goes before one that only seems so.
    pub fn that_mattered(mistakes: &[Self]) -> Option<&Self> {
        mistakes.iter().max_by_key(|it| {
            let cost = marbles_left(it.after).saturating_sub(marbles_left(it.kept));
            (it.is_proved, it.kept.is_win() && !it.after.is_win(), cost, Reverse(it.step))
        })
    }

    /// The holes that its reason is about.
    pub fn flagged(&self) -> Position {
        match self.reason {
            Some(Reason::Stranded(marbles) | Reason::DoomedPair(marbles)) => marbles,
            Some(Reason::LandedAlone) => Position::default().with(self.played.to),
            Some(Reason::NoJumpLeft) | None => Position::default(),
        }
    }

    pub fn text(&self, is_answered: bool, language: Language) -> String {
        let cost = match (self.after, self.is_proved) {
            (Ending::Missed, true) => say!(language, "mistake-lost-pattern"),
            (Ending::Missed, false) => say!(language, "mistake-pattern-not-found"),
            (Ending::Left(left), true) if self.kept.is_win() => {
                say!(language, "mistake-lost-game", marbles = left)
            }
            (Ending::Left(left), true) => say!(language, "mistake-at-best", marbles = left),
            (Ending::Left(left), false) => say!(language, "mistake-best-found", marbles = left),
            (_, true) => say!(language, "mistake-lost-target"),
            (_, false) => say!(language, "mistake-target-not-found"),
        };
        let reason = self.reason.map(|reason| match reason {
            Reason::NoJumpLeft => say!(language, "reason-no-jump"),
            Reason::Stranded(it) => say!(language, "reason-stranded", count = it.count()),
            Reason::LandedAlone => say!(language, "reason-landed-alone"),
            Reason::DoomedPair(_) => say!(language, "reason-doomed-pair"),
        });
        let better = is_answered.then(|| match self.after {
            Ending::Missed => say!(language, "better-keeps-pattern"),
            Ending::Left(_) => say!(language, "better-leaves", marbles = marbles_left(self.kept)),
            _ => say!(language, "better-keeps-target"),
        });
        [Some(cost), reason, better].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Where the goal is one marble.
pub fn marbles_left(ending: Ending) -> u32 {
    if let Ending::Left(marbles) = ending { marbles } else { 1 }
}
