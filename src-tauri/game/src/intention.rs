//! What the page may ask for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::category::Category;
use crate::id::Id;
use crate::place::Place;
use crate::settings::Settings;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Intention {
    /// The page has loaded, or reloaded, and needs everything.
    Start {
        languages: Vec<String>,
        utc_offset_minutes: i16,
    },
    /// The app has come into view, perhaps in another time zone.
    Show {
        utc_offset_minutes: Option<i16>,
    },
    /// The app has left the player's view.
    Hide,
    Open {
        screen: Screen,
    },
    Choose {
        #[ts(type = "string")]
        place: Place,
    },
    Configure {
        settings: Settings,
    },

    Jump {
        from: String,
        to: String,
    },
    /// A `held` key stops at the start of the round, and never takes back a restart.
    Undo {
        held: bool,
    },
    Redo,
    Restart,
    NewPuzzle,
    Hint,
    /// Goes back to where the hint said that all was not yet lost.
    Rewind,
    Pause,
    Resume,
    Finish,
    /// Asks the coach about the marble in hand.
    Coach {
        from: String,
    },

    /// Plays on from the review in view, after its first `step` jumps.
    Practise {
        step: usize,
    },
    /// Sets the editor's board.
    Draft {
        board: String,
        marbles: Vec<String>,
        target: Option<String>,
    },
    /// Plays a code, or jumps in notation.
    Paste {
        text: String,
    },
    Keep {
        code: String,
    },
    Discard {
        code: String,
    },

    ResetStatistics {
        #[ts(type = "string")]
        category: Category,
    },
    Rename {
        name: String,
    },
    Import {
        text: String,
    },
    /// A paste over the limit, which is not worth carrying across.
    ImportTooLarge,
    RemovePerson {
        #[ts(type = "string")]
        person: Id,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "name", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Screen {
    Play,
    Boards,
    Settings,
    Statistics {
        #[ts(type = "string")]
        category: Category,
        /// Which page of the history, from 0 for the newest.
        page: u32,
    },
    Transfer,
    Help,
    Lessons,
    Daily {
        months_back: u16,
    },
    Collection {
        shelf: Shelf,
        /// With none, the first page that has a puzzle still to solve.
        page: Option<u32>,
    },
    Editor,
    Share {
        source: Source,
    },
    Review {
        source: Source,
        /// Whether to show a solution of its puzzle, in place of the line itself.
        solution: bool,
    },
}

/// A line of play to review or to share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Source {
    /// The round on the board.
    Round,
    /// A round in the history.
    Result {
        #[ts(type = "string")]
        id: Id,
    },
    /// The start of a board's Challenge.
    Challenge { board: String },
    /// The editor's board.
    Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Originals,
    Figures,
    FullBoards,
    /// The player's own puzzles.
    Kept,
}

/// Why an intention changed nothing. A sound page never causes one: a jump that the rules
/// refuse is no rejection, and comes back as a view that explains it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "error", content = "cause", rename_all = "kebab-case")]
pub enum Rejection {
    #[error("out of turn: {0}")]
    OutOfTurn(&'static str),
    #[error("unknown {0}")]
    Unknown(&'static str),
}
