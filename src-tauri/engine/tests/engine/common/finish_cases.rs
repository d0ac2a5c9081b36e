//! The cases of `tests/cases/best-finish.jsonl`, for the tests and the benchmark.

use marble_engine::{Board, Finish, Line, Puzzle};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct FinishCase {
    pub board: String,
    jumps: String,
    /// The fewest marbles that can be left if it is `exact`, and otherwise that a beam found.
    pub best: u32,
    pub exact: bool,
}

impl FinishCase {
    pub fn all() -> Vec<Self> {
        let lines = include_str!("../../../../../tests/cases/best-finish.jsonl").lines();
        lines.map(|line| serde_json::from_str(line).expect("a valid case")).collect()
    }

    pub fn line(&self) -> Line {
        let board = Board::named(&self.board).expect("a known board");
        Line::read(Puzzle::challenge(board), &self.jumps).expect("legal jumps")
    }

    pub fn check(&self, finish: &Finish) {
        let whole = format!("{} {}", self.jumps, finish.line);
        let replayed = Line::read(self.line().puzzle(), &whole).expect("legal jumps");
        assert!(replayed.is_over() && replayed.position().count() == finish.marbles(), "{self:?}");
        let least = if self.exact { self.best } else { 1 };
        assert!((least..=self.best).contains(&finish.marbles()), "{finish:?} for {self:?}");
    }
}
