//! The sentence under the board.

use marble_engine::{Advice, Board, Jump, Lattice, Line, Refusal};
use serde::Serialize;
use ts_rs::TS;

use crate::Game;
use crate::game::Event;
use crate::lessons::{Standing, Stray};
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
pub struct Status {
    text: String,
    /// A refusal's code.
    reason: Option<&'static str>,
    /// A hint's verdict.
    verdict: Option<&'static str>,
}

impl Status {
    pub fn new(game: &Game) -> Self {
        let (language, table) = (game.language(), game.table());
        let line = &table.round.line;
        let marbles = line.position().count();
        let plain = |text| Self { text, reason: None, verdict: None };
        let lesson = lesson_text(game);
        match game.event.map(|(event, _)| event) {
            _ if table.round.paused => plain(say!(language, "paused")),
            Some(Event::Refused { refusal, .. }) => Self {
                reason: Some(refusal.code()),
                ..plain(refusal_text(refusal, line.board(), language))
            },
            Some(Event::Advised(advice)) => Self {
                verdict: Some(verdict(advice)),
                ..plain(advice_text(advice, line.board(), language))
            },
            Some(Event::Searching) => plain(say!(language, "searching")),
            _ if lesson.is_some() => plain(lesson.unwrap_or_default()),
            _ if line.is_over() => plain(ending(line, language)),
            Some(Event::Jumped(jump)) => plain(jump_text("jumped", jump, line, language)),
            Some(Event::Undone(jump)) => plain(jump_text("undone", jump, line, language)),
            Some(Event::Rewound { jumps }) => plain(say!(language, "rewound", jumps = jumps)),
            Some(Event::BroughtBack) => plain(say!(language, "brought-back")),
            _ if table.replaced.is_some() => plain(say!(language, "begun")),
            _ if line.jumps().is_empty() => plain(match line.puzzle().target {
                Some(_) => say!(language, "goal-target"),
                None => say!(language, "goal-anywhere"),
            }),
            _ => plain(say!(language, "carry-on", marbles = marbles)),
        }
    }
}

fn lesson_text(game: &Game) -> Option<String> {
    let (language, board) = (game.language(), game.puzzle().board);
    Some(match game.standing()? {
        Standing::Going { step, .. } => say!(language, format!("step-{}", step.words)),
        Standing::Done => {
            say!(language, format!("lesson-{}-done", game.profile.current.lesson()?.id))
        }
        Standing::Astray { stray, .. } => match stray {
            Stray::OtherMarble => say!(language, "stray-other-marble"),
            Stray::ChainEnds => say!(language, "stray-chain-ends"),
            Stray::Stranded(hole) => say!(language, "stray-stranded", hole = board.hole_name(hole)),
            Stray::AwayFromBlock => say!(language, "stray-away-from-block"),
            Stray::BlockSpoilt => say!(language, "stray-block-spoilt"),
            Stray::TargetLost => say!(language, "stray-target-lost"),
            Stray::OffThePath => say!(language, "stray-off-the-path"),
        },
    })
}

pub fn refusal_text(refusal: Refusal, board: &Board, language: Language) -> String {
    let variant = match refusal {
        Refusal::TooFar { over_two_marbles: true } => "-two-marbles",
        Refusal::NotInLine if board.lattice() == Lattice::Triangular => "-triangular",
        _ => "",
    };
    say!(language, format!("refusal-{}{variant}", refusal.code()))
}

pub fn verdict(advice: Advice) -> &'static str {
    match advice {
        Advice::Target { .. } => "target",
        Advice::Elsewhere { .. } => "elsewhere",
        Advice::Lost { .. } | Advice::LostSince { .. } => "lost",
        Advice::Unknown => "unknown",
    }
}

fn advice_text(advice: Advice, board: &Board, language: Language) -> String {
    match advice {
        Advice::Target { jump: Some(jump) } | Advice::Elsewhere { jump: Some(jump), .. } => {
            let [from, over, to] =
                [jump.from, jump.over, jump.to].map(|hole| board.hole_name(hole));
            say!(language, format!("hint-{}", verdict(advice)), from = from, over = over, to = to)
        }
        Advice::Lost { back: Some(jumps) } => say!(language, "hint-lost", jumps = jumps),
        Advice::LostSince { back } => say!(language, "hint-lost-since", jumps = back),
        Advice::Lost { back: None } => say!(language, "hint-never"),
        _ => say!(language, "hint-unknown"),
    }
}

fn jump_text(id: &str, jump: Jump, line: &Line, language: Language) -> String {
    let [from, to] = [jump.from, jump.to].map(|hole| line.board().hole_name(hole));
    say!(language, id, from = from, to = to, marbles = line.position().count())
}

fn ending(line: &Line, language: Language) -> String {
    match (line.position().count(), line.puzzle().target) {
        (1, None) => say!(language, "end-one"),
        (1, Some(_)) if line.is_perfect() => say!(language, "end-on-target"),
        (1, Some(_)) => say!(language, "end-off-target"),
        (marbles, _) => say!(language, "end-stuck", marbles = marbles),
    }
}
