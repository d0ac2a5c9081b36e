//! The depth-first search for a line that comes down to a number of marbles, anywhere.

use super::jump_set::{JumpSet, JumpTables};
use super::limits::{GaveUp, Limits};
use super::memo::Memo;
use super::pagodas::{Pagodas, Slack};
use super::tables::Tables;
use crate::rules::{Board, Jump, Position};

/// A line from `start` down to `most` marbles, or the proof that there is none. Both `pagodas` and
/// the positions in `too_many` must hold for that number.
pub fn search(
    board: &'static Board,
    start: Position,
    most: u32,
    pagodas: &Pagodas,
    too_many: &mut Memo,
    limits: &mut Limits,
) -> Result<Option<Vec<Jump>>, GaveUp> {
    if start.count() <= most {
        return Ok(Some(Vec::new()));
    }
    let Some(slack) = pagodas.slack(start) else { return Ok(None) };
    let (jumps, (too_costly, failing)) = (&Tables::of(board).jumps, Default::default());
    let root =
        Node { position: start, jumps_needed: start.count() - most, slack, too_costly, failing };
    let mut search = Search { jumps, pagodas, too_many, limits, backwards: Vec::new() };
    let is_found = search.goes_on(&root)?;
    Ok(is_found.then(|| search.backwards.iter().rev().map(|&jump| board.jumps()[jump]).collect()))
}

struct Search<'a> {
    jumps: &'static JumpTables,
    pagodas: &'a Pagodas,
    too_many: &'a mut Memo,
    limits: &'a mut Limits,
    /// The line that was found, from its end.
    backwards: Vec<usize>,
}

struct Node {
    position: Position,
    jumps_needed: u32,
    slack: Slack,
    /// Slack never grows, so these always will be.
    too_costly: JumpSet,
    /// A jump that fails still does after any that shares no hole with it.
    failing: JumpSet,
}

impl Search<'_> {
    /// Whether the jumps that `node` needs can all be made.
    fn goes_on(&mut self, node: &Node) -> Result<bool, GaveUp> {
        let Node { position, jumps_needed, ref slack, mut too_costly, mut failing } = *node;
        let untried = self.jumps.legal(position) - failing;
        for jump in untried - too_costly {
            if !slack.covers(self.pagodas.cost(jump)) {
                too_costly = too_costly.with(jump);
            }
        }
        let open = untried - too_costly;
        // Most positions end here, and are quicker to see again than to remember.
        if open.is_empty() || self.too_many.contains(position) {
            return Ok(false);
        }
        self.limits.visit()?;
        for jump in open {
            let child = Node {
                position: self.jumps.play(jump, position),
                jumps_needed: jumps_needed - 1,
                slack: slack.less(self.pagodas.cost(jump)),
                too_costly,
                failing: failing & self.jumps.apart_from(jump),
            };
            if child.jumps_needed == 0 || self.goes_on(&child)? {
                self.backwards.push(jump);
                return Ok(true);
            }
            failing = failing.with(jump);
        }
        self.too_many.insert(position, self.limits);
        Ok(false)
    }
}
