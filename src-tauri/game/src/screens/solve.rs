//! My board: the ways in, for someone with a real board in front of them.

use marble_engine::{Par, Puzzle};
use serde::Serialize;

use super::guide::progress_text;
use crate::context::Context;
use crate::lessons::cross_by_blocks;
use crate::rejection::Stop;
use crate::screen::{Empty, Never, Next, Screen};
use crate::views::Picture;

/// How far into the solution by blocks its picture is: one arm has just been emptied.
const JUMPS_IN_BLOCKS_PICTURE: usize = 12;

pub struct Solve;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SolveView {
    /// The solution that was left part of the way through, and how far.
    pub unfinished: Option<(Picture, String)>,
    // A picture for each way in.
    pub full: Picture,
    pub under_way: Picture,
    pub blocks: Picture,
}

impl Screen for Solve {
    type Address = Empty;
    type Intention = Never;
    type View = SolveView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn view(&self, context: &Context) -> SolveView {
        let followed = context.profile().followed.as_ref();
        let board = context.profile().draft().board().unwrap_or(context.profile().category.board);
        let challenge = Puzzle::challenge(board);
        let halfway = |Par { line, .. }| Picture::of(&line.up_to(line.jumps().len() / 2));
        SolveView {
            unfinished: followed
                .filter(|it| !it.is_finished())
                .map(|it| (Picture::of(&it.so_far()), progress_text(it, context.language()))),
            full: Picture::at_start(challenge),
            under_way: Par::stored(challenge).map_or(Picture::at_start(challenge), halfway),
            blocks: Picture::of(&cross_by_blocks().model().up_to(JUMPS_IN_BLOCKS_PICTURE)),
        }
    }
}
