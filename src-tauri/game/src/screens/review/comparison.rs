//! A mistake and a better jump, each played out to its end, for two boards side by side.

use marble_engine::{Ending, Line};
use serde::Serialize;

use super::mistake::Mistake;
use crate::views::{Picture, hole_names};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub step: usize,
    pub with_it: PlayedOut,
    pub without_it: PlayedOut,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayedOut {
    /// The position after each jump.
    pub sequel: Vec<Picture>,
    /// How it ends, in a few words.
    pub outcome: String,
    /// The marbles that keep it from being a Perfect.
    pub left: Vec<&'static str>,
}

impl Comparison {
    pub(super) fn new(mistake: &Mistake, language: Language) -> Self {
        let played_out = |line: &Line| PlayedOut {
            sequel: Picture::sequel(line, mistake.step),
            outcome: match line.ending() {
                _ if mistake.only_wastes_a_move() => {
                    say!(language, "fact-moves", count = line.moves().count())
                }
                Ending::Perfect => say!(language, "grade-perfect"),
                Ending::OffTarget => say!(language, "fact-off-target"),
                Ending::Left(count) => say!(language, "marbles", count = count),
                Ending::Missed => say!(language, "pattern-missed"),
            },
            left: match line.ending() {
                Ending::Perfect => Vec::new(),
                _ => hole_names(line.shape(), line.goal().must_move(line.position())),
            },
        };
        let [with_it, without_it] = [&mistake.with_it, &mistake.without_it].map(played_out);
        Self { step: mistake.step, with_it, without_it }
    }
}
