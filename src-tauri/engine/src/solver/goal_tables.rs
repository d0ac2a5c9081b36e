//! The part of a book that bears on one goal, ready for a search.

use super::book::{Book, Openings};
use super::pagodas::{PAGODAS, Pagodas};
use crate::rules::{Board, Position};

pub struct GoalTables<'a> {
    pub(crate) board: &'static Board,
    pub(crate) goal: Position,
    pub(crate) pagodas: Pagodas,
    lost: Vec<Openings<'a>>,
    /// No smaller position is listed, which spares most of a search the look-up.
    fewest_listed: u32,
}

impl<'a> GoalTables<'a> {
    /// If the book has no weights for `goal`, the pagoda functions are all zero.
    pub fn new(board: &'static Board, goal: Position, book: &Book<'a>) -> Self {
        let fitting = book.goal_weights.iter().find_map(|for_goal| {
            let turn = board.symmetries().iter().find(|it| it.position(goal) == for_goal.goal)?;
            let weights = |hole| for_goal.weights[turn.hole(hole).index()].map(u8::cast_signed);
            Some(board.holes().map(weights).collect())
        });
        let weights = fitting.unwrap_or_else(|| vec![[0; PAGODAS]; board.holes().len()]);
        let lost = book.lost_for(board, goal.last_marble());
        let fewest_listed = lost.iter().map(|it| it.fewest_marbles).fold(u8::MAX, u8::min).into();
        Self { board, goal, pagodas: Pagodas::new(board, goal, weights), lost, fewest_listed }
    }

    /// How far the pagoda functions are from proving `position` lost, unless one does.
    pub fn margin(&self, position: Position) -> Option<u32> {
        self.pagodas.slack(position).map(|slack| slack.margin())
    }

    pub(crate) fn lists_as_lost(&self, position: Position, marbles: u32) -> bool {
        marbles >= self.fewest_listed && self.lost.iter().any(|it| it.has(self.board, position))
    }
}
