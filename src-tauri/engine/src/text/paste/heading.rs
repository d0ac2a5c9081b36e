//! What says which puzzle is meant: a heading such as `[english d2 d3 / d4]`, or a board's name.

use super::tidy::runs;
use crate::board_data::Lattice;
use crate::rules::{Board, Goal, Puzzle, Shape};
use crate::text::drawing;
use crate::text::notation::{ANYWHERE, NotationError, quoted};

/// What guides call the boards, where that is more than their names.
const OTHER_NAMES: [(&str, &[&str]); 4] = [
    ("english", &["anglais", "anglaise"]),
    ("french", &["français", "francais", "european", "européen", "europeen"]),
    ("triangle", &["triangular", "triangulaire"]),
    ("hexagon", &["hexagone"]),
];

const BOARD_WORDS: [&str; 8] =
    ["board", "cross", "solitaire", "solution", "peg", "puzzle", "plateau", "croix"];

#[derive(Clone, Copy)]
pub enum Heading {
    /// Its Challenge, unless the jumps need another empty hole.
    Board(&'static Board),
    Puzzle(Puzzle),
}

/// A heading, and the text from there to the next.
pub type Section<'a> = (Heading, &'a str);

/// The text before the first heading, and the sections. Other brackets are part of the message.
pub fn split(text: &str) -> Result<(&str, Vec<Section<'_>>), NotationError> {
    let (mut headings, mut unknown) = (Vec::new(), None);
    for (start, _) in text.match_indices('[') {
        let rest = &text[start + 1..];
        let length = rest.find(['[', ']']).filter(|&at| rest[at..].starts_with(']'));
        let Some(length) = length else { continue };
        let (inside, after) = (&rest[..length], &rest[length + 1..]);
        match read(&inside.to_lowercase()) {
            Ok(heading) => headings.push((start, heading, text.len() - after.len())),
            Err(error @ NotationError::UnknownBoard(_)) => {
                let is_meant = is_like_a_heading(&text[..start], inside, after);
                unknown = unknown.or(is_meant.then_some(error));
            }
            // Words after a board's name, as in "[French guide]".
            Err(NotationError::UnknownHole(word))
                if !inside.contains('/') && !word.contains(|c: char| c.is_ascii_digit()) => {}
            Err(error) => return Err(error),
        }
    }
    if let Some(error) = unknown.filter(|_| headings.is_empty()) {
        return Err(error);
    }
    let mut ends = headings.iter().map(|&(start, ..)| start).chain([text.len()]);
    let before = &text[..ends.next().unwrap_or_default()];
    let sections = headings.iter().zip(ends);
    Ok((before, sections.map(|(&(_, heading, start), end)| (heading, &text[start..end])).collect()))
}

/// The boards that a sentence names. A French friend is no board, and a square may be a hole.
pub fn boards_named(text: &str) -> Vec<&'static Board> {
    let text = text.to_lowercase();
    let words: Vec<_> = runs(&text).collect();
    let is_about_boards =
        |index: usize| words.get(index).is_some_and(|(_, word)| BOARD_WORDS.contains(word));
    let named = words.iter().enumerate().filter_map(|(index, &(at, word))| {
        let board = board_called(word)?;
        let is_title = text[at + word.len()..].trim_start_matches(' ').starts_with([':', '\n']);
        (is_title || is_about_boards(index + 1) || is_about_boards(index.wrapping_sub(1)))
            .then_some(board)
    });
    named.collect()
}

fn board_called(word: &str) -> Option<&'static Board> {
    let known = OTHER_NAMES.iter().find(|(_, others)| others.contains(&word));
    Board::named(known.map_or(word, |(name, _)| name))
}

fn read(heading: &str) -> Result<Heading, NotationError> {
    let (start, goal) = heading.split_once('/').unwrap_or((heading, ANYWHERE));
    let words: Vec<_> = runs(start).map(|(_, word)| word).collect();
    if let [lattice, rows @ ..] = &words[..]
        && let Some(lattice) = Lattice::named(lattice).filter(|_| drawing::is_one(rows))
    {
        let (shape, start) = drawing::read(lattice, rows)?;
        return Ok(Heading::Puzzle(Puzzle { shape, start, goal: read_goal(&shape, goal)? }));
    }
    // A board's name may be two words.
    let named = |count| {
        let (name, marbles) = words.split_at_checked(count)?;
        Some((board_called(&name.join("-"))?, marbles))
    };
    let unknown = || NotationError::UnknownBoard(quoted(words.first().unwrap_or(&"")));
    let (board, marbles) = named(2).or_else(|| named(1)).ok_or_else(unknown)?;
    if marbles.is_empty() && !heading.contains('/') {
        return Ok(Heading::Board(board));
    }
    let (goal, start) = (read_goal(board, goal)?, board.read_position(&marbles.join(" "))?);
    Ok(Heading::Puzzle(Puzzle { shape: board.shape(), start, goal }))
}

fn read_goal(shape: &Shape, text: &str) -> Result<Goal, NotationError> {
    match runs(text).map(|(_, word)| word).collect::<Vec<_>>()[..] {
        [ANYWHERE] => Ok(Goal::Anywhere),
        [] => Err(NotationError::UnknownHole(quoted(text.trim()))),
        ref holes => Ok(Goal::on(shape.read_position(&holes.join(" "))?.marbles())),
    }
}

/// Tells a board that we lack from a speaker's name, a timestamp or a reference mark.
fn is_like_a_heading(before: &str, inside: &str, after: &str) -> bool {
    let starts_with_hole = |text: &str| matches!(text.as_bytes(), [b'a'..=b'i', b'1'..=b'9', ..]);
    let is_name = |word: &str| word.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
    match inside.split_whitespace().collect::<Vec<_>>()[..] {
        [name] if !before.ends_with(char::is_alphanumeric) => {
            name.len() > 2 && is_name(name) && starts_with_hole(after.trim_start())
        }
        [name, marble, _, ..] => is_name(name) && starts_with_hole(marble),
        _ => false,
    }
}
