//! A quick look for a long line, which keeps only the most promising positions after each jump.
//!
//! A depth-first search can spend long under one bad jump. A beam does not, but its failure proves
//! nothing.

use rustc_hash::FxHashSet;

use super::aim::Aim;
use super::jump_tables::{JUMPS_IN_A_WORD, JumpTables};
use super::limits::{GaveUp, Limits};
use super::pagodas::Slack;
use super::ranking::{Features, Ranking, Scorer};
use crate::rules::{Jump, Position, ones};

/// Costs are sorted by counting, into so many grades above the least.
const GRADES: usize = 256;
const GRADES_IN_A_PAIR: f32 = 12.0;

pub(crate) struct Beam<'a> {
    pub jumps: &'a JumpTables,
    pub aim: &'a Aim,
    /// For the same end as the aim.
    pub scorer: &'a Scorer,
    pub ranking: Ranking,
    pub width: usize,
}

#[derive(Clone, Copy)]
struct Kept {
    position: Position,
    features: Features,
    /// The shares of the start's slack that its jumps have cost.
    spent: f32,
}

/// A jump from one of the positions that were kept.
#[derive(Clone, Copy, Default)]
struct Step {
    parent: u16,
    jump: u16,
}

impl Beam<'_> {
    /// The longest line that it finds from one of `starts`, which have as many marbles as each
    /// other. If that comes down to the aim's number of marbles, it reaches the aim.
    pub fn line(&self, starts: &[Position], limits: &mut Limits) -> Result<Vec<Jump>, GaveUp> {
        let Self { jumps, aim, scorer, width, .. } = *self;
        let kept = |&position: &Position| {
            let slack = aim.pagodas.slack(position)?;
            Some((Kept { position, features: scorer.features(position), spent: 0.0 }, slack))
        };
        let (mut layer, mut slacks): (Vec<_>, Vec<Slack>) = starts.iter().filter_map(kept).unzip();
        let (mut next, mut next_slacks, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        let (mut costed, mut ranked, mut history) = (Vec::new(), Vec::new(), Vec::new());
        let shares = slacks.first().map(|slack| aim.pagodas.shares_of(slack)).unwrap_or_default();
        let marbles = starts.first().map_or(0, |start| start.count());
        for jumps_left in (0..marbles.saturating_sub(aim.marbles)).rev() {
            limits.spend(layer.len() as u64)?;
            self.cost_steps(&layer, &shares, &mut costed);
            rank(&costed, &mut ranked);
            let mut taken = Vec::with_capacity(width.min(ranked.len()));
            for &step in &ranked {
                let (parent, jump) = (usize::from(step.parent), usize::from(step.jump));
                let position = jumps.play(jump, layer[parent].position);
                // A jump changes only three holes.
                let is_near = aim.end.is_none_or(|end| (position ^ end).count() <= 3 * jumps_left);
                if is_near && aim.pagodas.allows(&slacks[parent], jump) && seen.insert(position) {
                    next.push(self.after(jump, &layer[parent], &shares));
                    next_slacks.push(aim.pagodas.after(&slacks[parent], jump));
                    taken.push(step);
                    if taken.len() == width {
                        break;
                    }
                }
            }
            if taken.is_empty() {
                break;
            }
            history.push(taken);
            (layer, next, slacks, next_slacks) = (next, layer, next_slacks, slacks);
            next.clear();
            next_slacks.clear();
            seen.clear();
        }
        let (mut line, mut place) = (Vec::new(), 0);
        for taken in history.iter().rev() {
            line.push(jumps.all[usize::from(taken[place].jump)]);
            place = taken[place].parent.into();
        }
        line.reverse();
        Ok(line)
    }

    #[inline]
    fn after(&self, jump: usize, kept: &Kept, shares: &[f32]) -> Kept {
        Kept {
            position: self.jumps.play(jump, kept.position),
            features: self.scorer.after(jump, kept.position, kept.features),
            spent: kept.spent + shares.get(jump).unwrap_or(&0.0),
        }
    }

    fn cost_steps(&self, layer: &[Kept], shares: &[f32], costed: &mut Vec<(f32, Step)>) {
        costed.clear();
        for (parent, kept) in (0..).zip(layer) {
            for word in 0..self.jumps.words() {
                for bit in ones(self.jumps.legal_in(word, kept.position)) {
                    let jump = word * JUMPS_IN_A_WORD + bit;
                    let Kept { features, spent, .. } = self.after(jump, kept, shares);
                    let cost = self.ranking.cost(features) + self.ranking.slack * spent;
                    costed.push((cost, Step { parent, jump: jump as u16 }));
                }
            }
        }
    }
}

/// Puts the steps into `ranked`, the cheapest first.
fn rank(costed: &[(f32, Step)], ranked: &mut Vec<Step>) {
    let least =
        costed.iter().fold(f32::MAX, |least, &(cost, _)| if cost < least { cost } else { least });
    let grade = |cost: f32| usize::from(((cost - least) * GRADES_IN_A_PAIR) as u8);
    let mut places = [0_u32; GRADES];
    costed.iter().for_each(|&(cost, _)| places[grade(cost)] += 1);
    places.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
    ranked.resize(costed.len(), Step::default());
    for &(cost, step) in costed {
        let place = &mut places[grade(cost)];
        ranked[*place as usize] = step;
        *place += 1;
    }
}
