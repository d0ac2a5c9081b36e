//! Jumps in the usual notation, under a heading that names the puzzle, as people really write them.

use std::cmp::Reverse;

use super::notation::{NotationError, quoted};
use super::paste_error::PasteError;
use crate::rules::{Board, Line, Puzzle};

const ANYWHERE: &str = "any";
const DASHES: &str = "‐‑‒–—―−→⟶⇒⟹➔➜➝➞➡⮕>=";
const SEPARATORS: &str = ",;.:!?()/|*•#\"«»“”`";
/// Byte order marks, joiners, soft hyphens and the like, which messages slip in.
const INVISIBLE: &str = "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{fe0f}\u{feff}";

impl Line {
    /// As in `[english] b4-d4 c6-c4` for a Challenge, or else `[english d2 d3 / d4] d2-d4`.
    pub fn notation(&self) -> String {
        let puzzle @ Puzzle { board, start, target } = self.puzzle();
        let heading = if puzzle == Puzzle::challenge(board) {
            board.name().to_owned()
        } else {
            let target = target.map_or(ANYWHERE, |hole| board.hole_name(hole));
            format!("{} {} / {target}", board.name(), board.write_position(start))
        };
        format!("[{heading}] {self}").trim_end().to_owned()
    }
}

pub fn read(text: &str, in_play: Puzzle) -> Result<Line, PasteError> {
    let text = text.to_lowercase().replace(|c| INVISIBLE.contains(c), "");
    let text = text.lines().map(without_bullet).collect::<Vec<_>>().join(" ");
    if let Some((heading, jumps)) = text.split_once('[').and_then(|(_, rest)| rest.split_once(']'))
    {
        return Ok(Line::read(read_heading(heading)?, &chains(jumps))?);
    }
    let jumps = chains(&text);
    if !jumps.contains('-') {
        return Err(PasteError::NothingFound);
    }
    // The first jump tells the puzzle; where it fits several, the one that takes the most jumps.
    let first_jump = jumps.split([' ', '-']).take(2).collect::<Vec<_>>().join("-");
    let fits = |puzzle: &Puzzle| Line::read(*puzzle, &first_jump).is_ok();
    let challenges = Board::all().iter().map(Puzzle::challenge).filter(|_| !fits(&in_play));
    let readings = challenges.filter(fits).map(|puzzle| Line::read(puzzle, &jumps));
    let best = readings.min_by_key(|reading| match reading {
        Ok(_) => Reverse(usize::MAX),
        Err(NotationError::Refused { number, .. }) => Reverse(*number),
        Err(_) => Reverse(0),
    });
    Ok(best.unwrap_or_else(|| Line::read(in_play, &jumps))?)
}

fn read_heading(heading: &str) -> Result<Puzzle, NotationError> {
    let heading = heading.replace(|c| DASHES.contains(c), "-").replace(',', " ");
    let (name, rest) =
        heading.trim().split_once(char::is_whitespace).unwrap_or((heading.trim(), ""));
    let board = Board::named(name).ok_or_else(|| NotationError::UnknownBoard(quoted(name)))?;
    if rest.is_empty() {
        return Ok(Puzzle::challenge(board));
    }
    let (marbles, target) = rest.split_once('/').unwrap_or((rest, ANYWHERE));
    let target = Some(target.trim()).filter(|&name| name != ANYWHERE);
    let target = target.map(|name| board.read_hole(name)).transpose()?;
    Ok(Puzzle { board, start: board.read_position(marbles)?, target })
}

/// A dash or an angle that opens a line marks a list or a quotation, not a jump.
fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
    line.strip_prefix("- ").unwrap_or(line)
}

/// The text as [`Line::read`] takes it. Numbering goes, and so do plain words before the first
/// jump and after the last. Any other word stays, to be refused rather than skipped.
fn chains(text: &str) -> String {
    let text = text.replace(|c| DASHES.contains(c), "-").replace(|c| SEPARATORS.contains(c), " ");
    let links: Vec<_> = text.split('-').map(str::trim).filter(|link| !link.is_empty()).collect();
    let dangling = if text.trim_end().ends_with('-') { "-" } else { "" };
    let text = links.join("-") + dangling;
    let words = text
        .split_whitespace()
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('-'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let could_be_a_jump = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    match (words.iter().position(could_be_a_jump), words.iter().rposition(could_be_a_jump)) {
        (Some(first), Some(last)) => words[first..=last].join(" "),
        _ => String::new(),
    }
}
