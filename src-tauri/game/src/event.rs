//! What goes into the game, and what comes out of it for the shell to do. All of it is plain data.

use serde::{Deserialize, Serialize};

use crate::navigation::Intention;
use crate::saves::{FileCopies, SaveFile, Write, WriteOutcome};
use crate::tasks::{Answer, Task, TaskId};
use crate::transfer::{Delivery, Document};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Intention {
        intention: Intention,
    },
    /// Sent every two seconds. It saves the running clock, tries failed writes again, and notices
    /// midnight and any language that was supplied.
    Tick,
    Read {
        files: Vec<FileCopies>,
    },
    Written {
        outcome: WriteOutcome,
    },
    /// Every task that is started ends with one of these, which has no answer if the task was
    /// stopped or failed.
    TaskEnded {
        id: TaskId,
        #[cfg_attr(test, ts(type = "unknown"))]
        answer: Option<Answer>,
    },
    TaskProgressed {
        id: TaskId,
        percent: u8,
    },
    /// The shell has decoded it, as UTF-8 unless a byte order mark says otherwise.
    FilePicked {
        text: String,
    },
    /// How a document was delivered, or why no file was picked.
    Delivered {
        delivery: Delivery,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Effect {
    /// The very next event must be [`Event::Read`].
    Read {
        files: Vec<SaveFile>,
    },
    /// The very next event must be [`Event::Written`].
    Write {
        write: Write,
    },
    /// Run it away from the game, so that play never waits for it.
    StartTask {
        id: TaskId,
        #[cfg_attr(test, ts(type = "unknown"))]
        task: Task,
    },
    StopTask {
        id: TaskId,
    },
    Copy {
        text: String,
    },
    SaveDocument {
        document: Document,
    },
    PickFile {
        limit_bytes: usize,
    },
}
