//! What My board holds while it is open.

use marble_engine::{Advice, Position, Puzzle, Shape};
use serde::{Deserialize, Serialize};

use super::brush::Brush;

/// The sketch is in the context and its puzzle in the profile, so both outlive the screen.
pub struct MyBoard {
    pub(super) page: Page,
    pub(super) brush: Brush,
    /// Whether every brush is offered, and not only those that copy a position.
    pub(super) is_drawing: bool,
    pub(super) is_mirrored: bool,
    /// Whether the stroke under way adds or removes. Its first hole decides.
    pub(super) is_adding: bool,
    /// Whether that stroke has changed anything yet.
    pub(super) has_changed: bool,
    /// The latest answers, each with what it is about.
    pub(super) verdict: Option<(Puzzle, Advice)>,
    pub(super) empty_holes: Option<(Shape, Position)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    Choices,
    Setup,
}

impl MyBoard {
    pub(super) fn advice(&self, puzzle: Puzzle) -> Option<Advice> {
        self.verdict.filter(|(judged, _)| *judged == puzzle).map(|(_, advice)| advice)
    }

    pub(super) fn winning_empty_holes(&self, puzzle: Puzzle) -> Option<Position> {
        self.empty_holes.filter(|(shape, _)| *shape == puzzle.shape).map(|(_, holes)| holes)
    }
}
