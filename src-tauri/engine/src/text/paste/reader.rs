//! From a pasted text to what it may mean.

use super::mentions::{self, Mention, linked, not_a_jump, quote};
use super::puzzle::Clue;
use super::replay::Replay;
use super::tidy::{has_words, keep_once, narrow, tidy};
use super::{diagram, heading};
use crate::rules::{Board, Line, Puzzle};
use crate::text::notation::NotationError;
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

impl Pasted {
    /// Jumps with no heading are tried on the puzzle `in_play` first.
    pub fn read(text: &str, in_play: Puzzle) -> Result<Self, PasteError> {
        if text.len() > PASTE_LIMIT_BYTES {
            return Err(PasteError::TooLong);
        }
        let readings = match Line::read_codes(&text.chars().map(narrow).collect::<String>()) {
            Err(PasteError::NothingFound) => Vec::new(),
            codes => codes?,
        };
        let (mut pasted, text) = (Self { readings, left_out: Vec::new() }, tidy(text));
        if pasted.readings.is_empty() {
            pasted
                .add_text(&diagram::draw_game_ids(&text).ok_or(PasteError::Mistyped)?, in_play)?;
        } else {
            // A code has a check, so nothing around it can put it in doubt.
            let (before, sections) = heading::split(&text).unwrap_or((&text, Vec::new()));
            for (clue, text) in sections {
                pasted.add_section(clue, text).unwrap_or_else(|_| pasted.leave_out_jumps(text));
            }
            pasted.leave_out_jumps(before);
        }
        keep_once(&mut pasted.readings);
        keep_once(&mut pasted.left_out);
        if pasted.readings.len() > MOST_READINGS { Err(PasteError::Ambiguous) } else { Ok(pasted) }
    }

    fn add_text(&mut self, text: &str, in_play: Puzzle) -> Result<(), PasteError> {
        let (before, sections) = heading::split(text)?;
        if sections.is_empty() {
            let (boards, named) = (Board::all(), heading::boards_named(text));
            return self.add_section(Clue { given: vec![in_play], boards, named }, text);
        }
        sections.into_iter().try_for_each(|(clue, text)| self.add_section(clue, text))?;
        self.leave_out_jumps(before);
        Ok(())
    }

    fn add_section(&mut self, clue: Clue, text: &str) -> Result<(), PasteError> {
        let (drawn, pieces) = diagram::split(text).map_err(NotationError::from)?;
        // A diagram gives the start if it comes before the jumps, and no heading says otherwise.
        let fits = |it: &Puzzle| clue.boards.iter().any(|board| board.shape() == it.shape);
        let is_wanted = drawn.first().is_some_and(|it| !clue.is_stated() || fits(it));
        let is_drawn = is_wanted && jumps(&pieces[0].to_lowercase(), &clue)?.is_none();
        let clue = if is_drawn { Clue::of(drawn) } else { clue };
        let plain = pieces[usize::from(is_drawn)..].concat().to_lowercase();
        let is_cryptic = diagram::is_cryptic(if is_drawn { &plain } else { text });
        let replays = match jumps(&plain, &clue)? {
            Some(replays) => replays,
            None if !clue.is_stated() => return Err(PasteError::NothingFound),
            None if is_cryptic => return Err(PasteError::UnknownNotation),
            None => clue.furthest(&linked(&plain, &mentions::names(&plain), false)),
        };
        for Replay { line, outcome, left_out, .. } in replays {
            outcome?;
            self.readings.push(line);
            self.left_out.extend(left_out);
        }
        Ok(())
    }

    fn leave_out_jumps(&mut self, text: &str) {
        // A group of a code can look like a jump with no dash.
        let codes: String = self.readings.iter().take(MOST_READINGS).map(Line::code).collect();
        let (codes, text) = (codes.to_lowercase(), text.to_lowercase());
        let names = linked(&text, &mentions::names(&text), false);
        let jumps = names.chunk_by(|one, _| one.is_linked).filter(|it| it.len() > 1);
        self.left_out.extend(jumps.map(quote).filter(|jump| !codes.contains(jump)));
    }
}

/// Holes are read by name if they can be, and otherwise in the way that plays the most jumps.
fn jumps<'a>(text: &'a str, clue: &Clue) -> Result<Option<Vec<Replay<'a>>>, NotationError> {
    let read = |words: Vec<&'a str>| {
        let [strict, loose] = [false, true].map(|is_loose| {
            let mentions = linked(text, &words, is_loose);
            Some(clue.furthest(&mentions)).filter(|it| clue.is_meant(&it[0], &mentions))
        });
        // Loose links may join holes of two jumps, so only a clean reading can overturn a refusal.
        let is_refused = strict.as_ref().is_some_and(|it| it[0].outcome.is_err());
        let is_clean = |it: &Replay| it.outcome.is_ok() && it.left_out.is_empty();
        let loose = loose.filter(|it| !is_refused || is_clean(&it[0]));
        loose.into_iter().chain(strict).max_by_key(|it| it[0].played())
    };
    if let Some(replays) = read(mentions::names(text)) {
        linked(text, &mentions::names(text), false).iter().try_for_each(refuse_numbered_jump)?;
        return Ok(Some(replays));
    }
    let others = [mentions::numbers(text), mentions::coordinates(text)];
    Ok(others.into_iter().filter_map(read).max_by_key(|it| it[0].played()))
}

/// Refuses a list of names that goes on in numbers.
fn refuse_numbered_jump(name: &Mention) -> Result<(), NotationError> {
    let numbers = linked(name.after, &mentions::numbers(name.after), false);
    let [from, to, ..] = &numbers[..] else { return Ok(()) };
    let is_a_jump = from.is_tight && !has_words(from.before) && !to.is_before_a_word();
    if is_a_jump { Err(not_a_jump(&numbers[..2])) } else { Ok(()) }
}
