//! What is worked out in advance about a board: lost openings, and pagoda functions.
//!
//! A book is two files, each a run of sections that follow their length in four bytes. One has the
//! two lists of [`Openings`], each after a byte for its fewest marbles. The other has all the
//! [`EndWeights`].

use std::iter::from_fn;
use std::sync::OnceLock;

use super::list::List;
use super::pagodas::PAGODAS;
use crate::board_data::DESIGNS;
use crate::rules::{Board, Goal, Level, Position, Symmetry};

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
    pub no_finish: Option<Openings>,
    /// Where only the board's target has.
    pub off_target: Option<Openings>,
    pub end_weights: Vec<EndWeights<'a>>,
}

/// Early positions of the Challenge that the last jump lost, and that take long to prove lost.
#[derive(Clone, Copy)]
pub struct Openings {
    board: &'static Board,
    pub fewest_marbles: u8,
    /// Each as [`book_key`] gives it.
    pub list: List<'static>,
}

/// The pagoda functions for one end and its mirror images.
#[derive(Clone, Copy)]
pub struct EndWeights<'a> {
    pub end: Position,
    /// By hole, its signed weight in each function.
    pub weights: &'a [[u8; PAGODAS]],
}

impl Book<'static> {
    pub fn of(board: &'static Board) -> Self {
        let design = &DESIGNS[board.index()];
        let supplied = SUPPLIED_OPENINGS[board.index()].get().map(Vec::as_slice);
        let mut lists = sections(supplied.or(design.openings).unwrap_or_default()).map(|section| {
            let (&fewest_marbles, list) = section.split_first()?;
            Some(Openings { board, fewest_marbles, list: List::read(list)? })
        });
        let mut next_list = || lists.next().flatten();
        let end_weights = sections(design.book).filter_map(|section| {
            let (end, weights) = section.split_first_chunk()?;
            let end = Position(u64::from_le_bytes(*end).into());
            Some(EndWeights { end, weights: weights.as_chunks().0 })
        });
        Self { no_finish: next_list(), off_target: next_list(), end_weights: end_weights.collect() }
    }

    /// It is true even while a web app still waits for them.
    pub(crate) fn has_openings(board: &Board) -> bool {
        DESIGNS[board.index()].openings.is_some()
    }
}

impl Book<'_> {
    pub fn write_openings(lists: [Vec<Position>; 2]) -> Vec<u8> {
        write_sections(lists.map(|mut positions| {
            positions.sort_unstable();
            let fewest = positions.iter().map(|position| position.count() as u8).min();
            [vec![fewest.unwrap_or(u8::MAX)], List::pack(&positions)].concat()
        }))
    }

    pub fn write_weights(&self) -> Vec<u8> {
        let section = |it: &EndWeights| {
            [&it.end.halves()[0].to_le_bytes(), it.weights.as_flattened()].concat()
        };
        write_sections(self.end_weights.iter().map(section))
    }

    /// The lists whose positions cannot meet `goal`.
    pub(crate) fn lost_for(&self, goal: Goal) -> Vec<Openings> {
        let no_finish = self.no_finish.filter(|_| goal.marbles() == 1);
        let off_target = self.off_target.filter(|it| it.board.goal(Level::Challenge) == goal);
        no_finish.into_iter().chain(off_target).collect()
    }

    pub(crate) fn has_weights_for(&self, board: &Board, end: Position) -> bool {
        self.turned_to_fit(board, end).is_some()
    }

    /// By hole, its weight in each pagoda function for `end`.
    pub(crate) fn weights_for(&self, board: &Board, end: Position) -> Option<Vec<[i8; PAGODAS]>> {
        let (EndWeights { weights, .. }, turn) = self.turned_to_fit(board, end)?;
        Some(
            board
                .holes()
                .map(|hole| weights[turn.hole(hole).index()].map(u8::cast_signed))
                .collect(),
        )
    }

    fn turned_to_fit<'b>(
        &self,
        board: &'b Board,
        end: Position,
    ) -> Option<(&EndWeights<'_>, &'b Symmetry)> {
        board.symmetries().iter().find_map(|turn| {
            let image = turn.position(end);
            Some((self.end_weights.iter().find(|it| it.end == image)?, turn))
        })
    }
}

impl Openings {
    pub fn has(&self, position: Position) -> bool {
        position.count() >= u32::from(self.fewest_marbles)
            && self.list.contains(book_key(self.board, position))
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
    let target = board.goal(Level::Challenge).holes();
    let symmetries = board.symmetries()[1..].iter();
    let keeping = symmetries.filter(|turn| turn.position(target) == target);
    keeping.map(|turn| turn.position(position)).fold(position, Position::min)
}
