//! A position drawn with two symbols, one line for each row, on any shape.

use crate::board_data::Lattice;
use crate::order::sorted_by;
use crate::rules::{Board, Puzzle, Shape, ShapeError};

const FEWEST_ROWS: usize = 3;

/// The start that the first diagram in `text` gives, and the pieces of text around the diagrams,
/// since some guides draw the board again after each jump. Guides disagree on which symbol is the
/// marble, so there may be two starts. A diagram that is past the limits of a shape is an error.
pub fn split(text: &str) -> Result<(Vec<Puzzle>, Vec<String>), ShapeError> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let rows: Vec<_> = lines.iter().map(|line| without_border(line)).collect();
    let (mut starts, mut pieces, mut kept, mut first) = (None, Vec::new(), 0, 0);
    while first < rows.len() {
        // A marble, an empty hole, and perhaps padding.
        let mut seen = Vec::new();
        let is_drawn = |row: &&String| {
            seen = kinds(&(String::from_iter(&seen) + row));
            // With a larger digit it is a list of jumps, such as 35-55 and 33-35.
            !row.trim().is_empty() && seen.len() <= 3 && !row.contains(|c| ('3'..='9').contains(&c))
        };
        let end = first + rows[first..].iter().take_while(is_drawn).count();
        if let Some(drawn) = read(&rows[first..end]) {
            starts = starts.or(Some(drawn?));
            pieces.push(lines[kept..first].concat());
            (kept, first) = (end, end);
            continue;
        }
        // A short line above a diagram may have used up its symbols.
        first += if end - first > 2 * FEWEST_ROWS { end - first } else { 1 };
    }
    pieces.push(lines[kept..].concat());
    Ok((starts.unwrap_or_default(), pieces))
}

/// Draws each game id of Simon Tatham's Pegs, such as `3x3:OPOPPHOPO`, unless it is cut short.
pub fn draw_game_ids(text: &str) -> Option<String> {
    let draw = |word: &str| {
        let id = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let Some((width, height, cells)) = game_id(id) else { return Some(word.to_owned()) };
        let cells = cells.replace('P', "1 ").replace('H', "0 ").replace('O', "  ");
        let rows = Vec::from_iter(cells.as_bytes().chunks(2 * width).map(String::from_utf8_lossy));
        (cells.len() == 2 * width * height).then(|| format!("\n\n{}\n\n", rows.join("\n")))
    };
    text.split_inclusive(char::is_whitespace).map(draw).collect()
}

fn game_id(word: &str) -> Option<(usize, usize, &str)> {
    let (size, cells) = word.split_once(':')?;
    let (width, height) = size.split_once('x')?;
    let side = |digits: &str| digits.parse::<u8>().ok().filter(|&it| it > 0).map(usize::from);
    cells.chars().all(|it| "OPH".contains(it)).then_some((side(width)?, side(height)?, cells))
}

/// Whether `text` seems to hold a drawing, or jumps written with letters alone.
pub fn is_cryptic(text: &str) -> bool {
    let is_plain = |c: char| c.is_ascii() || "●○•·◯⚫⚪".contains(c);
    let is_drawn = |item: &&str| {
        item.trim().chars().count() >= 2 && item.chars().all(is_plain) && kinds(item).len() <= 3
    };
    let is_lettered = |item: &str| match item.as_bytes() {
        [from, b'-', to] => from.is_ascii_alphabetic() && to.is_ascii_alphabetic(),
        _ => false,
    };
    text.split([',', '\n']).filter(is_drawn).count() >= 3
        || text.split([',', ' ', '\n']).any(is_lettered)
}

fn without_border(line: &str) -> String {
    let is_border = |c: char| c == '|' || ('\u{2500}'..='\u{257f}').contains(&c);
    let line = line.replace(|c: char| is_border(c) || c.is_whitespace(), " ");
    if line.trim().starts_with("+--") { String::new() } else { line }
}

/// The different symbols, up to more than any diagram has.
fn kinds(text: &str) -> Vec<char> {
    text.chars().filter(|c| !c.is_whitespace()).fold(Vec::new(), |mut kinds, symbol| {
        kinds.extend((kinds.len() < 4 && !kinds.contains(&symbol)).then_some(symbol));
        kinds
    })
}

/// The starts come with the fuller first. One without a jump cannot be what is meant.
fn read(rows: &[String]) -> Option<Result<Vec<Puzzle>, ShapeError>> {
    let mut rows = (rows.len() >= FEWEST_ROWS).then(|| rows.to_vec())?;
    if let [padding, _, _] = kinds(&rows.concat())[..] {
        let width = |row: &String| row.trim().chars().count();
        rows.iter().all(|row| width(row) == width(&rows[0])).then_some(())?;
        rows = rows.iter().map(|row| row.replace(padding, " ")).collect();
    }
    let [one, other] = kinds(&rows.concat())[..] else { return None };
    let shape = match shape_of(&rows) {
        Ok(shape) => shape,
        Err(ShapeError::OutOfLine(_)) => return None,
        Err(error) => return Some(Err(error)),
    };
    let symbols: Vec<_> = rows.concat().chars().filter(|&c| c != ' ').collect();
    let challenge = Board::with_shape(&shape).map(Puzzle::challenge);
    let puzzle = |marble| {
        let start = shape.holes().filter(|hole| symbols[hole.index()] == marble).collect();
        challenge.filter(|it| it.start == start).unwrap_or(Puzzle::anywhere(shape, start))
    };
    let marbles = [one, other].into_iter().filter(|&symbol| symbol != '0');
    let starts = marbles.map(puzzle).filter(Puzzle::has_a_jump);
    let starts = sorted_by(starts, |it| std::cmp::Reverse(it.start.count()));
    (!starts.is_empty()).then_some(Ok(starts))
}

fn shape_of(rows: &[String]) -> Result<Shape, ShapeError> {
    let count = |row: &String| row.chars().filter(|&c| c != ' ').count();
    let is_spaced = rows.iter().all(|row| row.split(' ').all(|part| part.chars().count() <= 1));
    let room = if is_spaced { "" } else { " " };
    let cell = |c: char| [if c == ' ' { " " } else { "o" }, room];
    let diagram: Vec<String> = rows.iter().map(|it| it.chars().flat_map(cell).collect()).collect();
    let drawn = Shape::drawn(Lattice::Square, &diagram)
        .or_else(|error| Shape::drawn(Lattice::Triangular, &diagram).map_err(|_| error));
    // Chat programs lose the spaces that begin a line, so the rows' lengths name a board too.
    let has_gaps = rows.iter().any(|row| row.trim().contains(if is_spaced { "  " } else { " " }));
    let lengths = |board: &Board| board.diagram(board.full()).iter().map(count).collect::<Vec<_>>();
    let named = Board::all().iter().find(|it| !has_gaps && rows.iter().map(count).eq(lengths(it)));
    let is_flush = rows.iter().all(|row| !row.starts_with(' '));
    let is_askew = |board: &&Board| !is_spaced && board.lattice() == Lattice::Triangular;
    let named = named.filter(|board| is_flush || drawn.is_err() || is_askew(board));
    named.map_or(drawn.map(|(shape, _)| shape), |board| Ok(board.shape()))
}
