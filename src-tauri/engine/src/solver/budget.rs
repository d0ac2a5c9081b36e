//! How many positions each part of a hint may search. They are counted, and not timed, so that an
//! answer is the same on every device.

use super::book::Book;
use crate::rules::{Level, Line, Puzzle};

/// About a second's worth, or three with diagonals.
pub(super) const LONG_SEARCH: u64 = 14_000_000;
/// For the best finish, once a win is out of reach or out of sight.
pub(super) const FINISH: u64 = 800_000;

const HOLES_WHEN_LARGE: usize = 40;
const MARBLES_WHEN_EARLY: u32 = 24;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub verdict: u64,
    /// How much of what the verdict leaves may go to proving the way back.
    pub way_back: u64,
    pub finish: u64,
}

impl Budget {
    pub fn of(line: &Line) -> Self {
        let puzzle = line.puzzle();
        if is_searched_whole(puzzle) {
            // An early proof could take ten times as long as the rest of the hint, and would seldom
            // change the jump.
            let is_early = line.position().count() >= MARBLES_WHEN_EARLY;
            Self {
                verdict: u64::MAX,
                way_back: u64::MAX,
                finish: if is_early { 60_000 } else { FINISH },
            }
        } else if puzzle.shape.holes().len() >= HOLES_WHEN_LARGE {
            // A casual round here uses up any budget, and four times as much settles hardly more.
            Self { verdict: 1_600_000, way_back: 300_000, finish: 160_000 }
        } else {
            Self { verdict: LONG_SEARCH, way_back: LONG_SEARCH, finish: FINISH / 4 }
        }
    }
}

/// Whether every verdict in `puzzle` is known to be quick, and so needs no limit.
pub(super) fn is_searched_whole(puzzle: Puzzle) -> bool {
    let Some(board) = puzzle.board() else { return false };
    let most_dealt = board.band(Level::Standard).map_or(0, |band| *band.marbles.end());
    puzzle.is_challenge() && Book::has_openings(board)
        || puzzle.start.count() <= most_dealt && puzzle.goal == board.goal(Level::Standard)
}
