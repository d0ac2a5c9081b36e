//! Positions and jumps as text: `c3 d3 d4`, and `b4-d4 c7-e7-e5`.

use std::fmt;

use super::drawing;
use crate::rules::{Hole, Jump, Line, Position, Puzzle, Refusal, Shape, ShapeError};

/// Stands for the goal of one marble, in any hole.
pub(crate) const ANYWHERE: &str = "any";
/// How much of a bad word an error repeats.
const QUOTED_CHARACTERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum NotationError {
    #[error("\"{0}\" is not a board")]
    UnknownBoard(String),
    #[error("\"{0}\" is not a hole of this board")]
    UnknownHole(String),
    #[error("\"{0}\" is not a jump: write two holes, as in d2-d4")]
    NotAJump(String),
    #[error("the board cannot be drawn: {0}")]
    Drawing(#[from] ShapeError),
    /// `number` counts the line's jumps from 1.
    #[error("jump {number} ({jump}) is refused: {refusal}")]
    Refused { number: usize, jump: String, refusal: Refusal },
}

pub(crate) fn quoted(word: &str) -> String {
    word.chars().take(QUOTED_CHARACTERS).collect()
}

impl Shape {
    pub fn read_hole(&self, name: &str) -> Result<Hole, NotationError> {
        self.hole(name).ok_or_else(|| NotationError::UnknownHole(quoted(name)))
    }

    pub fn read_position(&self, text: &str) -> Result<Position, NotationError> {
        text.split_whitespace().map(|name| self.read_hole(name)).collect()
    }

    pub fn write_position(&self, position: Position) -> String {
        position.marbles().map(|hole| self.hole_name(hole)).collect::<Vec<_>>().join(" ")
    }

    pub fn write_jump(&self, jump: Jump) -> String {
        format!("{}-{}", self.hole_name(jump.from), self.hole_name(jump.to))
    }
}

impl Line {
    /// As in `[english] b4-d4 c6-c4` for a Challenge, `[english d2 d3 / d4] d2-d4` on a named board,
    /// and `[diagonal oo1x ooo 1xx / any] a1-c3` on any other shape.
    pub fn notation(&self) -> String {
        let puzzle @ Puzzle { shape, start, goal } = self.puzzle();
        let holes = Some(shape.write_position(goal.holes())).filter(|holes| !holes.is_empty());
        let goal = holes.as_deref().unwrap_or(ANYWHERE);
        let heading = match puzzle.board() {
            Some(board) if puzzle.is_challenge() => board.name().to_owned(),
            Some(board) => format!("{} {} / {goal}", board.name(), shape.write_position(start)),
            None => {
                format!("{} {} / {goal}", shape.lattice().name(), drawing::write(&shape, start))
            }
        };
        format!("[{heading}] {self}").trim_end().to_owned()
    }

    /// Replays `jumps` from the puzzle's start, through the rules.
    pub fn read(puzzle: Puzzle, jumps: &str) -> Result<Self, NotationError> {
        let mut line = Self::new(puzzle);
        for chain in jumps.split_whitespace() {
            let (first, landings) =
                chain.split_once('-').ok_or_else(|| NotationError::NotAJump(quoted(chain)))?;
            let mut from = puzzle.shape.read_hole(first)?;
            for landing in landings.split('-') {
                let to = puzzle.shape.read_hole(landing)?;
                line.jump(from, to).map_err(|refusal| NotationError::Refused {
                    number: line.jumps().len() + 1,
                    jump: format!("{}-{landing}", puzzle.shape.hole_name(from)),
                    refusal,
                })?;
                from = to;
            }
        }
        Ok(line)
    }
}

/// Writes the jumps, one word a move.
impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = |hole| self.shape().hole_name(hole);
        for (index, chain) in self.moves().enumerate() {
            let space = if index == 0 { "" } else { " " };
            write!(formatter, "{space}{}", name(chain[0].from))?;
            chain.iter().try_for_each(|jump| write!(formatter, "-{}", name(jump.to)))?;
        }
        Ok(())
    }
}
