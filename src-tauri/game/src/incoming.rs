//! Opening a puzzle, a round or a friend's result that came from elsewhere, by a paste or a link.

use marble_engine::{Ending, Goal, Line, PASTE_LIMIT_BYTES, PasteError, Puzzle, ResultCode};
use percent_encoding::percent_decode_str;

use crate::context::Context;
use crate::friends::{LinkFault, Received, best_on};
use crate::profile::PlayerData;
use crate::rejection::{Need, Stop};
use crate::round::{Place, Round};
use crate::screen::Next;
use crate::views::{Message, link_fault_text, paste_error_text};
use crate::wording::say;

/// A puzzle opens as itself and counts. Someone else's jumps never do: a solution is shown, and any
/// other round opens in free play.
pub fn open_line(line: Line, context: &mut Context) -> Result<Next, Stop> {
    if !line.puzzle().has_a_jump() {
        return refuse(say!(context.language(), "nothing-to-play"), context);
    }
    if line.is_won() {
        context.brought = Some(as_opened(&line));
        return Ok(Next::Stay);
    }
    match line.jumps() {
        [] => open_at(place_of(line.puzzle(), context)?, line.puzzle(), context),
        _ => context.begin(Place::Free, line),
    }
    Ok(Next::Board)
}

/// A solution's target is where it ends, whichever the reader took it to have.
pub fn as_opened(line: &Line) -> Line {
    let is_off_target = line.ending() == Ending::OffTarget;
    let goal = if is_off_target { Goal::on(line.position().marbles()) } else { line.goal() };
    Line::new(Puzzle { goal, ..line.puzzle() }).then(line.jumps())
}

/// Keeps each result, and opens the puzzle of the last.
pub fn open_results(
    results: &[Result<Received, LinkFault>],
    context: &mut Context,
) -> Result<Next, Stop> {
    let mut last = Err(LinkFault::Code(PasteError::NothingFound));
    for result in results {
        let added = result.clone().and_then(|it| it.add_to(&mut context.data).map(|()| it));
        last = if added.is_ok() { added } else { last.or(added) };
    }
    match last {
        Ok(received) => {
            open_at(received.place(), received.puzzle, context);
            show_own_win(context);
        }
        Err(fault) => return refuse(link_fault_text(&fault, context.language()), context),
    }
    Ok(Next::Board)
}

/// `fragment` is what follows the `#` of a link.
pub fn open_link(fragment: &str, context: &mut Context) -> Result<Next, Stop> {
    let (language, text) = (context.language(), percent_decode_str(fragment).decode_utf8_lossy());
    if has_results(&text) {
        let checked = context.prepared.take_links(&text).ok_or_else(|| Need::Links(text.into()));
        return open_results(&checked.map_err(Stop::Needs)?, context);
    }
    match Line::read_code(&text) {
        Ok(line) => open_line(line, context),
        Err(PasteError::NothingFound) => refuse(say!(language, "link-without-code"), context),
        Err(error) => refuse(paste_error_text(&error, language), context),
    }
}

pub fn has_results(text: &str) -> bool {
    text.len() <= PASTE_LIMIT_BYTES && ResultCode::all_in(text).iter().any(Result::is_ok)
}

fn refuse(why: String, context: &mut Context) -> Result<Next, Stop> {
    context.message = Some(Message::error(why));
    Ok(Next::Stay)
}

/// A round that is there already goes on.
fn open_at(place: Place, puzzle: Puzzle, context: &mut Context) {
    match context.profile().slot(place) {
        Some(_) => context.data.profile.switch_to(place, context.clock.local().date()),
        None => context.begin(place, Line::new(puzzle)),
    }
}

/// A player who has won the puzzle already sees that win beside the friend's, and can send it.
fn show_own_win(context: &mut Context) {
    let PlayerData { profile, history, .. } = &mut context.data;
    let wins = history.iter().filter(|it| it.is_win() && it.place == profile.current);
    if profile.round().is_untouched()
        && let Some(round) = best_on(profile.round().puzzle(), wins).and_then(Round::of_result)
    {
        profile.in_play_mut().round = round;
    }
}

/// Any puzzle that the game does not know is the player's own, and is kept at its first jump.
fn place_of(puzzle: Puzzle, context: &Context) -> Result<Place, Stop> {
    if let Some(place) = Place::of_fixed(puzzle) {
        return Ok(place);
    }
    let date = context.prepared.date_of(puzzle).ok_or(Stop::Needs(Need::DateOf(puzzle)))?;
    Ok(date.map_or(Place::Kept(puzzle), Place::Daily))
}
