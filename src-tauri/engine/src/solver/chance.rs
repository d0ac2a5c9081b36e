//! The chance that a player who picks jumps at random ends with one marble.

use rustc_hash::FxHashMap;

use super::goals::goals;
use super::jump_set::JumpTables;
use super::pagodas::{Pagodas, Slack};
use super::tables::Tables;
use crate::rules::{Board, Position};

/// A goal that no pagoda function has ruled out yet.
type OpenGoal = (&'static Pagodas, Slack);

/// The chance from a `start` of several marbles, unless it is over `ceiling`, which shows early.
///
/// The sums are in the order of the board's jumps, and pruning only leaves out zeros, so the
/// result is the same to the last bit on every platform and with any book.
pub fn chance_of_winning(board: &'static Board, start: Position, ceiling: f64) -> Option<f64> {
    let tables = Tables::of(board);
    let pagodas = goals(board, start, None).into_iter().map(|goal| &tables.for_goal(goal).pagodas);
    let open_goals = pagodas.filter_map(|pagodas| Some((pagodas, pagodas.slack(start)?))).collect();
    let mut play = RandomPlay { jumps: &tables.jumps, chances: FxHashMap::default(), open_goals };
    Some(play.chance(start, 0, ceiling)).filter(|&chance| chance <= ceiling)
}

struct RandomPlay {
    jumps: &'static JumpTables,
    chances: FxHashMap<Position, f64>,
    /// A stack: the open goals of each position on the way to the present one.
    open_goals: Vec<OpenGoal>,
}

impl RandomPlay {
    /// The position's own open goals start at `first_open`. Any answer over `ceiling` is infinite.
    fn chance(&mut self, position: Position, first_open: usize, ceiling: f64) -> f64 {
        let legal = self.jumps.legal(position);
        if position.count() == 2 {
            return f64::from(legal.len().min(1));
        }
        let choices = f64::from(legal.len().max(1));
        let own_goals = first_open..self.open_goals.len();
        let mut sum = 0.0;
        for jump in legal {
            let next = self.jumps.play(jump, position);
            if let Some(known) = self.chances.get(&next) {
                sum += known;
            } else {
                for index in own_goals.clone() {
                    let (pagodas, ref slack) = self.open_goals[index];
                    if slack.covers(pagodas.cost(jump)) {
                        self.open_goals.push((pagodas, slack.less(pagodas.cost(jump))));
                    }
                }
                if self.open_goals.len() > own_goals.end {
                    sum += self.chance(next, own_goals.end, ceiling * choices - sum);
                    self.open_goals.truncate(own_goals.end);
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
