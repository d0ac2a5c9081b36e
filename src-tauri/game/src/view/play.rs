//! The play screen.

use marble_engine::{Advice, Level, Line};
use serde::Serialize;
use ts_rs::TS;

use super::primer::{JumpView, Picture};
use super::status::Status;
use crate::Game;
use crate::game::{Allowed, Event};
use crate::result::Grade;
use crate::round::Round;
use crate::stats::Record;
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// The round's id.
    round: String,
    category: String,
    title: String,
    subtitle: String,
    picture: Picture,
    jumps: Vec<JumpView>,
    last_jump: Option<JumpView>,
    hint: Option<JumpView>,
    moves: usize,
    #[ts(type = "number")]
    millis: u64,
    is_clock_running: bool,
    is_paused: bool,
    /// Whether new puzzles can be dealt here.
    is_dealt: bool,
    allowed: Allowed,
    /// The words on the button that goes back to where all was not lost.
    rewind: Option<String>,
    status: Status,
    /// Changes whenever something happens, even the same thing again.
    news: u32,
    motion: Option<Motion>,
    result: Option<ResultView>,
}

/// Something to animate and sound.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Motion {
    Jump { jump: JumpView },
    Undo { jump: JumpView },
    Refusal { hole: &'static str },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ResultView {
    grade: Grade,
    title: String,
    /// Moves, jumps undone and hints.
    facts: Vec<String>,
    record: Option<String>,
    is_recorded: bool,
}

impl PlayView {
    pub fn new(game: &Game) -> Self {
        let (language, category, round) =
            (game.language(), game.profile.current, &game.table().round);
        let line = &round.line;
        let jump_view = |jump| JumpView::new(line.board(), jump);
        let hint = match game.event {
            Some((Event::Advised(Advice::Target { jump } | Advice::Elsewhere { jump, .. }), _)) => {
                jump
            }
            _ => None,
        };
        let motion = game.event.and_then(|(event, _)| match event {
            Event::Jumped(jump) => Some(Motion::Jump { jump: jump_view(jump) }),
            Event::Undone(jump) => Some(Motion::Undo { jump: jump_view(jump) }),
            Event::Refused { to, .. } => Some(Motion::Refusal { hole: line.board().hole_name(to) }),
            _ => None,
        });
        Self {
            round: round.id.to_string(),
            category: category.to_string(),
            title: say!(language, format!("board-{}", category.board.name())),
            subtitle: say!(language, format!("level-{}", category.level.name())),
            picture: Picture::of(line),
            jumps: line.legal_jumps().map(jump_view).collect(),
            last_jump: line.jumps().last().copied().map(jump_view),
            hint: hint.map(jump_view),
            moves: line.moves().count(),
            millis: round.time.as_millis() as u64,
            is_clock_running: game.is_clock_running(),
            is_paused: round.paused,
            is_dealt: category.level != Level::Challenge,
            allowed: game.allowed(),
            rewind: game.jumps_to_rewind().map(|jumps| say!(language, "rewind", jumps = jumps)),
            status: Status::new(game),
            news: game.event.map_or(0, |(_, revision)| revision),
            motion,
            result: line.is_over().then(|| ResultView::new(round, language)),
        }
    }
}

impl ResultView {
    fn new(round: &Round, language: Language) -> Self {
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
            facts: vec![
                say!(language, "fact-moves", count = round.line.moves().count()),
                say!(language, "fact-undone", count = round.undone),
                hints,
            ],
            record: (!records.is_empty()).then(|| {
                say!(language, "records", count = records.len(), list = records.join(", "))
            }),
            is_recorded: round.is_recorded(),
        }
    }
}

/// The grade's name, or just the count where there is no grade.
pub fn grade_title(line: &Line, language: Language) -> String {
    match Grade::of(line).message() {
        Some(id) => say!(language, id),
        None => say!(language, "marbles", count = line.position().count()),
    }
}
