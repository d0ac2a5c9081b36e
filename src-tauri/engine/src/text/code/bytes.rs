//! A puzzle and its jumps as the bytes of a code. `docs/puzzles.md` has the layout.

use crate::board_data::{Lattice, Point};
use crate::rules::{Board, Goal, Line, Position, Puzzle, Shape};
use crate::text::checksum::checksum;
use crate::text::paste_error::PasteError;

pub const CHECK_BYTES: usize = 4;
const LENGTH_BYTES: usize = 2;
/// More than any code has, so that a length that is mistyped is not followed far.
const MOST_BYTES: usize = 640;
/// A drawn shape begins with this, plus twice its lattice's place, plus one if its first row is set
/// off to the right. Anything less is the place of a named board.
const DRAWN: u8 = 128;

pub fn write(line: &Line) -> Vec<u8> {
    let mut body = write_puzzle(line.puzzle());
    let all = line.shape().jumps();
    for jump in line.jumps() {
        let place = all.iter().position(|other| other == jump).unwrap_or_default();
        body.extend(&place.to_le_bytes()[..bytes_in_a_jump(all.len())]);
    }
    framed(&body)
}

pub fn write_puzzle(puzzle @ Puzzle { shape, start, goal }: Puzzle) -> Vec<u8> {
    let mut bytes = puzzle.board().map_or_else(|| write_drawn(&shape), |it| vec![it.index() as u8]);
    bytes.extend(&start.0.to_le_bytes()[..shape.holes().len().div_ceil(8)]);
    bytes.push(goal.holes().count() as u8);
    bytes.extend(goal.holes().marbles().map(|hole| hole.0));
    bytes
}

/// `body` between its length and its check.
pub fn framed(body: &[u8]) -> Vec<u8> {
    let mut bytes = [&body.len().to_le_bytes()[..LENGTH_BYTES], body].concat();
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

pub fn read(body: &[u8]) -> Result<Line, PasteError> {
    let mut reader = Reader(body);
    let puzzle = reader.puzzle()?;
    reader.line(puzzle).ok_or(PasteError::Mistyped)
}

/// Undoes [`framed`]. `first` gives so many of the code's bytes, if there are symbols enough.
pub fn body(first: impl Fn(usize) -> Option<Vec<u8>>) -> Result<Vec<u8>, PasteError> {
    // Five bytes are the fewest that end on a whole symbol.
    let length = first(5).map(|head| usize::from(u16::from_le_bytes([head[0], head[1]])));
    let length = length.filter(|length| (1..=MOST_BYTES).contains(length));
    let bytes = length.and_then(|length| checked(first(LENGTH_BYTES + length + CHECK_BYTES)?));
    Ok(bytes.ok_or(PasteError::Mistyped)?.split_off(LENGTH_BYTES))
}

/// The bytes less their check, if it holds.
pub fn checked(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let check = bytes.split_off(bytes.len().checked_sub(CHECK_BYTES)?);
    (check == checksum(&bytes).to_le_bytes()).then_some(bytes)
}

pub fn bytes_in_a_jump(jumps: usize) -> usize {
    if jumps <= 1 << u8::BITS { 1 } else { 2 }
}

fn write_drawn(shape: &Shape) -> Vec<u8> {
    let points: Vec<_> = shape.holes().map(|hole| shape.point(hole)).collect();
    let rows = shape.height();
    let columns = 1 + points.iter().fold(0, |most, point| most.max(point.character as usize / 2));
    let mut cells = vec![0; (rows * columns).div_ceil(8)];
    for point in &points {
        let cell = point.row as usize * columns + point.character as usize / 2;
        cells[cell / 8] |= 1 << (cell % 8);
    }
    let kind = DRAWN + 2 * shape.lattice() as u8 + points[0].character as u8 % 2;
    [vec![kind, ((rows - 1) << 4 | (columns - 1)) as u8], cells].concat()
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn take<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], PasteError> {
        let bytes = self.0.split_off(..COUNT).and_then(|it| it.try_into().ok());
        bytes.ok_or(PasteError::Mistyped)
    }

    pub fn position(&mut self, shape: &Shape) -> Option<Position> {
        let bytes = self.0.split_off(..shape.holes().len().div_ceil(8))?;
        let position = Position(bytes.iter().rev().fold(0, |bits, &it| bits << 8 | u128::from(it)));
        (position - shape.full()).is_empty().then_some(position)
    }

    /// The rest is the jumps.
    pub fn line(self, puzzle: Puzzle) -> Option<Line> {
        let all = puzzle.shape.jumps();
        let size = bytes_in_a_jump(all.len());
        let jump = |bytes: &[u8]| {
            let place = bytes.iter().rev().fold(0, |place, &byte| place << 8 | usize::from(byte));
            all.get(place).copied().filter(|_| bytes.len() == size)
        };
        Line::of(puzzle, self.0.chunks(size).map(jump).collect::<Option<Vec<_>>>()?).ok()
    }

    pub fn puzzle(&mut self) -> Result<Puzzle, PasteError> {
        let [kind] = self.take()?;
        let shape = match kind.checked_sub(DRAWN) {
            None => Some(Board::all().get(usize::from(kind)).ok_or(PasteError::Newer)?.shape()),
            Some(drawn) => {
                let lattice = Lattice::ALL.get(usize::from(drawn / 2)).ok_or(PasteError::Newer)?;
                self.drawn(*lattice, (drawn % 2).into())
            }
        };
        shape.and_then(|shape| self.puzzle_on(shape)).ok_or(PasteError::Mistyped)
    }

    fn puzzle_on(&mut self, shape: Shape) -> Option<Puzzle> {
        let (start, count) = (self.position(&shape)?, *self.0.split_off_first()?);
        let holes = self.0.split_off(..count.into())?.iter();
        let holes: Option<Vec<_>> = holes.map(|&hole| shape.holes().nth(hole.into())).collect();
        Some(Puzzle { shape, start, goal: Goal::on(holes?) })
    }

    fn drawn(&mut self, lattice: Lattice, first_offset: i32) -> Option<Shape> {
        let size = i32::from(*self.0.split_off_first()?);
        let (rows, columns) = (size / 16 + 1, size % 16 + 1);
        let cells = self.0.split_off(..((rows * columns) as usize).div_ceil(8))?;
        let holes =
            (0..rows * columns).filter(|cell| cells[*cell as usize / 8] >> (cell % 8) & 1 == 1);
        let point = |cell| {
            let (row, column) = (cell / columns, cell % columns);
            Point { row, character: 2 * column + (first_offset + row * lattice.slant()) % 2 }
        };
        Shape::new(lattice, &holes.map(point).collect::<Vec<_>>()).ok()
    }
}
