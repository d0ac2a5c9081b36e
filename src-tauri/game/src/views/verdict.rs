//! What the solver says of a position, in one word.

use marble_engine::{Advice, Outlook};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Target,
    Elsewhere,
    Lost,
    Unknown,
}

impl Verdict {
    pub(crate) fn of(advice: Advice) -> Self {
        match advice {
            Advice::Target { .. } => Self::Target,
            Advice::Elsewhere { .. } => Self::Elsewhere,
            Advice::Lost { .. } | Advice::LostSince { .. } => Self::Lost,
            Advice::Unknown => Self::Unknown,
        }
    }

    pub(crate) fn after_jump(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Target => Self::Target,
            Outlook::Elsewhere => Self::Elsewhere,
            Outlook::Lost => Self::Lost,
            Outlook::Unknown => Self::Unknown,
        }
    }

    /// As in the ids of its messages.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Elsewhere => "elsewhere",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        }
    }
}
