//! A shape and its marbles on one line, as in `1ooo ooxoo o3o`, which no chat program alters.
//!
//! Each word is a row. In it `o` is a marble, `x` an empty hole, and a number the room between:
//! in holes, or in half holes on the triangular lattice.

use crate::board_data::Lattice;
use crate::rules::{LONGEST_SIDE, Position, Shape, ShapeError};

pub fn write(shape: &Shape, marbles: Position) -> String {
    let row = |row: &String| {
        let (mut word, mut next) = (String::new(), 0);
        for (character, symbol) in row.char_indices().filter(|&(_, symbol)| symbol != ' ') {
            if character > next {
                word += &((character - next) / characters_in_a_unit(shape.lattice())).to_string();
            }
            word.push(if symbol == 'o' { 'o' } else { 'x' });
            next = character + 2;
        }
        if word.is_empty() { "0".to_owned() } else { word }
    };
    shape.diagram(marbles).iter().map(row).collect::<Vec<_>>().join(" ")
}

/// Whether `words` are written as rows are.
pub fn is_one(words: &[&str]) -> bool {
    let is_row = |word: &&str| word.bytes().all(|it| it.is_ascii_digit() || b"ox".contains(&it));
    words.iter().all(is_row) && words.iter().any(|word| word.contains(['o', 'x']))
}

pub fn read(lattice: Lattice, words: &[&str]) -> Result<(Shape, Position), ShapeError> {
    let row = |word: &&str| {
        let mut row = String::new();
        for part in word.split_inclusive(['o', 'x']) {
            let number = part.trim_end_matches(['o', 'x']);
            let room = if number.is_empty() { Some(0) } else { number.parse().ok() };
            let room = room.filter(|&room| room < 2 * LONGEST_SIDE).ok_or(ShapeError::TooLong)?;
            row += &" ".repeat(room * characters_in_a_unit(lattice));
            row += &part[number.len()..].replace('o', "o ").replace('x', ". ");
        }
        Ok(row)
    };
    Shape::drawn(lattice, &words.iter().map(row).collect::<Result<Vec<_>, _>>()?)
}

fn characters_in_a_unit(lattice: Lattice) -> usize {
    if lattice == Lattice::Triangular { 1 } else { 2 }
}
