//! What the player is told about saves, files, imports and pastes.

use marble_engine::{
    LONGEST_SIDE, MOST_HOLES, NotationError, PASTE_LIMIT_BYTES, PasteError, Refusal, ShapeError,
};

use super::message::Message;
use crate::friends::{FRIEND_LIMIT, LinkFault};
use crate::round::Fault;
use crate::saves::Notice;
use crate::transfer::{Delivery, IMPORT_LIMIT_BYTES, ImportError};
use crate::wording::{Language, say};

pub fn delivery_message(delivery: &Delivery, language: Language) -> Option<Message> {
    Some(match delivery {
        Delivery::Saved => Message::done(say!(language, "file-saved")),
        Delivery::Downloading => Message::done(say!(language, "file-downloading")),
        Delivery::NotRead => Message::error(say!(language, "file-not-read")),
        Delivery::Copied => Message::done(say!(language, "copied")),
        Delivery::Cancelled => return None,
        Delivery::TooLarge => Message::error(import_error_text(&ImportError::TooLarge, language)),
        Delivery::NotSaved => Message::error(say!(language, "file-not-saved")),
        Delivery::NotCopied => Message::error(say!(language, "not-copied")),
    })
}

pub fn notice_text(notice: Notice, language: Language) -> String {
    let id = match notice {
        Notice::NewerVersion => "notice-newer-version",
        Notice::Unreadable => "notice-unreadable",
        Notice::DiskFull => "notice-disk-full",
        Notice::CannotSave => "notice-cannot-save",
        Notice::PartlyLost => "notice-partly-lost",
        Notice::NoBackup => "notice-no-backup",
        Notice::Recovered => "notice-recovered",
    };
    say!(language, id)
}

pub fn import_error_text(error: &ImportError, language: Language) -> String {
    let cause = match error {
        ImportError::TooLarge => {
            say!(language, "import-too-large", megabytes = IMPORT_LIMIT_BYTES / 1_000_000)
        }
        ImportError::TooMuch => say!(language, "import-too-much"),
        ImportError::CheckFailed => say!(language, "import-check-failed"),
        ImportError::NotAnExport => {
            say!(language, "import-not-an-export", kilobytes = PASTE_LIMIT_BYTES / 1000)
        }
        ImportError::Newer => say!(language, "too-new"),
        ImportError::CutShort => say!(language, "import-cut-short"),
        ImportError::Altered => say!(language, "import-altered"),
        ImportError::Impossible { number, fault } => {
            say!(
                language,
                "import-impossible",
                number = *number,
                cause = fault_text(fault, language)
            )
        }
    };
    say!(language, "not-imported", cause = cause)
}

pub fn paste_error_text(error: &PasteError, language: Language) -> String {
    match error {
        PasteError::TooLong => {
            say!(language, "paste-too-long", kilobytes = PASTE_LIMIT_BYTES / 1000)
        }
        PasteError::NothingFound => say!(language, "paste-nothing-found"),
        PasteError::Mistyped => say!(language, "paste-mistyped"),
        PasteError::Newer => say!(language, "too-new"),
        PasteError::UnknownNotation => say!(language, "paste-unknown-notation"),
        PasteError::Ambiguous => say!(language, "paste-ambiguous"),
        PasteError::Notation(error) => notation_text(error, language),
    }
}

pub fn link_fault_text(fault: &LinkFault, language: Language) -> String {
    match fault {
        LinkFault::Code(error) => paste_error_text(error, language),
        LinkFault::BreaksRules => say!(language, "link-breaks-rules"),
        LinkFault::DayToCome => say!(language, "link-day-to-come"),
        LinkFault::TooManyFriends => say!(language, "link-too-many-friends", limit = FRIEND_LIMIT),
    }
}

pub fn shape_error_text(error: ShapeError, language: Language) -> String {
    match error {
        ShapeError::TooLong | ShapeError::TooManyHoles => {
            say!(language, "fault-large-board", holes = MOST_HOLES, side = LONGEST_SIDE)
        }
        _ => say!(language, "fault-bad-drawing"),
    }
}

pub fn refusal_text(refusal: Refusal, language: Language) -> String {
    match refusal {
        Refusal::TooFar { over_two_marbles: true } => say!(language, "refusal-two-marbles"),
        Refusal::AcrossGap => say!(language, "refusal-gap"),
        _ => say!(language, format!("refusal-{}", refusal.code())),
    }
}

fn fault_text(fault: &Fault, language: Language) -> String {
    match fault {
        Fault::Unfinished => say!(language, "fault-unfinished"),
        Fault::WrongLevel => say!(language, "fault-wrong-level"),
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
        NotationError::Drawing(error) => shape_error_text(*error, language),
        NotationError::NotAJump(word) => say!(language, "fault-not-a-jump", word = word.as_str()),
        NotationError::Refused { number, jump, refusal } => {
            let reason = refusal_text(*refusal, language);
            say!(language, "fault-refused", number = *number, jump = jump.as_str(), reason = reason)
        }
    }
}
