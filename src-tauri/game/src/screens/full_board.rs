//! The choice of a full board's empty hole, and of where its last marble should end.

use marble_engine::{Board, FullBoards, Goal, Hole, Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::guide::GuideAddress;
use crate::context::Context;
use crate::playing::hole_named;
use crate::rejection::{Rejection, Stop};
use crate::screen::{Never, Next, Screen};
use crate::views::{Picture, hole_names};
use crate::wording::say;

pub struct FullBoard {
    board: &'static Board,
    empty: Hole,
    /// None if no game from `empty` is known to leave one marble.
    last: Option<Hole>,
}

/// The choice is the address, so that Back from the solution finds it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FullBoardAddress {
    pub board: String,
    /// With none, the one that the board's Challenge leaves empty.
    pub empty: Option<String>,
    /// It counts only if the last marble can end there.
    pub last: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FullBoardView {
    pub picture: Picture,
    pub empty: &'static str,
    /// The empty holes that lead to one marble. None are listed if they all do.
    pub working: Vec<&'static str>,
    /// Where the last marble can end, from the hole that is empty.
    pub last_holes: Vec<&'static str>,
    pub text: String,
    /// Without the sentence on the empty holes, for while the last hole is chosen.
    pub last_holes_text: String,
    pub solution: GuideAddress,
}

impl Screen for FullBoard {
    type Address = FullBoardAddress;
    type Intention = Never;
    type View = FullBoardView;

    fn open(address: FullBoardAddress, _: &mut Context) -> Result<Self, Stop> {
        let board = Board::named(&address.board).ok_or(Rejection::Unknown("board"))?;
        let hole = |name: String| hole_named(board, &name);
        let (empty, last) =
            (address.empty.map(hole).transpose()?, address.last.map(hole).transpose()?);
        let challenge = Puzzle::challenge(board);
        let empty = empty.or(challenge.only_empty_hole()).ok_or(Rejection::Unknown("hole"))?;
        let possible = FullBoards::of(board).last_holes(empty);
        let preferred = [last, challenge.goal.target(), Some(empty)].into_iter().flatten();
        let last = preferred.chain(possible.marbles()).find(|&hole| possible.has(hole));
        Ok(Self { board, empty, last })
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn view(&self, context: &Context) -> FullBoardView {
        let (&Self { board, empty, last }, language) = (self, context.language());
        let (known, puzzle) = (FullBoards::of(board), Puzzle::full(board, empty, Goal::on(last)));
        let last_holes = known.last_holes(empty);
        let working: Position =
            board.holes().filter(|&hole| known.last_holes(hole).count() > 0).collect();
        let all_work = working == board.full();
        FullBoardView {
            picture: Picture::at_start(puzzle),
            empty: board.hole_name(empty),
            working: if all_work { Vec::new() } else { hole_names(board, working) },
            last_holes: hole_names(board, last_holes),
            text: match last_holes.count() {
                0 if known.conceivable_last_holes(empty).count() == 0 => {
                    say!(language, "empty-hole-impossible")
                }
                0 => say!(language, "empty-hole-unsolved"),
                count if all_work => say!(language, "empty-hole-any", count = count),
                count => say!(language, "empty-hole-marked", count = count),
            },
            last_holes_text: say!(language, "last-holes", count = last_holes.count()),
            solution: GuideAddress::of(puzzle),
        }
    }
}
