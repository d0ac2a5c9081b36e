//! What each kind of round starts from, records, keeps and allows. Other modules ask the policy
//! rather than look at the kind.

use jiff::civil::Date;
use marble_engine::{Level, Puzzle, collection};

use super::category::Category;
use super::place::Place;
use crate::lessons::{LESSONS, Lesson};

pub struct Policy {
    pub start: Start,
    pub records: Records,
    pub keeps: Keeps,
    /// A win off the target counts at once, and the round stays open to try for the target.
    pub counts_a_win_at_once: bool,
    /// A round that ends short of that waits for Finish to record it.
    pub offers_finish: bool,
    /// It has a clock, a grade, a par, the coach and a review, and help counts in it.
    pub is_graded: bool,
    /// The lesson that judges each jump.
    pub lesson: Option<&'static Lesson>,
}

/// Where a round's puzzle comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Fixed(Puzzle),
    /// Fixed too, but open only while the player keeps it.
    Kept(Puzzle),
    /// A new one whenever the player asks.
    Dealt(Category),
    Daily(Date),
    /// From the editor, a paste or a review.
    Given,
}

#[derive(PartialEq, Eq)]
pub enum Records {
    /// A result in the history, which is all that the statistics count.
    History(Category),
    SolvedDay(Date),
    /// The best result so far, under this id.
    Best(String),
    LessonCompleted(&'static str),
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
        let for_best = |start, id| Policy {
            start,
            records: Records::Best(id),
            keeps: Keeps::WhileInProgress,
            counts_a_win_at_once: true,
            offers_finish: true,
            is_graded: true,
            lesson: None,
        };
        match self {
            Self::Level(category) => Policy {
                start: match category.level {
                    Level::Easy | Level::Standard => Start::Dealt(category),
                    Level::Challenge => Start::Fixed(Puzzle::challenge(category.board)),
                },
                records: Records::History(category),
                keeps: Keeps::Always,
                counts_a_win_at_once: false,
                offers_finish: true,
                is_graded: true,
                lesson: None,
            },
            Self::Daily(date) => Policy {
                start: Start::Daily(date),
                records: Records::SolvedDay(date),
                keeps: Keeps::Until(date),
                counts_a_win_at_once: true,
                offers_finish: false,
                is_graded: true,
                lesson: None,
            },
            Self::Collection(index) => {
                let entry = &collection()[index];
                for_best(Start::Fixed(entry.puzzle()), entry.id.clone())
            }
            Self::Kept(puzzle) => for_best(Start::Kept(puzzle), puzzle.code()),
            Self::Free => Policy {
                start: Start::Given,
                records: Records::Nothing,
                keeps: Keeps::Always,
                counts_a_win_at_once: false,
                offers_finish: false,
                is_graded: true,
                lesson: None,
            },
            Self::Lesson(index) => Policy {
                start: Start::Fixed(LESSONS[index].puzzle()),
                records: Records::LessonCompleted(LESSONS[index].id),
                keeps: Keeps::WhileInProgress,
                counts_a_win_at_once: false,
                offers_finish: false,
                is_graded: false,
                lesson: Some(&LESSONS[index]),
            },
        }
    }
}

impl Policy {
    pub fn deals(&self) -> bool {
        matches!(self.start, Start::Dealt(_))
    }

    /// Whether `puzzle` could be played here. Dealing a day's puzzle is too slow to check.
    pub fn suits(&self, puzzle: Puzzle) -> bool {
        match self.start {
            Start::Fixed(own) | Start::Kept(own) => puzzle == own,
            Start::Dealt(Category { board, level }) => {
                puzzle.shape == board.shape() && puzzle.suits(level)
            }
            Start::Daily(_) | Start::Given => puzzle.has_a_jump(),
        }
    }
}
