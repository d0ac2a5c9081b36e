//! The result of a round that is out of jumps.

use marble_engine::{Claim, Line, Par};
use serde::Serialize;
use ts_rs::TS;

use crate::Game;
use crate::result::Grade;
use crate::stats::Record;
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    grade: Grade,
    title: String,
    /// Moves and par, jumps undone and hints.
    facts: Vec<String>,
    record: Option<String>,
    is_recorded: bool,
}

impl ResultView {
    pub fn new(game: &Game) -> Self {
        let (round, language) = (&game.table().round, game.language());
        let moves = say!(language, "fact-moves", count = round.line.moves().count());
        let moves = match game.par.as_ref().filter(|_| game.profile.current.lesson().is_none()) {
            Some(par) => format!("{moves} ({})", par_text(par, &round.line, language)),
            None => moves,
        };
        let grade = Grade::of(&round.line);
        let hints = match round.hints.len() {
            0 if round.hinted => say!(language, "fact-helped"),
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
            grade,
            title: grade_title(&round.line, language),
            facts: vec![moves, say!(language, "fact-undone", count = round.undone), hints],
            record: (!records.is_empty()).then(|| {
                say!(language, "records", count = records.len(), list = records.join(", "))
            }),
            is_recorded: round.is_recorded(),
        }
    }
}

pub fn grade_title(line: &Line, language: Language) -> String {
    Grade::title(line.position().count(), line.is_perfect(), language)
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
