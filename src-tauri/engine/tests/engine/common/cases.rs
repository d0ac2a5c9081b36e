//! The hint cases of `tests/cases`, for the tests and the benchmark.

use std::fs;
use std::path::Path;

use marble_engine::{Advice, Board, Jump, Line, Puzzle, WayBack};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct Case {
    board: String,
    jumps: String,
    pub verdict: String,
    /// Every jump that is a right hint.
    keep: String,
    pub undo: Option<usize>,
}

impl Case {
    /// The cases of `hints-{name}.jsonl`.
    pub fn all(name: &str) -> Vec<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases");
        let text = fs::read_to_string(folder.join(format!("hints-{name}.jsonl")));
        let read = |line| serde_json::from_str(line).expect("a valid case");
        text.expect("a file of cases").lines().map(read).collect()
    }

    pub fn line(&self) -> Line {
        let board = Board::named(&self.board).expect("a known board");
        Line::read(Puzzle::challenge(board), &self.jumps).expect("legal jumps")
    }

    pub fn keeps(&self, jump: Jump) -> bool {
        let jump = self.line().shape().write_jump(jump);
        self.keep.split(' ').any(|right| right == jump)
    }

    pub fn check(&self, advice: Advice) {
        let is_right = match (self.verdict.as_str(), advice) {
            ("target", Advice::Target { jump }) | ("elsewhere", Advice::Elsewhere { jump, .. }) => {
                jump.is_some_and(|jump| self.keeps(jump))
            }
            ("lost", Advice::Lost { back }) => {
                back == self.undo.map_or(WayBack::Never, WayBack::Exactly)
            }
            _ => false,
        };
        assert!(is_right, "{advice:?} for {self:?}");
    }
}
