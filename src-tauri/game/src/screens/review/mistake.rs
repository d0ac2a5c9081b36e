//! A jump after which the best finish is worse or takes more moves, and the words that explain it.

use marble_engine::{Ending, Jump, Line, Position, WastedMove};

use crate::tasks::{Findings, Reason};
use crate::wording::{Language, say};

#[derive(Clone)]
pub struct Mistake {
    /// How many jumps came before it.
    pub step: usize,
    /// The round from its start, with the mistake and the best that could follow it.
    pub with_it: Line,
    /// The same, with a better jump in its place.
    pub without_it: Line,
    is_proved: bool,
    reason: Option<Reason>,
}

impl Mistake {
    pub fn all(line: &Line, findings: &Findings) -> Vec<Self> {
        if let Some(WastedMove { step, with_it, in_par }) = findings.wasted.clone() {
            return vec![Self { step, with_it, without_it: in_par, is_proved: true, reason: None }];
        }
        let mistake = |step: usize| {
            findings.prospects.get(step)?.better.first()?;
            let reason = findings.reasons.get(step)?.clone();
            let [with_it, without_it] = match &reason {
                Some(Reason::LeftBehind(rescue)) => [rescue.worse.clone(), rescue.better.clone()],
                _ => [step + 1, step].map(|it| findings.best_after(line, it)),
            };
            let is_proved = findings.prospects.get(step + 1)?.is_proved;
            Some(Self { step, with_it, without_it, is_proved, reason })
        };
        (0..line.jumps().len()).filter_map(mistake).collect()
    }

    /// The jump that lost the game, or else the first mistake.
    pub fn that_mattered(mistakes: &[Self]) -> Option<&Self> {
        mistakes.iter().find(|it| it.loses_the_game()).or(mistakes.first())
    }

    pub fn played(&self) -> Jump {
        self.with_it.jumps()[self.step]
    }

    pub fn better(&self) -> Jump {
        self.without_it.jumps()[self.step]
    }

    /// What the better jump keeps within reach.
    pub fn kept(&self) -> Ending {
        self.without_it.ending()
    }

    pub fn only_wastes_a_move(&self) -> bool {
        self.with_it.is_perfect()
    }

    fn loses_the_game(&self) -> bool {
        self.without_it.is_won() && !self.with_it.is_won()
    }

    /// The holes that its reason is about, in the position before it.
    pub fn flagged(&self) -> Position {
        match &self.reason {
            Some(Reason::Stranded(marbles) | Reason::DoomedPair(marbles)) => *marbles,
            Some(Reason::LandedAlone) => self.played().to.into(),
            Some(Reason::NoJumpLeft) => Position::default(),
            Some(Reason::LeftBehind(rescue)) => rescue.marble.into(),
            None => left_over(&self.with_it),
        }
    }

    /// How many jumps the better line takes to fetch the marble that this one leaves behind, if few.
    pub fn jumps_to_rescue(&self) -> Option<usize> {
        let Some(Reason::LeftBehind(rescue)) = &self.reason else { return None };
        rescue.is_short().then_some(rescue.jumps)
    }

    /// What it cost, and why.
    pub fn sentences(&self, language: Language) -> [String; 2] {
        let [moves, par] = [&self.with_it, &self.without_it].map(|line| line.moves().count());
        let after = self.with_it.ending();
        let cost = match (after, self.is_proved) {
            (Ending::Perfect, _) => "mistake-wasted",
            (_, false) => "mistake-unproved",
            (Ending::OffTarget, true) => "mistake-lost-target",
            (Ending::Left(_), true) if !self.loses_the_game() => "mistake-at-best",
            (Ending::Left(_) | Ending::Missed, true) => "mistake-lost-game",
        };
        let reason = match &self.reason {
            Some(Reason::NoJumpLeft) => "reason-no-jump",
            Some(Reason::Stranded(_)) => "reason-stranded",
            Some(Reason::LandedAlone) => "reason-landed-alone",
            Some(Reason::DoomedPair(_)) => "reason-doomed-pair",
            Some(Reason::LeftBehind(_)) => "reason-left-behind",
            None if self.only_wastes_a_move() => "reason-more-moves",
            None => "reason-ends-elsewhere",
        };
        [
            say!(language, cost, marbles = after.marbles()),
            say!(language, reason, count = self.flagged().count(), moves = moves, par = par),
        ]
    }
}

/// The marbles at the end of `line` that keep it from being a Perfect.
pub fn left_over(line: &Line) -> Position {
    if line.is_perfect() { Position::default() } else { line.goal().must_move(line.position()) }
}
