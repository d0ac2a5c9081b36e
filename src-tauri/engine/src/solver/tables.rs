//! What all the searches on one board share. Each part is built when it is first needed.

use std::sync::OnceLock;

use super::book::Book;
use super::class::Classes;
use super::goal_tables::GoalTables;
use super::jump_set::JumpTables;
use crate::board_data::DESIGNS;
use crate::rules::{Board, Position};

/// By [`Board::index`].
static TABLES: [OnceLock<Tables>; DESIGNS.len()] = [const { OnceLock::new() }; DESIGNS.len()];

pub(crate) struct Tables {
    pub jumps: JumpTables,
    pub classes: Classes,
    pub book: Book<'static>,
    board: &'static Board,
    /// Every possible goal, sorted: each hole, and each pair of marbles that can jump.
    by_goal: Vec<(Position, OnceLock<GoalTables<'static>>)>,
}

impl Tables {
    pub fn of(board: &'static Board) -> &'static Self {
        TABLES[board.index()].get_or_init(|| Self::new(board))
    }

    fn new(board: &'static Board) -> Self {
        let holes = board.holes().map(|hole| Position::default().with(hole));
        let pairs = board.jumps().iter().map(|jump| Position::from_iter([jump.from, jump.over]));
        let mut goals: Vec<_> = holes.chain(pairs).collect();
        goals.sort_unstable();
        goals.dedup();
        Self {
            jumps: JumpTables::new(board),
            classes: Classes::new(board),
            book: Book::of(board),
            board,
            by_goal: goals.into_iter().map(|goal| (goal, OnceLock::new())).collect(),
        }
    }

    pub fn for_goal(&self, goal: Position) -> &GoalTables<'static> {
        let (_, tables) = &self.by_goal[self.by_goal.partition_point(|&(other, _)| other < goal)];
        tables.get_or_init(|| GoalTables::new(self.board, goal, &self.book))
    }
}
