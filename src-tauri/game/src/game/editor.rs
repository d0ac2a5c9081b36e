//! The player's own puzzles: drafted, pasted and kept.

use marble_engine::{Board, Line, Puzzle, advise};

use super::play::require;
use super::{Game, Message};
use crate::Rejection;
use crate::intention::Screen;

/// They are saved with every jump, so there must not be too many.
pub const KEPT_LIMIT: usize = 200;

impl Game {
    /// What is on the editor's board: at first, the Challenge of the board last played.
    pub(crate) fn draft(&self) -> Puzzle {
        self.profile.draft.unwrap_or_else(|| Puzzle::challenge(self.profile.category.board))
    }

    pub(super) fn set_draft(
        &mut self,
        board: &str,
        marbles: &[String],
        target: Option<&str>,
    ) -> Result<(), Rejection> {
        require(self.screen == Screen::Editor, "the editor is not open")?;
        let board = Board::named(board).ok_or(Rejection::Unknown("board"))?;
        let hole = |name: &str| board.hole(name).ok_or(Rejection::Unknown("hole"));
        let start = marbles.iter().map(|name| hole(name)).collect::<Result<_, _>>()?;
        self.profile.draft = Some(Puzzle { board, start, target: target.map(hole).transpose()? });
        self.message = None;
        self.judge_draft();
        Ok(())
    }

    pub(super) fn judge_draft(&mut self) {
        self.cancel_search();
        self.verdict = None;
        let line = Line::new(self.draft());
        self.search(
            move |cancel| advise(&line, cancel),
            |game, advice| game.verdict = Some(advice),
        );
    }

    pub(super) fn paste(&mut self, text: &str) {
        match Line::read_pasted(text, self.puzzle()) {
            Ok(line) if line.puzzle().has_a_jump() => self.play_freely(line),
            Ok(_) => self.message = Some(Message::NothingToPlay),
            Err(error) => self.message = Some(Message::Unreadable(error)),
        }
    }

    pub(super) fn keep(&mut self, code: &str) -> Result<(), Rejection> {
        let puzzle = puzzle_of(code)?;
        self.message = Some(if !puzzle.has_a_jump() {
            Message::NothingToPlay
        } else if self.profile.kept.len() >= KEPT_LIMIT {
            Message::TooManyKept
        } else {
            self.profile.keep(puzzle);
            Message::Kept
        });
        Ok(())
    }

    pub(super) fn discard(&mut self, code: &str) -> Result<(), Rejection> {
        let puzzle = puzzle_of(code)?;
        self.profile.kept.retain(|kept| *kept != puzzle);
        self.message = Some(Message::Discarded);
        Ok(())
    }
}

fn puzzle_of(code: &str) -> Result<Puzzle, Rejection> {
    code.parse().map_err(|_| Rejection::Unknown("code"))
}
