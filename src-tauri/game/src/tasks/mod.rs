//! Work that is too slow to hold up play: searches, deals, and the checking of an import.

mod findings;
mod prepared;
mod scheduler;
mod task;

pub use findings::{Findings, Reason};
pub use marble_engine::Cancel;
pub(crate) use prepared::Prepared;
pub(crate) use scheduler::Scheduler;
pub use scheduler::{MOST_TASKS, TaskId};
pub use task::*;
