//! The holes of a board, their names, and the jumps between them.

use std::array;

use serde::{Deserialize, Serialize};

use super::jump::{Jump, Refusal};
use super::position::{Hole, MOST_HOLES, Position, ones};
use crate::board_data::{Lattice, Point};

/// The most rows that a shape has, and the most columns.
pub const LONGEST_SIDE: usize = 16;

/// `a1` to `p16`, by row and then by letter. Those of two characters end in a space.
static NAMES: [[[u8; 3]; LONGEST_SIDE]; LONGEST_SIDE] = {
    let (mut names, mut place) = ([[[0; 3]; LONGEST_SIDE]; LONGEST_SIDE], 0);
    while place < LONGEST_SIDE * LONGEST_SIDE {
        let (row, column) = (place / LONGEST_SIDE, place % LONGEST_SIDE);
        let (letter, number) = (b'a' + column as u8, row as u8 + 1);
        names[row][column] = match number {
            ..10 => [letter, b'0' + number, b' '],
            _ => [letter, b'1', b'0' + number - 10],
        };
        place += 1;
    }
    names
};

/// Holes on a lattice. It has no margin, so two drawings of one shape are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    lattice: Lattice,
    /// For each row, a bit for each character of its diagram that is a hole.
    rows: [u32; LONGEST_SIDE],
    /// For each row, how many holes it and the rows above it have.
    row_ends: [u8; LONGEST_SIDE],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ShapeError {
    #[error("it has no hole")]
    NoHole,
    #[error("it has more than {MOST_HOLES} holes")]
    TooManyHoles,
    #[error("it has more than {LONGEST_SIDE} rows or columns")]
    TooLong,
    /// Rows count from 1.
    #[error(
        "a hole of row {0} is out of line: put holes two characters apart, and set each row off by \
         one character only on the triangular lattice"
    )]
    OutOfLine(usize),
    #[error("{0:?} is neither a marble (o), an empty hole (.) nor a space")]
    UnknownSymbol(char),
}

impl Shape {
    /// The shape that a diagram draws, and its marbles: `o` is a marble and `.` an empty hole.
    ///
    /// ```
    /// use marble_engine::{Lattice, Shape};
    ///
    /// let (shape, marbles) = Shape::drawn(Lattice::Square, &["o o .   o", "  . o o o"]).unwrap();
    /// assert_eq!(shape.write_position(marbles), "a1 b1 e1 c2 d2 e2");
    /// ```
    pub fn drawn(
        lattice: Lattice,
        diagram: &[impl AsRef<str>],
    ) -> Result<(Self, Position), ShapeError> {
        let mut holes = Vec::new();
        for (row, text) in (0..).zip(diagram) {
            for (character, symbol) in (0..).zip(text.as_ref().chars()) {
                match symbol {
                    'o' | '.' => holes.push((Point { row, character }, symbol == 'o')),
                    ' ' => {}
                    other => return Err(ShapeError::UnknownSymbol(other)),
                }
            }
        }
        let shape = Self::new(lattice, &holes.iter().map(|&(point, _)| point).collect::<Vec<_>>())?;
        Ok((shape, shape.holes().filter(|hole| holes[hole.index()].1).collect()))
    }

    pub(crate) fn new(lattice: Lattice, points: &[Point]) -> Result<Self, ShapeError> {
        let first = *points.iter().min().ok_or(ShapeError::NoHole)?;
        if points.len() > MOST_HOLES {
            return Err(ShapeError::TooManyHoles);
        }
        let margin = points.iter().map(|point| point.character).fold(i32::MAX, i32::min);
        let mut rows = [0_u32; LONGEST_SIDE];
        for &point in points {
            let way = point - first;
            if !lattice.has(way) {
                return Err(ShapeError::OutOfLine(point.row as usize + 1));
            }
            let bit = 1_u32.checked_shl((point.character - margin) as u32);
            let (row, bit) = rows.get_mut(way.row as usize).zip(bit).ok_or(ShapeError::TooLong)?;
            *row |= bit;
        }
        let row_ends =
            array::from_fn(|row| rows[..=row].iter().map(|it| it.count_ones() as u8).sum());
        Ok(Self { lattice, rows, row_ends })
    }

    /// The rows that [`Self::drawn`] reads.
    pub fn diagram(&self, marbles: Position) -> Vec<String> {
        let mut rows = vec![String::new(); self.height()];
        for hole in self.holes() {
            let Point { row, character } = self.point(hole);
            let text = &mut rows[row as usize];
            text.push_str(&" ".repeat(character as usize - text.len()));
            text.push(if marbles.has(hole) { 'o' } else { '.' });
        }
        rows
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn holes(&self) -> impl ExactSizeIterator<Item = Hole> + use<> {
        (0..self.row_ends[LONGEST_SIDE - 1]).map(Hole)
    }

    /// A marble in every hole.
    pub fn full(&self) -> Position {
        Position(u128::MAX >> (MOST_HOLES - self.holes().len()))
    }

    /// The hole with a name such as `d4`.
    pub fn hole(&self, name: &str) -> Option<Hole> {
        let (letter, number) = name.split_at_checked(1)?;
        let (letter, row) = (letter.bytes().next()?.checked_sub(b'a')?, number.parse::<u8>().ok()?);
        let row = usize::from(row).checked_sub(1).filter(|&row| row < LONGEST_SIDE)?;
        let hole = match self.lattice {
            Lattice::Square | Lattice::Diagonal => {
                self.hole_at(Point { row: row as i32, character: 2 * i32::from(letter) })?
            }
            Lattice::Triangular => {
                (self.row_start(row)..self.row_ends[row]).map(Hole).nth(letter.into())?
            }
        };
        // A number can be written in other ways, such as `04`.
        number.starts_with(|digit| ('1'..='9').contains(&digit)).then_some(hole)
    }

    /// Its column and its row. On the triangular lattice the letter is its place within the row.
    pub fn hole_name(&self, hole: Hole) -> &'static str {
        let Point { row, character } = self.point(hole);
        let letter = match self.lattice {
            Lattice::Square | Lattice::Diagonal => character as usize / 2,
            Lattice::Triangular => usize::from(hole.0 - self.row_start(row as usize)),
        };
        str::from_utf8(NAMES[row as usize][letter].trim_ascii_end()).unwrap_or_default()
    }

    /// Where to draw a hole, with neighbours in a row one unit apart.
    pub fn on_paper(&self, hole: Hole) -> (f32, f32) {
        self.lattice.on_paper(self.point(hole))
    }

    /// Every jump that its lines allow, whatever the position: by starting hole, and then clockwise.
    pub fn jumps(&self) -> Vec<Jump> {
        self.holes().flat_map(|from| self.jumps_from(from)).collect()
    }

    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> + use<> {
        let shape = *self;
        let jumps = position.marbles().flat_map(move |from| shape.jumps_from(from));
        jumps.filter(move |jump| jump.is_legal(position))
    }

    /// The jump from `from` to `to`, or the reason that there is none.
    pub fn check(&self, position: Position, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        if !position.has(from) {
            return Err(Refusal::NoMarble);
        }
        if position.has(to) {
            return Err(Refusal::Occupied);
        }
        let origin = self.point(from);
        let way = self.point(to) - origin;
        let distance = if way.row == 0 { way.character.abs() / 2 } else { way.row.abs() };
        let Some(&step) = self.lattice.steps().iter().find(|&&step| step * distance == way) else {
            let is_diagonal =
                self.lattice == Lattice::Square && way.character.abs() == 2 * distance;
            return Err(if is_diagonal { Refusal::Diagonal } else { Refusal::NotInLine });
        };
        let between = (1..distance).map(|steps| self.hole_at(origin + step * steps));
        let between: Position = between.collect::<Option<_>>().ok_or(Refusal::AcrossGap)?;
        let mut marbles_between = (between & position).marbles();
        match distance {
            1 => Err(Refusal::TooShort),
            2 => Ok(Jump { from, over: marbles_between.next().ok_or(Refusal::NothingToJump)?, to }),
            _ => Err(Refusal::TooFar { over_two_marbles: marbles_between.count() >= 2 }),
        }
    }

    pub(crate) fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> + use<> {
        let (shape, origin) = (*self, self.point(from));
        self.lattice.steps().iter().filter_map(move |&step| {
            let (over, to) = (shape.hole_at(origin + step)?, shape.hole_at(origin + step * 2)?);
            Some(Jump { from, over, to })
        })
    }

    pub(crate) fn height(&self) -> usize {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1)
    }

    pub(crate) fn point(&self, hole: Hole) -> Point {
        let row = self.row_ends.iter().filter(|&&end| end <= hole.0).count();
        let mut characters = ones(self.rows[row].into());
        let character = characters.nth(usize::from(hole.0 - self.row_start(row)));
        Point { row: row as i32, character: character.unwrap_or_default() as i32 }
    }

    pub(crate) fn hole_at(&self, Point { row, character }: Point) -> Option<Hole> {
        let (row, bit) =
            (usize::try_from(row).ok()?, 1_u32.checked_shl(character.try_into().ok()?)?);
        let holes = self.rows.get(row).filter(|&holes| holes & bit != 0)?;
        Some(Hole(self.row_start(row) + (holes & (bit - 1)).count_ones() as u8))
    }

    fn row_start(&self, row: usize) -> u8 {
        row.checked_sub(1).map_or(0, |above| self.row_ends[above])
    }
}
