//! What each kind of round starts from, records, keeps and allows. Other modules ask the policy
//! rather than look at the kind.

use jiff::civil::Date;
use marble_engine::{DrillKind, Level, Puzzle, collection};

use super::category::Category;
use super::place::Place;
use crate::lessons::LESSONS;

pub struct Policy {
    pub start: Start,
    pub records: Records,
    pub keeps: Keeps,
    /// It has a clock, a grade, a par, the coach and a review, and help counts in it. Any other
    /// round is a lesson or a drill, in which each jump is judged.
    pub is_graded: bool,
    /// It earns its point once: a fault outlasts Restart, and a solved one stays solved.
    pub scores_once: bool,
    /// Its goal would give the answer away.
    pub hides_goal: bool,
    /// Its result plays a whole solution, to show that the jump wins.
    pub shows_solution: bool,
}

/// Where a round's puzzle comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Fixed(Puzzle),
    /// Fixed too, but open only while the player keeps it.
    Kept(Puzzle),
    /// A new one whenever the player asks.
    Dealt(Category),
    /// The same, on a new shape.
    NewShape,
    Drill(DrillKind),
    Daily(Date),
    /// From My board, a paste, a review or a solution.
    Given,
}

/// What its results are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    /// The statistics of a board and level.
    Figures,
    Stars,
    /// The level of the next puzzle.
    Wins,
    /// Only that it was completed.
    Completion,
    Nothing,
}

/// How long a round is kept after the player has gone elsewhere. One in progress always is.
#[derive(Clone, Copy)]
pub enum Keeps {
    Always,
    /// There are too many of these to keep those with nothing to come back to.
    WhileInProgress,
    /// Its result can be seen again until that date is over.
    Until(Date),
}

impl Place {
    pub(crate) fn policy(self) -> Policy {
        let graded = |start, records, keeps| Policy {
            start,
            records,
            keeps,
            is_graded: true,
            scores_once: false,
            hides_goal: false,
            shows_solution: false,
        };
        match self {
            Self::Level(category) => {
                let start = match category.level {
                    Level::Easy | Level::Standard => Start::Dealt(category),
                    Level::Challenge => Start::Fixed(Puzzle::challenge(category.board)),
                };
                graded(start, Records::Figures, Keeps::Always)
            }
            Self::Daily(date) => graded(Start::Daily(date), Records::Stars, Keeps::Until(date)),
            Self::Collection(index) => {
                let start = Start::Fixed(collection()[index].puzzle());
                graded(start, Records::Stars, Keeps::WhileInProgress)
            }
            Self::Kept(puzzle) => {
                graded(Start::Kept(puzzle), Records::Stars, Keeps::WhileInProgress)
            }
            Self::Endless => graded(Start::NewShape, Records::Wins, Keeps::Always),
            Self::Free => graded(Start::Given, Records::Nothing, Keeps::Always),
            Self::Lesson(index) => Policy {
                start: Start::Fixed(LESSONS[index].puzzle()),
                records: Records::Completion,
                keeps: Keeps::WhileInProgress,
                ..Self::Stage.policy()
            },
            Self::Stage => Policy { is_graded: false, ..Self::Free.policy() },
            Self::Drill(kind) => Policy {
                start: Start::Drill(kind),
                scores_once: true,
                hides_goal: kind != DrillKind::ClearBlock,
                shows_solution: kind == DrillKind::WinningJump,
                ..Self::Stage.policy()
            },
        }
    }

    /// `puzzle` as the board shows it.
    pub(crate) fn shown(self, puzzle: Puzzle) -> Puzzle {
        if self.policy().hides_goal { Puzzle::anywhere(puzzle.shape, puzzle.start) } else { puzzle }
    }

    pub(crate) fn has_stars(self) -> bool {
        self.policy().records == Records::Stars
    }
}

impl Policy {
    pub fn records_losses(&self) -> bool {
        matches!(self.records, Records::Figures | Records::Stars | Records::Wins)
    }

    pub fn deals(&self) -> bool {
        matches!(self.start, Start::Dealt(_) | Start::NewShape | Start::Drill(_))
    }

    /// Whether `puzzle` could be played here. Dealing a day's puzzle is too slow to check.
    pub fn suits(&self, puzzle: Puzzle) -> bool {
        match self.start {
            Start::Fixed(own) | Start::Kept(own) => puzzle == own,
            Start::Dealt(Category { board, level }) => {
                puzzle.shape == board.shape() && puzzle.suits(level)
            }
            Start::Drill(kind) => kind.suits(puzzle),
            Start::NewShape | Start::Daily(_) | Start::Given => puzzle.has_a_jump(),
        }
    }
}
