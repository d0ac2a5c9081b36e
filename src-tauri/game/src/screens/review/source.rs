//! The round that a review is about.

use marble_engine::Line;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::id::Id;
use crate::rejection::{Rejection, Stop};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Source {
    /// The round on the board.
    Round,
    /// A round in the history.
    Result { key: Id },
}

impl Source {
    pub(crate) fn line(&self, context: &Context) -> Result<Line, Stop> {
        Ok(match self {
            Self::Round => context.profile().round().line.clone(),
            Self::Result { key } => {
                let result = context.data.history.iter().rfind(|it| it.key() == *key);
                result.and_then(|it| it.line().ok()).ok_or(Rejection::Unknown("round"))?
            }
        })
    }
}
