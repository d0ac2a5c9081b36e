//! What says which puzzle is meant: a heading such as `[english d2 d3 / d4]`, or a board's name.

use super::mentions::is_like_a_hole;
use super::puzzle::Clue;
use super::tidy::{offset, runs};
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

type Section<'a> = (Clue, &'a str);

/// The text before the first heading, then each heading with its text. Other brackets are text.
pub fn split(text: &str) -> Result<(&str, Vec<Section<'_>>), NotationError> {
    let (mut before, mut sections, mut unknown) = (text, Vec::<Section>::new(), None);
    for (start, _) in text.match_indices('[') {
        let brackets = text[start + 1..].split_once(']').filter(|it| !it.0.contains('['));
        let Some((inside, after)) = brackets else { continue };
        match read(&inside.to_lowercase()) {
            Ok(clue) => {
                let last = sections.last_mut().map_or(&mut before, |it| &mut it.1);
                *last = &text[offset(text, last)..start];
                sections.push((clue, after));
            }
            Err(error @ NotationError::UnknownBoard(_)) => {
                unknown = unknown.or(is_a_heading(&text[..start], inside, after).then_some(error));
            }
            // Words after a board's name, as in "[French guide]".
            Err(NotationError::UnknownHole(word))
                if !inside.contains('/') && !word.contains(|c: char| c.is_ascii_digit()) => {}
            Err(error) => return Err(error),
        }
    }
    unknown.filter(|_| sections.is_empty()).map_or(Ok((before, sections)), Err)
}

/// The boards that a sentence names. A French friend is no board, and a square may be a hole.
pub fn boards_named(text: &str) -> Vec<&'static Board> {
    let text = text.to_lowercase();
    let words: Vec<_> = runs(&text).collect();
    let is_about_boards = |at: usize| words.get(at).is_some_and(|it| BOARD_WORDS.contains(it));
    let after = |word: &str| text[offset(&text, word) + word.len()..].trim_start_matches(' ');
    let is_title = |word: &str| after(word).starts_with([':', '\n']);
    let is_in_context = |at: usize| is_about_boards(at + 1) || is_about_boards(at.wrapping_sub(1));
    let named = words.iter().enumerate().filter(|&(at, word)| is_title(word) || is_in_context(at));
    named.filter_map(|(_, word)| board_called(word)).collect()
}

fn board_called(word: &str) -> Option<&'static Board> {
    let known = OTHER_NAMES.iter().find(|(_, others)| others.contains(&word));
    Board::named(known.map_or(word, |(name, _)| name))
}

fn read(heading: &str) -> Result<Clue, NotationError> {
    let (start, goal) = heading.split_once('/').unwrap_or((heading, ANYWHERE));
    let words: Vec<_> = runs(start).collect();
    if let [lattice, rows @ ..] = &words[..]
        && let Some(lattice) = Lattice::named(lattice).filter(|_| drawing::is_one(rows))
    {
        let (shape, start) = drawing::read(lattice, rows)?;
        return Ok(Clue::of(vec![Puzzle { shape, start, goal: read_goal(&shape, goal)? }]));
    }
    // A board's name may be two words.
    let named = |count| {
        let (name, marbles) = words.split_at_checked(count)?;
        Some((board_called(&name.join("-"))?, marbles))
    };
    let unknown = || NotationError::UnknownBoard(quoted(words.first().unwrap_or(&"")));
    let (board, marbles) = named(2).or_else(|| named(1)).ok_or_else(unknown)?;
    if marbles.is_empty() && !heading.contains('/') {
        return Ok(Clue { boards: std::slice::from_ref(board), ..Clue::default() });
    }
    let (goal, start) = (read_goal(board, goal)?, board.read_position(&marbles.join(" "))?);
    Ok(Clue::of(vec![Puzzle { shape: board.shape(), start, goal }]))
}

fn read_goal(shape: &Shape, text: &str) -> Result<Goal, NotationError> {
    match runs(text).collect::<Vec<_>>()[..] {
        [ANYWHERE] => Ok(Goal::Anywhere),
        [] => Err(NotationError::UnknownHole(quoted(text.trim()))),
        ref holes => Ok(Goal::on(shape.read_position(&holes.join(" "))?.marbles())),
    }
}

/// Tells a board that we lack from a speaker's name, a timestamp or a reference mark.
fn is_a_heading(before: &str, inside: &str, after: &str) -> bool {
    let starts_with_hole = |text: &str| text.get(..2).is_some_and(is_like_a_hole);
    let is_name = |word: &str| word.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
    match inside.split_whitespace().collect::<Vec<_>>()[..] {
        [name] if !before.ends_with(char::is_alphanumeric) => {
            name.len() > 2 && is_name(name) && starts_with_hole(after.trim_start())
        }
        [name, marble, _, ..] => is_name(name) && starts_with_hole(marble),
        _ => false,
    }
}
