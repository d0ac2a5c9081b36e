//! What a review finds out about a round.

use marble_engine::{
    Cancel, Line, Position, Proof, Prospect, Puzzle, Rescue, WastedMove, doomed_pairs, review,
    stranded, wasted_move,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// At the start and after each jump.
    pub prospects: Vec<Prospect>,
    /// By jump, if it was a mistake and there is a marble to point at.
    pub reasons: Vec<Option<Reason>>,
    /// A short proof that the start has no perfect finish, if there is one.
    pub at_start: Option<Proof>,
    pub wasted: Option<WastedMove>,
}

/// What a mistake did that can be pointed at on the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reason {
    NoJumpLeft,
    /// No other marble can ever reach these.
    Stranded(Position),
    /// The same, of the marble that jumped.
    LandedAlone,
    /// Either of these two can still be reached, but not both.
    DoomedPair(Position),
    /// The one reason that is no proof.
    LeftBehind(Box<Rescue>),
}

impl Findings {
    pub(super) fn of(line: &Line, cancel: &Cancel) -> Self {
        let Puzzle { shape, start, goal } = line.puzzle();
        let mut findings = Self {
            prospects: review(line, cancel),
            reasons: Vec::new(),
            at_start: Proof::find(&shape, start, goal),
            wasted: wasted_move(line, cancel),
        };
        let reason = |step: usize| {
            findings.prospects[step].better.first()?;
            let [worse, better] = [step + 1, step].map(|it| findings.best_after(line, it));
            Reason::of_last_jump(&line.up_to(step + 1)).or_else(|| {
                Some(Reason::LeftBehind(Rescue::find(&worse, &better, step, cancel)?.into()))
            })
        };
        findings.reasons = (0..line.jumps().len()).map(reason).collect();
        findings
    }

    /// The best way found to play on after the first `step` jumps of `line`. It keeps to the line
    /// up to the next mistake.
    pub fn best_after(&self, line: &Line, step: usize) -> Line {
        let mut later = self.prospects.iter().enumerate().skip(step);
        let mistake = later.find(|(_, prospect)| !prospect.better.is_empty());
        mistake.map_or_else(|| line.clone(), |(step, it)| line.up_to(step).then(&it.better))
    }
}

impl Reason {
    fn of_last_jump(line: &Line) -> Option<Self> {
        let (shape, played, after) = (line.shape(), line.jumps().last()?, line.position());
        if line.is_over() {
            return (after.count() > line.goal().marbles()).then_some(Self::NoJumpLeft);
        }
        let before = played.flip(after);
        let cut_off = line.goal().must_move(stranded(shape, after) - stranded(shape, before));
        if cut_off.without(played.to).count() > 0 {
            return Some(Self::Stranded(cut_off.without(played.to)));
        }
        if cut_off.has(played.to) {
            return Some(Self::LandedAlone);
        }
        // The board shows the position before the jump, where its landing hole is still empty.
        let (already, mut pairs) =
            (doomed_pairs(shape, before), doomed_pairs(shape, after).into_iter());
        let must_move = line.goal().must_move(after).without(played.to);
        pairs
            .find(|&pair| (pair - must_move).is_empty() && !already.contains(&pair))
            .map(Self::DoomedPair)
    }
}
