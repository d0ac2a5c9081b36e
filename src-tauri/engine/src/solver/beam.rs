//! A quick look for a win, which keeps only the most compact positions after each jump.
//!
//! A depth-first search can spend long under one bad jump. A beam does not, but its failure proves
//! nothing.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::goal_tables::GoalTables;
use super::limits::{GaveUp, Limits};
use super::tables::Tables;
use crate::rules::{Jump, Position};

#[derive(Clone, Copy)]
struct Step {
    /// Marbles that keep together are the likeliest to win.
    neighbours: u32,
    position: Position,
    parent: usize,
    jump: usize,
}

/// The jumps from `start` to the goal, if a way stays among the best `width` all the way.
pub(crate) fn find_win(
    tables: &GoalTables,
    start: Position,
    width: usize,
    limits: &mut Limits,
) -> Result<Option<Vec<Jump>>, GaveUp> {
    let (jumps, pagodas) = (&Tables::of(tables.board).jumps, &tables.pagodas);
    let mut beam = Vec::from_iter(pagodas.slack(start).map(|slack| (start, slack)));
    let (mut seen, mut steps, mut layers) = (FxHashSet::default(), Vec::new(), Vec::new());
    for _ in tables.goal.count()..start.count() {
        seen.clear();
        steps.clear();
        for (parent, (position, slack)) in beam.iter().enumerate() {
            limits.visit()?;
            for jump in jumps.legal(*position) {
                let position = jumps.play(jump, *position);
                if slack.covers(pagodas.cost(jump)) && seen.insert(position) {
                    steps.push(Step {
                        neighbours: jumps.neighbours(position),
                        position,
                        parent,
                        jump,
                    });
                }
            }
        }
        if steps.len() > width {
            steps.select_nth_unstable_by_key(width, |step| {
                (Reverse(step.neighbours), step.position)
            });
            steps.truncate(width);
        }
        let take = |step: &Step| (step.position, beam[step.parent].1.less(pagodas.cost(step.jump)));
        beam = steps.iter().map(take).collect();
        layers.push(steps.clone());
    }
    let Some(mut place) = beam.iter().position(|(position, _)| *position == tables.goal) else {
        return Ok(None);
    };
    let mut way = Vec::new();
    for layer in layers.iter().rev() {
        way.push(tables.board.jumps()[layer[place].jump]);
        place = layer[place].parent;
    }
    way.reverse();
    Ok(Some(way))
}
