//! A mistake and a better jump, each played out to its end, for two boards side by side.

use marble_engine::{Ending, Line};
use serde::Serialize;

use super::mistake::{Mistake, left_over};
use crate::views::{Picture, hole_names};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// So many jumps show the difference, and are played slowly.
    pub slow_jumps: usize,
    /// What to watch for, if the reason does not say.
    pub sentence: Option<String>,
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
    /// The marbles to flag at the end.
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
            left: hole_names(line.shape(), left_over(line)),
        };
        let [with_it, without_it] = [&mistake.with_it, &mistake.without_it].map(played_out);
        let rescue = mistake.jumps_to_rescue();
        let sentence = rescue.map(|_| say!(language, "watch-the-rescue"));
        Self { slow_jumps: rescue.unwrap_or(1), sentence, with_it, without_it }
    }
}
