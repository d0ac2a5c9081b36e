//! The editor, and the screen that shares a puzzle or a round.

use marble_engine::{Advice, Line, PASTE_LIMIT_BYTES};
use serde::Serialize;
use ts_rs::TS;

use super::primer::Picture;
use super::status::verdict;
use crate::Game;
use crate::intention::Source;
use crate::wording::say;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    picture: Picture,
    code: String,
    /// None while the search runs, and with fewer than two marbles.
    verdict: Option<&'static str>,
    text: String,
    is_playable: bool,
    has_solution: bool,
}

impl EditorView {
    pub fn new(game: &Game) -> Self {
        let (language, draft) = (game.language(), game.draft());
        let (marbles, is_playable) = (draft.start.count(), draft.has_a_jump());
        let advice = game.verdict.filter(|_| marbles > 1);
        let text = match advice {
            _ if marbles < 2 => say!(language, "draft-empty"),
            Some(advice) => say!(language, format!("draft-{}", verdict(advice)), marbles = marbles),
            None => say!(language, "searching"),
        };
        Self {
            picture: Picture::at_start(draft),
            code: draft.code(),
            verdict: advice.map(verdict),
            text,
            is_playable,
            has_solution: advice.and_then(Advice::jump).is_some(),
        }
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShareView {
    source: Source,
    code: String,
    has_jumps: bool,
    /// What the code holds.
    about: String,
    is_kept: bool,
    /// The page sends no more of a paste than it takes to be over this.
    paste_limit: usize,
}

impl ShareView {
    pub fn new(game: &Game, source: &Source, line: &Line) -> Self {
        let about = match line.jumps().len() {
            0 => say!(game.language(), "code-of-puzzle"),
            jumps => say!(game.language(), "code-of-round", jumps = jumps),
        };
        Self {
            source: source.clone(),
            code: line.code(),
            has_jumps: !line.jumps().is_empty(),
            about,
            is_kept: game.profile.kept.contains(&line.puzzle()),
            paste_limit: PASTE_LIMIT_BYTES,
        }
    }
}
