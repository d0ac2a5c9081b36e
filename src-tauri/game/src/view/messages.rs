//! What the player is told about saves, exports and imports.

use marble_engine::{NotationError, PASTE_LIMIT_BYTES, PasteError};
use serde::Serialize;
use ts_rs::TS;

use crate::game::{KEPT_LIMIT, Message};
use crate::save::{Fault, Notice};
use crate::transfer::{IMPORT_LIMIT_BYTES, ImportError, NAME_LIMIT};
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MessageView {
    text: String,
    is_error: bool,
}

impl MessageView {
    pub fn new(message: &Message, language: Language) -> Self {
        let good = |text| Self { text, is_error: false };
        let bad = |text| Self { text, is_error: true };
        match message {
            Message::Saved => good(say!(language, "file-saved")),
            Message::Copied => good(say!(language, "copied")),
            Message::Imported { name, rounds } => {
                good(say!(language, "imported", name = name.as_str(), rounds = *rounds))
            }
            Message::AlreadyImported(name) => {
                good(say!(language, "already-imported", name = name.as_str()))
            }
            Message::OwnResults => good(say!(language, "own-results")),
            Message::Restored { rounds } => good(say!(language, "restored", rounds = *rounds)),
            Message::Removed(name) => good(say!(language, "removed", name = name.as_str())),
            Message::Reset => good(say!(language, "reset-done")),
            Message::Kept => good(say!(language, "kept")),
            Message::Discarded => good(say!(language, "discarded")),
            Message::TooManyKept => bad(say!(language, "too-many-kept", limit = KEPT_LIMIT)),
            Message::NothingToPlay => bad(say!(language, "nothing-to-play")),
            Message::Unreadable(error) => bad(paste_error_text(error, language)),
            Message::Failed(cause) => {
                bad(say!(language, "transfer-failed", cause = cause.as_str()))
            }
            Message::BadName => bad(say!(language, "bad-name", limit = NAME_LIMIT)),
            Message::Sealed => bad(say!(language, "sealed")),
            Message::Refused(error) => bad(import_error_text(error, language)),
        }
    }
}

pub fn notice_text(notice: Notice, language: Language) -> String {
    let id = match notice {
        Notice::NewerVersion => "notice-newer-version",
        Notice::Unreadable => "notice-unreadable",
        Notice::DiskFull => "notice-disk-full",
        Notice::CannotSave => "notice-cannot-save",
        Notice::PartlyLost => "notice-partly-lost",
        Notice::Recovered => "notice-recovered",
    };
    say!(language, id)
}

fn import_error_text(error: &ImportError, language: Language) -> String {
    match error {
        ImportError::TooLarge => {
            say!(language, "import-too-large", megabytes = IMPORT_LIMIT_BYTES / 1_000_000)
        }
        ImportError::Empty => say!(language, "import-empty"),
        ImportError::NotAnExport => say!(language, "import-not-an-export"),
        ImportError::Newer => say!(language, "import-newer"),
        ImportError::CutShort => say!(language, "import-cut-short"),
        ImportError::Garbled(cause) => say!(language, "import-garbled", cause = cause.as_str()),
        ImportError::Impossible { number, fault } => {
            say!(
                language,
                "import-impossible",
                number = *number,
                cause = fault_text(fault, language)
            )
        }
    }
}

fn paste_error_text(error: &PasteError, language: Language) -> String {
    match error {
        PasteError::TooLong => {
            say!(language, "paste-too-long", kilobytes = PASTE_LIMIT_BYTES / 1000)
        }
        PasteError::NothingFound => say!(language, "paste-nothing-found"),
        PasteError::Mistyped => say!(language, "paste-mistyped"),
        PasteError::Newer => say!(language, "paste-newer"),
        PasteError::Notation(error) => notation_text(error, language),
    }
}

fn fault_text(fault: &Fault, language: Language) -> String {
    match fault {
        Fault::Unfinished => say!(language, "fault-unfinished"),
        Fault::WrongLevel => say!(language, "fault-wrong-level"),
        Fault::Hinted => say!(language, "fault-hinted"),
        Fault::Notation(error) => notation_text(error, language),
    }
}

fn notation_text(error: &NotationError, language: Language) -> String {
    match error {
        NotationError::UnknownBoard(word) => {
            say!(language, "fault-unknown-board", word = word.as_str())
        }
        NotationError::UnknownHole(word) => {
            say!(language, "fault-unknown-hole", word = word.as_str())
        }
        NotationError::NotAJump(word) => say!(language, "fault-not-a-jump", word = word.as_str()),
        NotationError::Refused { number, jump, refusal } => {
            let reason = say!(language, format!("refusal-{}", refusal.code()));
            say!(language, "fault-refused", number = *number, jump = jump.as_str(), reason = reason)
        }
    }
}
