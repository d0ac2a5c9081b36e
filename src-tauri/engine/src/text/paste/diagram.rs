//! A position drawn with two symbols, one line for each row of a board.

use crate::rules::{Board, Position};

pub struct Diagram<'a> {
    pub board: &'static Board,
    /// Guides disagree on which symbol is the marble, so there may be two.
    pub starts: Vec<Position>,
    pub before: &'a str,
    pub after: &'a str,
}

/// The first diagram in `text`.
pub fn find(text: &str) -> Option<Diagram<'_>> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let rows: Vec<_> = lines.iter().map(|line| symbols(line)).collect();
    let shapes: Vec<_> = Board::all().iter().map(|board| (board, row_lengths(board))).collect();
    (0..rows.len()).find_map(|first| {
        let fitting = shapes.iter().filter_map(|(board, lengths)| {
            let drawn = rows.get(first..first + lengths.len())?;
            drawn.iter().map(Vec::len).eq(lengths.iter().copied()).then_some(())?;
            Some((*board, starts(board, &drawn.concat())?, lengths.len()))
        });
        // A triangle is also the top of a larger one.
        let (board, starts, height) = fitting.max_by_key(|&(.., height)| height)?;
        let offset = |line: usize| lines[..line].iter().map(|it| it.len()).sum::<usize>();
        let (before, after) = (&text[..offset(first)], &text[offset(first + height)..]);
        Some(Diagram { board, starts, before, after })
    })
}

/// Whether `text` seems to hold a drawing, or jumps written with letters alone.
pub fn is_cryptic(text: &str) -> bool {
    let is_drawn = |item: &Vec<char>| {
        let is_plain = |c: &char| c.is_ascii() || "●○•·◯⚫⚪".contains(*c);
        item.len() >= 2 && item.iter().all(is_plain) && kinds(item).len() <= 3
    };
    let is_lettered = |item: &Vec<char>| matches!(item[..], [from, '-', to] if from.is_alphabetic() && to.is_alphabetic());
    text.split([',', '\n']).map(symbols).filter(is_drawn).count() >= 3
        || text.split([',', ' ', '\n']).map(symbols).any(|item| is_lettered(&item))
}

fn symbols(line: &str) -> Vec<char> {
    line.chars().filter(|c| !c.is_whitespace()).collect()
}

/// The different symbols, up to more than any diagram has.
fn kinds(symbols: &[char]) -> Vec<char> {
    symbols.iter().fold(Vec::new(), |mut kinds, symbol| {
        kinds.extend((kinds.len() < 4 && !kinds.contains(symbol)).then_some(symbol));
        kinds
    })
}

fn row_lengths(board: &Board) -> Vec<usize> {
    let rows: Vec<_> = board.holes().map(|hole| board.point(hole).row).collect();
    rows.chunk_by(PartialEq::eq).map(<[_]>::len).collect()
}

/// The fuller first. One without a jump cannot be what is meant.
fn starts(board: &Board, drawn: &[char]) -> Option<Vec<Position>> {
    let [kind, _] = kinds(drawn)[..] else { return None };
    let one: Position = board.holes().filter(|hole| drawn[hole.index()] == kind).collect();
    let other = board.full() - one;
    let mut starts = if one.count() >= other.count() { vec![one, other] } else { vec![other, one] };
    starts.retain(|&start| board.legal_jumps(start).next().is_some());
    Some(starts).filter(|starts| !starts.is_empty())
}
