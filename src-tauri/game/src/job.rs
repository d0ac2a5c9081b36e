//! Searches that the host runs away from the game, so that play never waits for one.

use marble_engine::{Advice, Cancel, Line, Position, Puzzle, advise, deal};

use crate::category::Category;

#[derive(Debug)]
pub struct Job(pub(crate) Task);

/// What a job found, to hand back to [`crate::Game::complete`].
#[derive(Debug)]
pub struct Finding(pub(crate) Found);

#[derive(Debug)]
pub(crate) enum Task {
    /// The game cancels the search as soon as the position changes.
    Hint {
        line: Line,
        cancel: Cancel,
    },
    Deal {
        category: Category,
        seed: u64,
        recent: Vec<Position>,
    },
}

#[derive(Debug)]
pub(crate) enum Found {
    Hint { advice: Advice, cancel: Cancel },
    Deal { category: Category, puzzle: Puzzle },
}

impl Job {
    pub fn run(self) -> Finding {
        Finding(match self.0 {
            Task::Hint { line, cancel } => Found::Hint { advice: advise(&line, &cancel), cancel },
            Task::Deal { category, seed, recent } => Found::Deal {
                category,
                puzzle: deal(category.board, category.level, seed, &recent),
            },
        })
    }
}
