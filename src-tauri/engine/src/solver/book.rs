//! What is worked out in advance about a board: lost openings, and pagoda functions.
//!
//! A book is a run of sections, each after its length in four bytes: the two lists of
//! [`Openings`], each after a byte for its fewest marbles, and then all the [`GoalWeights`].

use std::iter::from_fn;

use super::list::List;
use super::pagodas::PAGODAS;
use crate::board_data::DESIGNS;
use crate::rules::{Board, Hole, Level, Position};

#[derive(Default)]
pub struct Book<'a> {
    /// Where one marble has just become impossible.
    pub no_finish: Openings<'a>,
    /// Where only the board's target has.
    pub off_target: Openings<'a>,
    pub goal_weights: Vec<GoalWeights<'a>>,
}

/// Early positions of the Challenge that the last jump lost, and that take long to prove lost.
#[derive(Clone, Copy)]
pub struct Openings<'a> {
    pub fewest_marbles: u8,
    /// Each as [`book_key`] gives it.
    pub list: List<'a>,
}

/// The pagoda functions for one goal and its mirror images.
#[derive(Clone, Copy)]
pub struct GoalWeights<'a> {
    pub goal: Position,
    /// By hole, its signed weight in each function.
    pub weights: &'a [[u8; PAGODAS]],
}

impl GoalWeights<'_> {
    pub(crate) fn signed(&self) -> impl Iterator<Item = [i8; PAGODAS]> {
        self.weights.iter().map(|weights| weights.map(u8::cast_signed))
    }
}

impl Book<'static> {
    pub fn of(board: &Board) -> Self {
        Self::read(DESIGNS[board.index()].book).unwrap_or_default()
    }
}

impl<'a> Book<'a> {
    pub fn write(openings: [Vec<Position>; 2], goal_weights: &[GoalWeights]) -> Vec<u8> {
        let openings = openings.map(|mut positions| {
            positions.sort_unstable();
            let fewest = positions.iter().map(|position| position.count() as u8).min();
            [vec![fewest.unwrap_or(u8::MAX)], List::pack(&positions)].concat()
        });
        let goal_weights = goal_weights
            .iter()
            .map(|it| [&it.goal.0.to_le_bytes(), it.weights.as_flattened()].concat());
        let framed =
            |section: Vec<u8>| (section.len() as u32).to_le_bytes().into_iter().chain(section);
        openings.into_iter().chain(goal_weights).flat_map(framed).collect()
    }

    fn read(mut bytes: &'a [u8]) -> Option<Self> {
        let mut sections = from_fn(|| {
            let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
            bytes.split_off(..length as usize)
        });
        let mut openings = || {
            let (&fewest_marbles, list) = sections.next()?.split_first()?;
            Some(Openings { fewest_marbles, list: List::read(list)? })
        };
        let (no_finish, off_target) = (openings()?, openings()?);
        let goal_weights = sections.map(|section| {
            let (goal, weights) = section.split_first_chunk()?;
            let goal = Position(u64::from_le_bytes(*goal));
            Some(GoalWeights { goal, weights: weights.as_chunks().0 })
        });
        Some(Self { no_finish, off_target, goal_weights: goal_weights.collect::<Option<_>>()? })
    }

    pub(crate) fn has_openings(&self) -> bool {
        self.no_finish.fewest_marbles < u8::MAX
    }

    /// The lists whose positions cannot finish on `target`, or anywhere if there is none.
    pub(crate) fn lost_for(&self, board: &Board, target: Option<Hole>) -> Vec<Openings<'a>> {
        if target == board.target(Level::Challenge) {
            vec![self.no_finish, self.off_target]
        } else {
            vec![self.no_finish]
        }
    }
}

impl Openings<'_> {
    pub fn has(&self, board: &Board, position: Position) -> bool {
        position.count() >= u32::from(self.fewest_marbles)
            && self.list.contains(book_key(board, position))
    }
}

impl Default for Openings<'_> {
    fn default() -> Self {
        Self { fewest_marbles: u8::MAX, list: List::default() }
    }
}

/// The least of `position`'s images under the symmetries that keep the board's target.
pub fn book_key(board: &Board, position: Position) -> Position {
    let target = board.target(Level::Challenge);
    let symmetries = board.symmetries()[1..].iter();
    let keeping = symmetries.filter(|turn| target.is_none_or(|hole| turn.hole(hole) == hole));
    keeping.map(|turn| turn.position(position)).fold(position, Position::min)
}
