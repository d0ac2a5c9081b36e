//! Work that is too slow for the game's lock: searches, deals, and the checking of an import.

mod findings;
mod prepared;
mod scheduler;
mod task;

pub(crate) use findings::{Findings, Reason};
pub use marble_engine::Cancel;
pub(crate) use prepared::Prepared;
pub(crate) use scheduler::Scheduler;
pub use scheduler::{MOST_TASKS, TaskId};
pub(crate) use task::Solution;
pub use task::{Answer, Task};
