//! What the page may ask for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::category::Category;
use crate::id::Id;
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
        category: Category,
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
#[serde(tag = "name", rename_all = "kebab-case")]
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
