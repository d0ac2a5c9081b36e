//! A round, the kinds of round, and what counts as help.

mod category;
pub(crate) mod help;
mod place;
mod policy;
mod result;
mod slot;
mod state;

pub use category::Category;
pub use place::Place;
pub(crate) use policy::{Keeps, Records, Start};
pub use result::Grade;
pub(crate) use result::RoundResult;
pub(crate) use slot::RoundSlot;
pub(crate) use state::{NewRecords, Record, Round};
