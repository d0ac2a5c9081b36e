//! What is worked out in advance about a board: lost openings, and pagoda functions.
//!
//! A book is two files, each a run of sections that follow their length in four bytes. One has the
//! two lists of [`Openings`], each after a byte for its fewest marbles. The other has all the
//! [`GoalWeights`].

use std::iter::from_fn;
use std::sync::OnceLock;

use super::list::List;
use super::pagodas::PAGODAS;
use crate::board_data::DESIGNS;
use crate::rules::{Board, Hole, Level, Position};

/// By [`Board::index`].
static SUPPLIED_OPENINGS: [OnceLock<Vec<u8>>; DESIGNS.len()] =
    [const { OnceLock::new() }; DESIGNS.len()];

/// Gives a web app's solver the lost openings of `board`, before its first search there. Without
/// them it is as exact, only slower early in a round.
pub fn supply_openings(board: &Board, file: Vec<u8>) {
    SUPPLIED_OPENINGS[board.index()].get_or_init(|| file);
}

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
        let design = &DESIGNS[board.index()];
        let supplied = SUPPLIED_OPENINGS[board.index()].get().map(Vec::as_slice);
        let mut lists = sections(supplied.or(design.openings).unwrap_or_default()).map(|section| {
            let (&fewest_marbles, list) = section.split_first()?;
            Some(Openings { fewest_marbles, list: List::read(list)? })
        });
        let mut next_list = || lists.next().flatten().unwrap_or_default();
        let goal_weights = sections(design.book).filter_map(|section| {
            let (goal, weights) = section.split_first_chunk()?;
            let goal = Position(u64::from_le_bytes(*goal));
            Some(GoalWeights { goal, weights: weights.as_chunks().0 })
        });
        Self {
            no_finish: next_list(),
            off_target: next_list(),
            goal_weights: goal_weights.collect(),
        }
    }

    /// It is true even while a web app still waits for them.
    pub(crate) fn has_openings(board: &Board) -> bool {
        DESIGNS[board.index()].openings.is_some()
    }
}

impl<'a> Book<'a> {
    pub fn write_openings(lists: [Vec<Position>; 2]) -> Vec<u8> {
        write_sections(lists.map(|mut positions| {
            positions.sort_unstable();
            let fewest = positions.iter().map(|position| position.count() as u8).min();
            [vec![fewest.unwrap_or(u8::MAX)], List::pack(&positions)].concat()
        }))
    }

    pub fn write_weights(&self) -> Vec<u8> {
        let section =
            |it: &GoalWeights| [&it.goal.0.to_le_bytes(), it.weights.as_flattened()].concat();
        write_sections(self.goal_weights.iter().map(section))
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

fn sections(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    from_fn(move || {
        let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
        bytes.split_off(..length as usize)
    })
}

fn write_sections(sections: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let framed = |section: Vec<u8>| (section.len() as u32).to_le_bytes().into_iter().chain(section);
    sections.into_iter().flat_map(framed).collect()
}

/// The least of `position`'s images under the symmetries that keep the board's target.
pub fn book_key(board: &Board, position: Position) -> Position {
    let target = board.target(Level::Challenge);
    let symmetries = board.symmetries()[1..].iter();
    let keeping = symmetries.filter(|turn| target.is_none_or(|hole| turn.hole(hole) == hole));
    keeping.map(|turn| turn.position(position)).fold(position, Position::min)
}
