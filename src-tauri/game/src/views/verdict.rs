//! What the solver says of a position or a jump, in one word.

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
            Advice::Lost { .. } => Self::Lost,
            Advice::Unknown => Self::Unknown,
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

/// What the coach draws where a jump would land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum CoachMark {
    Target,
    Elsewhere,
    Best,
    Worse,
    Lost,
    Unknown,
}

impl CoachMark {
    pub(crate) fn of(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Target => Self::Target,
            Outlook::Elsewhere => Self::Elsewhere,
            Outlook::Best => Self::Best,
            Outlook::Worse => Self::Worse,
            Outlook::Lost => Self::Lost,
            Outlook::Unknown => Self::Unknown,
        }
    }
}
