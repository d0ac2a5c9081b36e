//! A round, the kinds of round, and its results.

mod category;
mod chapter;
mod compact;
mod grade;
mod place;
mod policy;
mod result;
mod saved;
mod slot;
mod state;

pub use category::Category;
pub(crate) use chapter::{CHAPTERS, Chapter, path};
pub use grade::Grade;
pub use place::Place;
pub(crate) use policy::{Keeps, Records, Start};
pub(crate) use result::{Fault, RoundResult, best_of_each_round};
pub(crate) use slot::RoundSlot;
pub(crate) use state::{NewRecords, Record, Round};
