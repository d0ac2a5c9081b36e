//! What all the searches on one shape share.

use std::sync::{Arc, OnceLock};

use super::book::Book;
use super::class::Classes;
use super::jump_tables::JumpTables;
use crate::board_data::DESIGNS;
use crate::rules::{Board, Shape};

/// By [`Board::index`].
static OF_BOARDS: [OnceLock<Arc<Tables>>; DESIGNS.len()] =
    [const { OnceLock::new() }; DESIGNS.len()];

pub struct Tables {
    pub(crate) shape: Shape,
    pub(crate) board: Option<&'static Board>,
    pub(crate) jumps: JumpTables,
    pub(crate) classes: Classes,
    pub(crate) book: Book<'static>,
}

impl Tables {
    /// Those of a named board are built once. Any other shape's take some tens of microseconds.
    pub fn of(shape: &Shape) -> Arc<Self> {
        let board = Board::with_shape(shape);
        let build = || {
            let (jumps, classes) = (JumpTables::new(shape), Classes::new(shape));
            let book = board.map(Book::of).unwrap_or_default();
            Arc::new(Self { shape: *shape, board, jumps, classes, book })
        };
        board.map_or_else(build, |board| OF_BOARDS[board.index()].get_or_init(build).clone())
    }
}
