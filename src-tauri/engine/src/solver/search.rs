//! The depth-first search for one goal.

use super::goal_tables::GoalTables;
use super::jump_set::{JumpSet, JumpTables};
use super::limits::{GaveUp, Limits};
use super::memo::Memo;
use super::pagodas::Slack;
use super::tables::Tables;
use crate::rules::{Jump, Position};

/// What a search proves about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It can be won, starting with this jump unless it is won already.
    Won(Option<Jump>),
    Lost,
}

/// Can be asked about any number of positions, and remembers those that it proves lost.
pub struct Search<'a> {
    tables: &'a GoalTables<'a>,
    jumps: &'a JumpTables,
    lost: Memo,
    /// The last win, from its end.
    backwards: Vec<Jump>,
}

/// A position in the search, with what its ancestors have found out about it.
struct Node {
    position: Position,
    marbles: u32,
    slack: Slack,
    /// Jumps that cost too much. Slack never grows, so they always will.
    too_costly: JumpSet,
    /// Jumps known to lose. One still loses after a jump that shares no hole with it, since the
    /// two in either order give the same position.
    losing: JumpSet,
}

impl<'a> Search<'a> {
    pub fn new(tables: &'a GoalTables<'a>) -> Self {
        Self {
            tables,
            jumps: &Tables::of(tables.board).jumps,
            lost: Memo::new(),
            backwards: Vec::new(),
        }
    }

    pub(crate) fn tables(&self) -> &'a GoalTables<'a> {
        self.tables
    }

    pub fn solve(&mut self, position: Position, limits: &mut Limits) -> Result<Outcome, GaveUp> {
        self.backwards.clear();
        if position == self.tables.goal {
            return Ok(Outcome::Won(None));
        }
        let marbles = position.count();
        let slack = self.tables.pagodas.slack(position);
        let Some(slack) = slack.filter(|_| !self.is_known_lost(position, marbles)) else {
            return Ok(Outcome::Lost);
        };
        let (too_costly, losing) = Default::default();
        let jump =
            self.winning_jump(&Node { position, marbles, slack, too_costly, losing }, limits)?;
        Ok(jump.map_or(Outcome::Lost, |jump| Outcome::Won(Some(self.tables.board.jumps()[jump]))))
    }

    /// The jumps to the goal, if the last position that it solved was won.
    pub(crate) fn way(&self) -> Vec<Jump> {
        self.backwards.iter().rev().copied().collect()
    }

    /// The positions that it had to search to prove them lost.
    pub fn proved_lost(&self) -> impl Iterator<Item = Position> {
        self.lost.positions()
    }

    fn is_known_lost(&self, position: Position, marbles: u32) -> bool {
        self.lost.contains(position) || self.tables.lists_as_lost(position, marbles)
    }

    fn winning_jump(&mut self, node: &Node, limits: &mut Limits) -> Result<Option<usize>, GaveUp> {
        limits.visit()?;
        let pagodas = &self.tables.pagodas;
        let (mut too_costly, mut losing) = (node.too_costly, node.losing);
        let marbles = node.marbles - 1;

        // Sifting all the jumps first gives every child the most to inherit.
        let legal = self.jumps.legal(node.position);
        for jump in legal - too_costly - losing {
            if !node.slack.covers(pagodas.cost(jump)) {
                too_costly = too_costly.with(jump);
            } else if self.is_known_lost(self.jumps.play(jump, node.position), marbles) {
                losing = losing.with(jump);
            }
        }
        for jump in legal - too_costly - losing {
            let position = self.jumps.play(jump, node.position);
            let child = Node {
                position,
                marbles,
                slack: node.slack.less(pagodas.cost(jump)),
                too_costly,
                losing: losing & self.jumps.apart_from(jump),
            };
            if position == self.tables.goal || self.winning_jump(&child, limits)?.is_some() {
                self.backwards.push(self.tables.board.jumps()[jump]);
                return Ok(Some(jump));
            }
            losing = losing.with(jump);
        }
        self.lost.insert(node.position, limits);
        Ok(None)
    }
}
