//! Peg solitaire itself: boards, jumps, refusals, hints, puzzles and their codes.
//!
//! The crate knows nothing of files, threads or clocks, and randomness comes in as a seed.
//!
//! ```
//! use marble_engine::{Board, Line, Puzzle, Refusal};
//!
//! let cross = Board::named("english").unwrap();
//! let hole = |name| cross.hole(name).unwrap();
//! let mut line = Line::new(Puzzle::challenge(cross));
//!
//! //     o o o              o o o
//! //     o o o              o . o
//! // o o o o o o o      o o o . o o o
//! // o o o . o o o  ->  o o o o o o o
//! // o o o o o o o      o o o o o o o
//! //     o o o              o o o
//! //     o o o              o o o
//! line.jump(hole("d2"), hole("d4")).unwrap();
//! assert_eq!(line.position().count(), 31);
//! assert_eq!(line.jump(hole("d1"), hole("d3")), Err(Refusal::NothingToJump));
//! ```

// From the bottom up: board_data, rules, text, solver, puzzles. None uses a later one.
mod board_data;
mod order;
mod puzzles;
mod rules;
mod solver;
mod text;

pub use board_data::{Claim, Lattice, Point};
pub use order::sorted_by;
pub use puzzles::{
    DRILL_LEVELS, DailyKind, DrillKind, Entry, FullBoards, NEW_SHAPE_LEVELS, OwnedBoard,
    PathChapter, Section, best_line, collection, daily, deal, dealing, empty_holes_that_win,
    find_daily, fullest_start, new_shape, path, verdict,
};
pub use rules::{
    Board, Contents, Ending, Goal, Hole, Jump, LONGEST_SIDE, Level, Line, MOST_HOLES, Position,
    Puzzle, Refusal, Shape, ShapeError, Sketch, Symmetry,
};
pub use solver::{
    Advice, Cancel, Colouring, Finish, Hint, Outlook, Par, Proof, Prospect, Rescue, WastedMove,
    WayBack, advise, can_end, doomed_pairs, hint, internals, outlooks, par, review, solution,
    stranded, supply_openings, wasted_move,
};
pub use text::{
    NotationError, PASTE_LIMIT_BYTES, PasteError, Pasted, Played, ResultCode, checksum,
};
