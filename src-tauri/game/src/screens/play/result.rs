//! The result of a round that is out of jumps.

use marble_engine::{Claim, Line, Par};
use serde::Serialize;

use crate::context::Context;
use crate::round::{Grade, Record};
use crate::views::grade_title;
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    /// None in a lesson.
    pub grade: Option<Grade>,
    pub title: String,
    /// Moves and par, jumps undone and hints.
    pub facts: Vec<String>,
    pub record: Option<String>,
    /// It is recorded, or counts although the round stays open.
    pub is_counted: bool,
    /// It is recorded, and so frozen.
    pub is_recorded: bool,
}

impl ResultView {
    pub(super) fn new(context: &Context) -> Self {
        let (round, language) = (context.profile().round(), context.language());
        let (policy, is_recorded) = (context.profile().current.policy(), round.is_recorded());
        let is_counted = is_recorded || (policy.counts_one_marble_at_once && round.marbles() == 1);
        if !policy.is_graded {
            let title = say!(language, "lesson-completed");
            return Self {
                grade: None,
                title,
                facts: Vec::new(),
                record: None,
                is_counted,
                is_recorded,
            };
        }
        let moves = say!(language, "fact-moves", count = round.line.moves().count());
        let moves = match context.prepared.par(round.puzzle()) {
            Some(par) => format!("{moves} ({})", par_text(&par, &round.line, language)),
            None => moves,
        };
        let hints = match round.hints.len() {
            0 if round.is_helped => say!(language, "fact-helped"),
            count => say!(language, "fact-hints", count = count),
        };
        let record = |record: &Record| match record {
            Record::Time => say!(language, "record-time"),
            Record::Moves => say!(language, "record-moves"),
            Record::Marbles => say!(language, "record-marbles"),
            Record::Run => say!(language, "record-run"),
        };
        let records: Vec<_> = round.recorded.iter().flatten().map(record).collect();
        Self {
            grade: Some(Grade::of(&round.line)),
            title: grade_title(&round.line, language),
            facts: vec![moves, say!(language, "fact-undone", count = round.undone), hints],
            record: (!records.is_empty()).then(|| {
                say!(language, "records", count = records.len(), list = records.join(", "))
            }),
            is_counted,
            is_recorded,
        }
    }
}

fn par_text(par: &Par, line: &Line, language: Language) -> String {
    let id = match par.claim {
        // A round that falls short can take fewer moves than the "fewest".
        _ if !line.is_perfect() => "par-unsolved",
        Claim::Fewest => "par-fewest",
        Claim::BestKnown => "par-best-known",
        Claim::Found => "par-found",
    };
    say!(language, id, moves = par.moves())
}
