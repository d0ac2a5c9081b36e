//! The chooser of board and level.

use marble_engine::{Board, Level, Puzzle};
use serde::Serialize;
use ts_rs::TS;

use super::tile::Tile;
use crate::Game;
use crate::category::Category;
use crate::place::Place;

#[derive(Debug, Serialize, TS)]
pub struct BoardsView {
    /// The board last played.
    board: &'static str,
    /// Each board, at the level last played.
    boards: Vec<Tile>,
    /// Each level of that board, by name.
    levels: Vec<(&'static str, Tile)>,
    /// The latest edited, pasted or practice round.
    free: Option<Tile>,
}

impl BoardsView {
    pub fn new(game: &Game) -> Self {
        let last = game.profile.category;
        let tile =
            |it: Category| Tile::new(game, Place::Level(it), Puzzle::challenge(it.board), None);
        let free = game.profile.tables.get(&Place::Free);
        Self {
            board: last.board.name(),
            boards: Board::all().iter().map(|board| tile(Category { board, ..last })).collect(),
            levels: Level::ALL.map(|level| (level.name(), tile(Category { level, ..last }))).into(),
            free: free.map(|table| Tile::new(game, Place::Free, table.round.puzzle(), None)),
        }
    }
}
