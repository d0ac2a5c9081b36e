//! The search for one end: proofs and beams that take turns.

use std::cell::OnceCell;

use super::aim::Aim;
use super::beam::Beam;
use super::limits::{GaveUp, Limits};
use super::ranking::{Ranking, Scorer};
use super::search::Search;
use super::tables::Tables;
use crate::rules::{Jump, Position};

/// Several narrow beams that differ do better than one wide one.
struct Plan {
    /// Taken in turn, each wider than the last by half.
    beams: &'static [(Direction, Ranking)],
    turns: usize,
    /// The positions that a proof may visit for each that the beam after it keeps.
    proof_share: f32,
}

#[derive(Clone, Copy)]
enum Direction {
    Forwards,
    /// With marbles and empty holes exchanged, a line played from its end is a line too.
    Backwards,
}

const FIRST_WIDTH: f32 = 4.0;
/// On such a shape a whole proof is quicker than the first beams.
const HOLES_WHEN_SMALL: usize = 16;

/// Pagoda functions make proofs quick. They hold only forwards.
const WITH_PAGODAS: Plan = Plan {
    beams: &[
        (Direction::Forwards, Ranking { far_from_others: 0.2, slack: 1.0, ..Ranking::PAIRS }),
        (Direction::Forwards, Ranking { slack: 1.0, ..Ranking::PAIRS }),
        (Direction::Forwards, Ranking { far_from_end: 0.2, slack: 0.3, ..Ranking::PAIRS }),
    ],
    turns: 12,
    proof_share: 5.0,
};

const WITHOUT_PAGODAS: Plan = Plan {
    beams: &[
        (Direction::Forwards, Ranking::new(1.0, 0.0, 0.2)),
        (Direction::Forwards, Ranking::new(2.0, 0.2, 0.03)),
        (Direction::Backwards, Ranking::new(0.0, 0.1, 0.4)),
        (Direction::Forwards, Ranking::new(3.0, 0.1, 0.4)),
        (Direction::Backwards, Ranking::new(0.0, 0.1, 0.2)),
        (Direction::Forwards, Ranking::PAIRS),
    ],
    turns: 17,
    proof_share: 0.5,
};

pub(super) struct Attempt {
    pub proof: Search,
    scorer: OnceCell<Scorer>,
}

type Way = Option<Vec<Jump>>;

impl Attempt {
    pub fn new(tables: &Tables, aim: Aim) -> Self {
        Self { proof: Search::new(tables, aim), scorer: OnceCell::new() }
    }

    pub fn has_turn(&self, turn: usize) -> bool {
        turn < self.plan().turns
    }

    /// A short proof and then a beam. It gives up unless one of them settles the position. The next
    /// proof takes up where this one left off, thanks to its memo.
    pub fn take_turn(
        &mut self,
        turn: usize,
        tables: &Tables,
        position: Position,
        limits: &mut Limits,
    ) -> Result<Way, GaveUp> {
        let Plan { beams, proof_share, .. } = self.plan();
        let width = (0..turn).fold(FIRST_WIDTH, |width, _| width * 1.5);
        let effort = match tables.shape.holes().len() {
            ..=HOLES_WHEN_SMALL => u64::MAX,
            _ => (width * position.count() as f32 * proof_share) as u64,
        };
        limits.within(effort, |limits| self.proof.solve(tables, position, limits)).or_else(
            |GaveUp| {
                let (aim, (direction, ranking)) = (&self.proof.aim, beams[turn % beams.len()]);
                let scorer = self.scorer.get_or_init(|| Scorer::new(tables, aim.end));
                let beam =
                    Beam { jumps: &tables.jumps, aim, scorer, ranking, width: width as usize };
                let line = match direction {
                    Direction::Forwards => beam.line(&[position], limits)?,
                    Direction::Backwards => backwards(&beam, tables, position, limits)?,
                };
                let is_whole = line.len() as u32 == position.count() - aim.marbles;
                is_whole.then_some(Some(line)).ok_or(GaveUp)
            },
        )
    }

    fn plan(&self) -> &'static Plan {
        if self.proof.aim.pagodas.is_empty() { &WITHOUT_PAGODAS } else { &WITH_PAGODAS }
    }
}

/// The last jumps of a line that `forwards` is after, found from its end.
fn backwards(
    forwards: &Beam,
    tables: &Tables,
    position: Position,
    limits: &mut Limits,
) -> Result<Vec<Jump>, GaveUp> {
    let full = tables.shape.full();
    let starts = match forwards.aim.end {
        Some(end) => vec![full - end],
        None => tables.classes.last_holes(position).map(|hole| full.without(hole)).collect(),
    };
    let aim = &Aim::exactly(tables, full - position, &tables.book);
    let scorer = &Scorer::new(tables, aim.end);
    let mut line = Beam { aim, scorer, ..*forwards }.line(&starts, limits)?;
    line.reverse();
    Ok(line)
}
