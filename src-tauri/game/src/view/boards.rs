//! The chooser of board and level.

use marble_engine::{Board, Level, Position, Puzzle};
use serde::Serialize;
use ts_rs::TS;

use super::play::grade_title;
use super::primer::Picture;
use crate::Game;
use crate::category::Category;
use crate::wording::say;

#[derive(Debug, Serialize, TS)]
pub struct BoardsView {
    /// Each board, at the level in play.
    boards: Vec<Choice>,
    /// Each level of the board in play.
    levels: Vec<Choice>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Choice {
    category: String,
    level: &'static str,
    picture: Picture,
    progress: String,
    is_current: bool,
}

impl BoardsView {
    pub fn new(game: &Game) -> Self {
        let current = game.profile.current;
        let boards = Board::all().iter().map(|board| Category { board, ..current });
        let levels = Level::ALL.into_iter().map(|level| Category { level, ..current });
        let choice = |category| Choice::new(game, category);
        Self { boards: boards.map(choice).collect(), levels: levels.map(choice).collect() }
    }
}

impl Choice {
    fn new(game: &Game, category: Category) -> Self {
        let (language, Category { board, level }) = (game.language(), category);
        let round = game.profile.tables.get(&category).map(|table| &table.round);
        let (full, bare) =
            (Puzzle::challenge(board), Puzzle::at_level(board, level, Position::default()));
        let (picture, progress) = match round {
            None => (Picture::new(full, full.start), say!(language, "progress-new")),
            // A paused board is covered here too.
            Some(round) if round.paused => {
                (Picture::new(bare, bare.start), say!(language, "progress-paused"))
            }
            Some(round) => {
                let progress = match round.line.jumps() {
                    [] => say!(language, "progress-new"),
                    _ if round.line.is_over() => grade_title(&round.line, language),
                    _ => say!(language, "progress-playing", marbles = round.marbles()),
                };
                (Picture::of(&round.line), progress)
            }
        };
        let is_current = category == game.profile.current;
        Self { category: category.to_string(), level: level.name(), picture, progress, is_current }
    }
}
