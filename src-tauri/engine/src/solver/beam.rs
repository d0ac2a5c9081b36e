//! A quick look for a win, which keeps only the most compact positions after each jump.
//!
//! A depth-first search can spend long under one bad jump. A beam does not, but its failure proves
//! nothing.

use std::cmp::Reverse;

use super::goal_tables::GoalTables;
use super::limits::{GaveUp, Limits};
use super::tables::Tables;
use crate::rules::{Jump, Position};

struct Step {
    /// Marbles that keep together are the likeliest to win.
    neighbours: u32,
    position: Position,
    parent: usize,
    jump: usize,
}

/// The first jump of a win from `start`, if one stays among the best `width` all the way.
pub(crate) fn find_win(
    tables: &GoalTables,
    start: Position,
    width: usize,
    limits: &mut Limits,
) -> Result<Option<Jump>, GaveUp> {
    let (jumps, pagodas) = (&Tables::of(tables.board).jumps, &tables.pagodas);
    let mut beam = Vec::from_iter(pagodas.slack(start).map(|slack| (start, slack, None)));
    let mut steps = Vec::new();
    for _ in tables.goal.count()..start.count() {
        steps.clear();
        for (parent, (position, slack, _)) in beam.iter().enumerate() {
            limits.visit()?;
            for jump in jumps.legal(*position) {
                if slack.covers(pagodas.cost(jump)) {
                    let position = jumps.play(jump, *position);
                    steps.push(Step {
                        neighbours: jumps.neighbours(position),
                        position,
                        parent,
                        jump,
                    });
                }
            }
        }
        steps.sort_unstable_by_key(|step| (Reverse(step.neighbours), step.position, step.parent));
        steps.dedup_by_key(|step| step.position);
        let take = |&Step { position, parent, jump, .. }| {
            let (_, slack, first_jump) = &beam[parent];
            (position, slack.less(pagodas.cost(jump)), first_jump.or(Some(jump)))
        };
        beam = steps.iter().take(width).map(take).collect();
    }
    let win = beam.iter().find(|(position, ..)| *position == tables.goal);
    Ok(win.and_then(|&(.., first_jump)| Some(tables.board.jumps()[first_jump?])))
}
