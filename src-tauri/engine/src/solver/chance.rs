//! The chance that a player who picks jumps at random ends with one marble.

use rustc_hash::FxHashMap;

use super::aim::Aim;
use super::ends::ends;
use super::jump_tables::JumpTables;
use super::pagodas::{Pagodas, Slack};
use super::tables::Tables;
use crate::rules::{Goal, Position, Shape};

/// An end that no pagoda function has ruled out yet.
type OpenEnd<'a> = (&'a Pagodas, Slack);

/// The chance from a `start` of several marbles, unless it is over `ceiling`, which shows early.
///
/// The sums are in the order of the board's jumps, and pruning only leaves out zeros, so the
/// result is the same to the last bit on every platform and with any book.
pub fn chance_of_winning(shape: &Shape, start: Position, ceiling: f64) -> Option<f64> {
    let tables = Tables::of(shape);
    let ends = ends(&tables, start, Goal::Anywhere).into_iter();
    let aims: Vec<_> = ends.map(|end| Aim::exactly(&tables, end, &tables.book)).collect();
    let open_ends =
        aims.iter().filter_map(|it| Some((&it.pagodas, it.pagodas.slack(start)?))).collect();
    let mut play = RandomPlay { jumps: &tables.jumps, chances: FxHashMap::default(), open_ends };
    Some(play.chance(start, 0, ceiling)).filter(|&chance| chance <= ceiling)
}

struct RandomPlay<'a> {
    jumps: &'a JumpTables,
    chances: FxHashMap<Position, f64>,
    /// A stack: the open ends of each position on the way to the present one.
    open_ends: Vec<OpenEnd<'a>>,
}

impl RandomPlay<'_> {
    /// The position's own open ends start at `first_open`. Any answer over `ceiling` is infinite.
    fn chance(&mut self, position: Position, first_open: usize, ceiling: f64) -> f64 {
        let (jumps, legal) = (self.jumps, self.jumps.count_legal(position));
        if position.count() == 2 {
            return f64::from(legal.min(1));
        }
        let choices = f64::from(legal.max(1));
        let own_ends = first_open..self.open_ends.len();
        let mut sum = 0.0;
        for jump in jumps.legal(position) {
            let next = self.jumps.play(jump, position);
            if let Some(known) = self.chances.get(&next) {
                sum += known;
            } else {
                for index in own_ends.clone() {
                    let (pagodas, ref slack) = self.open_ends[index];
                    if pagodas.allows(slack, jump) {
                        self.open_ends.push((pagodas, pagodas.after(slack, jump)));
                    }
                }
                if self.open_ends.len() > own_ends.end {
                    sum += self.chance(next, own_ends.end, ceiling * choices - sum);
                    self.open_ends.truncate(own_ends.end);
                }
            }
            if sum > ceiling * choices {
                return f64::INFINITY;
            }
        }
        self.chances.insert(position, sum / choices);
        sum / choices
    }
}
