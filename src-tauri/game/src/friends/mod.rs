//! Results that travel as links, and the table of the player and friends that each puzzle has.

mod labels;
mod link;
mod table;

pub(crate) use labels::{called, friend_labels};
pub(crate) use link::{FRIEND_LIMIT, result_code};
pub use link::{LinkFault, Received};
pub use table::TableRow;
pub(crate) use table::{Entrant, best_on, friends_results, outcome_text, table, to_beat};
