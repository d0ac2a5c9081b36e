//! Keeping a puzzle in the collection, which the editor and the sharing screen both offer.

use marble_engine::Puzzle;

use crate::context::Context;
use crate::profile::KEPT_LIMIT;
use crate::views::Message;
use crate::wording::say;

pub fn keep(puzzle: Puzzle, context: &mut Context) {
    let (language, profile) = (context.language(), &mut context.data.profile);
    context.message = Some(if !puzzle.has_a_jump() {
        Message::error(say!(language, "nothing-to-play"))
    } else if profile.kept().len() >= KEPT_LIMIT && !profile.kept().contains(&puzzle) {
        Message::error(say!(language, "too-many-kept", limit = KEPT_LIMIT))
    } else {
        profile.keep(puzzle);
        Message::done(say!(language, "kept"))
    });
}
