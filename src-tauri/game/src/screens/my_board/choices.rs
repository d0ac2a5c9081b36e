//! The first page: pictures of the boards that people own, after what the player has left there.

use marble_engine::{Board, OwnedBoard, Puzzle};
use serde::Serialize;

use crate::context::Context;
use crate::profile::{Followed, is_own_work};
use crate::round::Place;
use crate::screens::solution::{SolutionAddress, progress_text};
use crate::views::{Picture, board_name, place_title};
use crate::wording::say;

/// The rest are among the puzzles.
const KEPT_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChoicesView {
    /// The last solution that was left part of the way through.
    pub unfinished: Option<(Choice, SolutionAddress)>,
    /// What the player has set up or kept, the latest first.
    pub own: Vec<Choice>,
    pub boards: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    #[cfg_attr(test, ts(type = "string"))]
    pub puzzle: Puzzle,
    pub picture: Picture,
    pub title: String,
    pub about: String,
}

impl ChoicesView {
    pub(super) fn new(context: &Context) -> Self {
        let (profile, language) = (context.profile(), context.language());
        let board = |puzzle: Puzzle| Choice {
            puzzle,
            picture: Picture::at_start(puzzle),
            title: board_name(&puzzle.shape, language),
            about: say!(language, "holes", count = puzzle.shape.holes().len()),
        };
        let own = |puzzle: Puzzle| Choice {
            title: place_title(Place::Kept(puzzle), profile, language),
            about: board_name(&puzzle.shape, language),
            ..board(puzzle)
        };
        let unfinished = |followed: &Followed| {
            let (picture, about) =
                (Picture::of(&followed.so_far()), progress_text(followed, language));
            let choice = Choice { picture, about, ..board(followed.line.puzzle()) };
            (choice, SolutionAddress::Given(followed.line.clone()))
        };
        let drafts = &profile.my_board.drafts;
        let kept = profile.kept().iter().rev().filter(|it| !drafts.contains(it)).take(KEPT_SHOWN);
        let is_shown = |it: &&Puzzle| is_own_work(**it) || profile.kept().contains(it);
        let named = Board::all().iter().map(Puzzle::challenge);
        let mut solutions = profile.my_board.solutions.iter();
        Self {
            unfinished: solutions.find(|it| it.played() > 0 && !it.is_finished()).map(unfinished),
            own: drafts.iter().chain(kept).filter(is_shown).copied().map(own).collect(),
            boards: named.chain(OwnedBoard::all().iter().map(|it| it.puzzle)).map(board).collect(),
        }
    }
}
