//! From a pasted text to what it may mean.

use super::chains::{self, Chain, Spelling};
use super::diagram::{self, Diagram};
use super::heading::{self, Heading, Section};
use super::links::Linking;
use super::puzzle::{Clue, readings};
use super::replay::{Replay, not_a_jump};
use super::tidy::{has_words, narrow, tidy};
use crate::rules::{Board, Line, Puzzle};
use crate::text::notation::{NotationError, quoted};
use crate::text::paste_error::{PASTE_LIMIT_BYTES, PasteError};

/// More than anyone could choose from.
const MOST_READINGS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    /// At least one, the likeliest first. Only the player can choose among several.
    pub readings: Vec<Line>,
    /// What looks like a hole or a jump, but was taken for a remark. The player must be told.
    pub left_out: Vec<String>,
}

impl Line {
    /// As [`Pasted::read`], for where there is nobody to ask.
    pub fn read_pasted(text: &str, in_play: Puzzle) -> Result<Self, PasteError> {
        let only = <[Self; 1]>::try_from(Pasted::read(text, in_play)?.readings);
        only.map(|[line]| line).map_err(|_| PasteError::Ambiguous)
    }
}

impl Pasted {
    /// Jumps with no heading are tried on the puzzle `in_play` first.
    pub fn read(text: &str, in_play: Puzzle) -> Result<Self, PasteError> {
        if text.len() > PASTE_LIMIT_BYTES {
            return Err(PasteError::TooLong);
        }
        let mut pasted = match Line::read_codes(&text.chars().map(narrow).collect::<String>()) {
            Ok(readings) => Self::beside_codes(readings, &tidy(text)),
            Err(PasteError::NothingFound) => {
                let drawn = diagram::draw_game_ids(&tidy(text)).ok_or(PasteError::Mistyped)?;
                Self::written(&drawn, in_play)?
            }
            Err(error) => return Err(error),
        };
        keep_once(&mut pasted.readings);
        keep_once(&mut pasted.left_out);
        if pasted.readings.len() > MOST_READINGS {
            return Err(PasteError::Ambiguous);
        }
        Ok(pasted)
    }

    /// A code has a check, so nothing around it can put it in doubt.
    fn beside_codes(readings: Vec<Line>, text: &str) -> Self {
        let mut pasted = Self { readings, left_out: Vec::new() };
        let (before, sections) = heading::split(text).unwrap_or((text, Vec::new()));
        for section in sections {
            match Self::section(section) {
                Ok(other) => pasted.add(other),
                Err(_) => pasted.leave_out_jumps(section.1),
            }
        }
        pasted.leave_out_jumps(before);
        pasted
    }

    fn written(text: &str, in_play: Puzzle) -> Result<Self, PasteError> {
        let (before, sections) = heading::split(text)?;
        if sections.is_empty() {
            let clue = Clue::None { in_play, named: heading::boards_named(text) };
            return Self::drawn(text, &clue).unwrap_or_else(|| Self::jumps(text, &clue));
        }
        let mut pasted = Self::default();
        for section in sections {
            pasted.add(Self::section(section)?);
        }
        pasted.leave_out_jumps(before);
        Ok(pasted)
    }

    fn section((heading, text): Section) -> Result<Self, PasteError> {
        let (clue, puzzle) = match heading {
            Heading::Board(board) => (Clue::Board(board), Puzzle::challenge(board)),
            Heading::Puzzle(puzzle) => (Clue::Start(vec![puzzle]), puzzle),
        };
        Self::drawn(text, &clue).unwrap_or_else(|| Self::jumps_or_none(text, &clue, &[puzzle]))
    }

    /// Reads from a diagram, if there is one before the jumps.
    fn drawn(text: &str, clue: &Clue) -> Option<Result<Self, PasteError>> {
        let Diagram { shape, starts, before, after } = match diagram::find(text)? {
            Ok(diagram) => diagram,
            Err(error) => return Some(Err(NotationError::from(error).into())),
        };
        let board = Board::with_shape(&shape);
        let is_wanted = match clue {
            Clue::Start(_) => false,
            Clue::Board(named) => Some(*named) == board,
            Clue::None { .. } => true,
        };
        if !is_wanted || Self::jumps(before, clue) != Err(PasteError::NothingFound) {
            return None;
        }
        let puzzle = |start| {
            let challenge = board.map(Puzzle::challenge).filter(|it| it.start == start);
            challenge.unwrap_or(Puzzle::anywhere(shape, start))
        };
        // Some guides draw the board again after each jump.
        let (mut jumps, mut rest) = (String::new(), after);
        for _ in shape.holes() {
            let later = diagram::find(rest).and_then(Result::ok).filter(|it| it.shape == shape);
            let Some(later) = later else { break };
            (jumps, rest) = (jumps + later.before, later.after);
        }
        let puzzles: Vec<_> = starts.into_iter().map(puzzle).collect();
        Some(Self::jumps_or_none(&(jumps + rest), &Clue::Start(puzzles.clone()), &puzzles))
    }

    fn jumps_or_none(text: &str, clue: &Clue, puzzles: &[Puzzle]) -> Result<Self, PasteError> {
        match Self::jumps(text, clue) {
            Err(PasteError::NothingFound) => {}
            outcome => return outcome,
        }
        if diagram::is_cryptic(text) {
            return Err(PasteError::UnknownNotation);
        }
        let text = text.to_lowercase();
        let holes = chains::find(&text, Spelling::Names, Linking::Known);
        if let Some(half) = holes.iter().find(|it| it.is_broken() || !has_words(it.before)) {
            return Err(not_a_jump(half).into());
        }
        let Puzzle { shape, goal, .. } = puzzles[0];
        let others =
            holes.iter().filter(|it| shape.hole(it.text).is_none_or(|it| !goal.holes().has(it)));
        Ok(Self {
            readings: puzzles.iter().map(|&puzzle| Line::new(puzzle)).collect(),
            left_out: others.map(|hole| quoted(hole.text)).collect(),
        })
    }

    /// Reads the first notation that `text` seems to be in.
    fn jumps(text: &str, clue: &Clue) -> Result<Self, PasteError> {
        let text = chains::join_coordinates(&chains::without_counts(&text.to_lowercase()));
        // The refusal that came after the most jumps.
        let mut refusal: Option<(usize, NotationError)> = None;
        for linking in [Linking::Known, Linking::Repeated, Linking::Bare] {
            for spelling in [Spelling::Names, Spelling::Numbers] {
                let found = chains::find(&text, spelling, linking);
                let Some(first) = found.iter().find(|chain| !chain.is_lone()) else { continue };
                let is_ours = spelling == Spelling::Names && linking == Linking::Known;
                let outcome = match readings(clue, spelling, &found) {
                    Ok(replays) => Ok(Self::of(replays)),
                    Err(furthest) if is_ours => Err(furthest),
                    Err(furthest) => Self::without_remarks(clue, spelling, &found).ok_or(furthest),
                };
                // Two numbers, or two holes side by side, may well be part of a sentence.
                let links: usize = found.iter().map(|chain| chain.links.len()).sum();
                let opens_section = !matches!(clue, Clue::None { .. })
                    && !has_words(&text[..first.text.as_ptr().addr() - text.as_ptr().addr()]);
                let stands_alone = linking == Linking::Known
                    && !has_words(first.before)
                    && !first.is_before_a_word();
                let is_meant = |played: usize| match (&refusal, spelling, linking) {
                    (Some((before, _)), _, _) => linking == Linking::Repeated && played > *before,
                    (_, Spelling::Numbers, Linking::Bare) | (_, _, Linking::Repeated) => {
                        played >= 2
                    }
                    _ => is_ours || opens_section || links >= 3 || (played > 0 && links >= 2),
                };
                match outcome {
                    Ok(pasted) if is_ours => return pasted.unless_numbers_follow(&found),
                    Ok(pasted)
                        if is_meant(pasted.readings[0].jumps().len())
                            || stands_alone && refusal.is_none() =>
                    {
                        return Ok(pasted);
                    }
                    Err(Some((played, error))) if is_meant(played) => {
                        refusal = Some((played, error))
                    }
                    _ => {}
                }
            }
        }
        Err(refusal.map_or(PasteError::NothingFound, |(_, error)| error.into()))
    }

    /// Tries again without the likes of "2-3 minutes" in a sentence before or after the list.
    fn without_remarks(clue: &Clue, spelling: Spelling, found: &[Chain]) -> Option<Self> {
        let is_remark = |it: &Chain, inner: &str| it.is_before_a_word() && has_words(inner);
        let is_title = |it: &Chain| has_words(it.before) && it.after.starts_with("\n\n");
        let start = found
            .iter()
            .position(|it| !it.is_lone() && !is_remark(it, it.after) && !is_title(it))?;
        let end = found.iter().rposition(|it| !it.is_lone() && !is_remark(it, it.before))?;
        let is_kept =
            |&(index, it): &(usize, &Chain)| it.is_lone() || (start..=end).contains(&index);
        let (kept, remarks): (Vec<_>, Vec<_>) = found.iter().enumerate().partition(is_kept);
        let kept: Vec<_> = kept.into_iter().map(|(_, chain)| chain.clone()).collect();
        let mut pasted = Self::of(readings(clue, spelling, &kept).ok()?);
        pasted.left_out.extend(remarks.iter().map(|(_, chain)| quoted(chain.text)));
        (pasted.readings[0].jumps().len() >= 2).then_some(pasted)
    }

    /// Refuses a list that goes on in another notation.
    fn unless_numbers_follow(self, found: &[Chain]) -> Result<Self, PasteError> {
        for chain in found.iter().filter(|chain| !chain.is_lone()) {
            let numbers = chains::find(chain.after, Spelling::Numbers, Linking::Known);
            let is_jump = |it: &&Chain| it.links.len() == 1 && !it.is_before_a_word();
            if let Some(jump) = numbers.first().filter(|it| !has_words(it.before)).filter(is_jump) {
                return Err(not_a_jump(jump).into());
            }
        }
        Ok(self)
    }

    fn of(replays: Vec<Replay>) -> Self {
        let mut pasted = Self::default();
        for Replay { line, left_out, .. } in replays {
            pasted.add(Self { readings: vec![line], left_out });
        }
        pasted
    }

    fn add(&mut self, other: Self) {
        self.readings.extend(other.readings);
        self.left_out.extend(other.left_out);
    }

    fn leave_out_jumps(&mut self, text: &str) {
        let text = text.to_lowercase();
        // A group of a code can look like a jump with no dash.
        let codes: String = self.readings.iter().take(MOST_READINGS).map(Line::code).collect();
        let codes = codes.to_lowercase();
        let found = chains::find(&text, Spelling::Names, Linking::Known);
        let jumps = found.iter().filter(|it| !it.is_lone() && !codes.contains(it.text));
        self.left_out.extend(jumps.map(|chain| quoted(chain.text)));
    }
}

fn keep_once<T: PartialEq>(items: &mut Vec<T>) {
    for item in std::mem::take(items) {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}
