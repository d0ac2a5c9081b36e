//! A position drawn with two symbols, one line for each row, on any shape.

use crate::board_data::Lattice;
use crate::rules::{Board, Position, Shape, ShapeError};

const FEWEST_ROWS: usize = 3;

pub struct Diagram<'a> {
    pub shape: Shape,
    /// Guides disagree on which symbol is the marble, so there may be two.
    pub starts: Vec<Position>,
    pub before: &'a str,
    pub after: &'a str,
}

/// The first diagram in `text`. One that is past the limits of a shape is an error.
pub fn find(text: &str) -> Option<Result<Diagram<'_>, ShapeError>> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let rows: Vec<_> = lines.iter().map(|line| without_border(line)).collect();
    let mut first = 0;
    while first < rows.len() {
        // A marble, an empty hole, and perhaps padding.
        let mut seen = Vec::new();
        let is_drawn = |row: &&String| {
            seen = kinds(&(String::from_iter(&seen) + row));
            // With a larger digit it is a list of jumps, such as 35-55 and 33-35.
            !row.trim().is_empty() && seen.len() <= 3 && !row.contains(|c| ('3'..='9').contains(&c))
        };
        let end = first + rows[first..].iter().take_while(is_drawn).count();
        if let Some(drawn) = (end - first >= FEWEST_ROWS).then(|| read(&rows[first..end])).flatten()
        {
            let offset = |line: usize| lines[..line].iter().map(|it| it.len()).sum::<usize>();
            let (before, after) = (&text[..offset(first)], &text[offset(end)..]);
            return Some(drawn.map(|(shape, starts)| Diagram { shape, starts, before, after }));
        }
        // A short line above a diagram may have used up its symbols.
        first += if end - first > 2 * FEWEST_ROWS { end - first } else { 1 };
    }
    None
}

/// Draws each game id of Simon Tatham's Pegs, such as `3x3:OPOPPHOPO`, unless it is cut short.
pub fn draw_game_ids(text: &str) -> Option<String> {
    let draw = |word: &str| {
        let id = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let Some((width, height, cells)) = game_id(id) else { return Some(word.to_owned()) };
        let cells = cells.replace('P', "1 ").replace('H', "0 ").replace('O', "  ");
        let rows = cells.as_bytes().chunks(2 * width).map(String::from_utf8_lossy);
        (cells.len() == 2 * width * height)
            .then(|| format!("\n\n{}\n\n", Vec::from_iter(rows).join("\n")))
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
    let is_lettered = |item: &str| matches!(item.as_bytes(), [from, b'-', to] if from.is_ascii_alphabetic() && to.is_ascii_alphabetic());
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
fn read(rows: &[String]) -> Option<Result<(Shape, Vec<Position>), ShapeError>> {
    let mut rows = rows.to_vec();
    if let [padding, _, _] = kinds(&rows.concat())[..] {
        rows.iter()
            .all(|row| row.trim().chars().count() == rows[0].trim().chars().count())
            .then_some(())?;
        rows = rows.iter().map(|row| row.replace(padding, " ")).collect();
    }
    let [one, other] = kinds(&rows.concat())[..] else { return None };
    let shape = match shape_of(&rows) {
        Ok(shape) => shape,
        Err(ShapeError::OutOfLine(_)) => return None,
        Err(error) => return Some(Err(error)),
    };
    let symbols: Vec<_> = rows.concat().chars().filter(|&c| c != ' ').collect();
    let holes_of = |kind| shape.holes().filter(|hole| symbols[hole.index()] == kind).collect();
    let mut starts: Vec<(char, Position)> = [one, other].map(|kind| (kind, holes_of(kind))).into();
    starts.retain(|&(kind, start)| kind != '0' && shape.legal_jumps(start).next().is_some());
    starts.sort_by_key(|(_, start)| std::cmp::Reverse(start.count()));
    (!starts.is_empty()).then(|| Ok((shape, starts.into_iter().map(|it| it.1).collect())))
}

fn shape_of(rows: &[String]) -> Result<Shape, ShapeError> {
    let count = |row: &String| row.chars().filter(|&c| c != ' ').count();
    let is_spaced = rows.iter().all(|row| row.split(' ').all(|part| part.chars().count() <= 1));
    let cell = |c: char| {
        [if c == ' ' { ' ' } else { 'o' }, ' '].into_iter().take(2 - usize::from(is_spaced))
    };
    let diagram: Vec<String> =
        rows.iter().map(|row| row.chars().flat_map(cell).collect()).collect();
    let drawn = Shape::drawn(Lattice::Square, &diagram)
        .or_else(|error| Shape::drawn(Lattice::Triangular, &diagram).map_err(|_| error));
    // Chat programs lose the spaces that begin a line, so the rows' lengths name a board too.
    let has_gaps = rows.iter().any(|row| row.trim().contains(if is_spaced { "  " } else { " " }));
    let lengths = |board: &Board| board.diagram(board.full()).iter().map(count).collect::<Vec<_>>();
    let named = Board::all().iter().find(|it| !has_gaps && rows.iter().map(count).eq(lengths(it)));
    let is_flush = rows.iter().all(|row| !row.starts_with(' '));
    match (named, drawn) {
        (Some(board), drawn)
            if is_flush
                || drawn.is_err()
                || !is_spaced && board.lattice() == Lattice::Triangular =>
        {
            Ok(board.shape())
        }
        (_, drawn) => drawn.map(|(shape, _)| shape),
    }
}
