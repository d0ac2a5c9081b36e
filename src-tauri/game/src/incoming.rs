//! Opening a puzzle or a round that came from elsewhere, by a paste or a link.

use marble_engine::{Line, PasteError, Puzzle, collection};
use percent_encoding::percent_decode_str;

use crate::context::Context;
use crate::rejection::{Need, Stop};
use crate::round::Place;
use crate::screen::Next;
use crate::views::{Message, paste_error_text};
use crate::wording::say;

/// A daily puzzle, or one of the collection, opens as itself and counts. Someone else's jumps never
/// do: a solution is shown, and any other round opens in free play.
pub fn open_line(line: Line, context: &mut Context) -> Result<Next, Stop> {
    if !line.puzzle().has_a_jump() {
        context.message = Some(Message::error(say!(context.language(), "nothing-to-play")));
        return Ok(Next::Stay);
    }
    if line.is_won() {
        context.brought = Some(line);
        return Ok(Next::Stay);
    }
    let own_place = if line.jumps().is_empty() { place_of(line.puzzle(), context)? } else { None };
    match own_place {
        Some(place) if context.profile().slot(place).is_some() => context.enter(place)?,
        place => context.begin(place.unwrap_or(Place::Free), line),
    }
    Ok(Next::Board)
}

/// `fragment` is what follows the `#` of a link.
pub fn open_link(fragment: &str, context: &mut Context) -> Result<Next, Stop> {
    let language = context.language();
    let why_not = match Line::read_code(&percent_decode_str(fragment).decode_utf8_lossy()) {
        Ok(line) => return open_line(line, context),
        Err(PasteError::NothingFound) => say!(language, "link-without-code"),
        Err(error) => paste_error_text(&error, language),
    };
    context.message = Some(Message::error(why_not));
    Ok(Next::Stay)
}

fn place_of(puzzle: Puzzle, context: &Context) -> Result<Option<Place>, Stop> {
    if let Some(index) = collection().iter().position(|entry| entry.puzzle() == puzzle) {
        return Ok(Some(Place::Collection(index)));
    }
    let date = context.prepared.date_of(puzzle).ok_or(Stop::Needs(Need::DateOf(puzzle)))?;
    let kept = context.profile().kept().contains(&puzzle).then_some(Place::Kept(puzzle));
    Ok(date.map(Place::Daily).or(kept))
}
