//! A jump after which the best finish is worse, and the words that explain it.

use std::cmp::Reverse;

use marble_engine::{Ending, Jump, Line, Position, Prospect};

use crate::tasks::Findings;
use crate::wording::{Language, say};

#[derive(Clone, Copy)]
pub struct Mistake {
    /// How many jumps came before it.
    pub step: usize,
    pub played: Jump,
    pub better: Jump,
    /// What the better jump keeps within reach.
    pub kept: Ending,
    after: Prospect,
    reason: Option<Reason>,
}

/// What can be pointed at on the board.
#[derive(Clone, Copy)]
enum Reason {
    NoJumpLeft,
    /// No other marble can ever reach these.
    Stranded(Position),
    /// The same, of the marble that jumped.
    LandedAlone,
}

impl Mistake {
    pub fn all(line: &Line, Findings { prospects, stranded, .. }: &Findings) -> Vec<Self> {
        let mistake = |(step, &played): (usize, &Jump)| {
            let (before, after) = (prospects.get(step)?, *prospects.get(step + 1)?);
            let stranded = stranded.get(step).copied().unwrap_or_default();
            let reason = if step + 1 == line.jumps().len() {
                (after.ending.marbles > 1).then_some(Reason::NoJumpLeft)
            } else if stranded.without(played.to).count() > 0 {
                Some(Reason::Stranded(stranded.without(played.to)))
            } else {
                stranded.has(played.to).then_some(Reason::LandedAlone)
            };
            Some(Self { step, played, better: before.better?, kept: before.ending, after, reason })
        };
        line.jumps().iter().enumerate().filter_map(mistake).collect()
    }

    /// The jump that lost the game, or else the costliest, or else the earliest. One that is proved
    /// to be a mistake goes before one that only seems so.
    pub fn that_mattered(mistakes: &[Self]) -> Option<&Self> {
        mistakes.iter().max_by_key(|it| {
            let cost = it.after.ending.marbles.saturating_sub(it.kept.marbles);
            (it.after.is_proved, it.kept.marbles == 1 && cost > 0, cost, Reverse(it.step))
        })
    }

    /// The holes that its reason is about.
    pub fn flagged(&self) -> Position {
        match self.reason {
            Some(Reason::Stranded(marbles)) => marbles,
            Some(Reason::LandedAlone) => Position::default().with(self.played.to),
            Some(Reason::NoJumpLeft) | None => Position::default(),
        }
    }

    pub fn text(&self, is_answered: bool, language: Language) -> String {
        let (marbles, kept) = (self.after.ending.marbles, self.kept.marbles);
        let cost = match (marbles, self.after.is_proved) {
            (1, true) => say!(language, "mistake-lost-target"),
            (1, false) => say!(language, "mistake-target-not-found"),
            (_, true) if kept == 1 => say!(language, "mistake-lost-game", marbles = marbles),
            (_, true) => say!(language, "mistake-at-best", marbles = marbles),
            (_, false) => say!(language, "mistake-best-found", marbles = marbles),
        };
        let reason = self.reason.map(|reason| match reason {
            Reason::NoJumpLeft => say!(language, "reason-no-jump"),
            Reason::Stranded(it) => say!(language, "reason-stranded", count = it.count()),
            Reason::LandedAlone => say!(language, "reason-landed-alone"),
        });
        let better = is_answered.then(|| match marbles {
            1 => say!(language, "better-keeps-target"),
            _ => say!(language, "better-leaves", marbles = kept),
        });
        [Some(cost), reason, better].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
