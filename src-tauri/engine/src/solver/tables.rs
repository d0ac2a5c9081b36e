//! What all the searches on one board share. Each part is built when it is first needed.

use std::sync::OnceLock;

use super::book::Book;
use super::class::Classes;
use super::guide::Guide;
use super::jump_set::JumpTables;
use crate::{Board, Position};

pub(crate) struct Tables {
    pub jumps: JumpTables,
    pub classes: Classes,
    pub book: Book<'static>,
    board: &'static Board,
    /// Every possible goal, sorted: each hole, and each pair of marbles that can jump.
    guides: Vec<(Position, OnceLock<Guide<'static>>)>,
}

impl Tables {
    pub fn new(board: &'static Board) -> Self {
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
            guides: goals.into_iter().map(|goal| (goal, OnceLock::new())).collect(),
        }
    }

    pub fn guide(&self, goal: Position) -> &Guide<'static> {
        let (_, guide) = &self.guides[self.guides.partition_point(|&(other, _)| other < goal)];
        guide.get_or_init(|| Guide::new(self.board, goal, &self.book))
    }
}
