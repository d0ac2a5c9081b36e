//! What the page draws of a drill, and of each kind in the list of lessons.

use marble_engine::{Board, DRILL_LEVELS, DrillKind, Position, Proof, Puzzle};
use serde::Serialize;

use super::attempt::{Attempt, DrillState, News};
use crate::profile::DrillRecord;
use crate::screens::play::Motion;
use crate::views::{JumpView, Picture, Sequel, hole_names, refusal_text, sequel};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    pub title: String,
    pub level: u32,
    /// It moves with every success, and not only with the level.
    pub share_done: f32,
    /// The level and the number solved, in words.
    pub progress: String,
    pub state: DrillState,
    pub picture: Picture,
    /// The legal jumps, while one may be made.
    pub jumps: Vec<JumpView>,
    pub last_jump: Option<JumpView>,
    pub hint: Option<JumpView>,
    pub block: Vec<&'static str>,
    pub marked: Vec<&'static str>,
    pub text: String,
    /// A refusal's code.
    pub reason: Option<&'static str>,
    pub can_undo: bool,
    /// Changes whenever something happens, even the same thing again.
    pub news: u32,
    pub motion: Option<Motion>,
    /// Once a winning jump is found, the jumps that go on to win.
    pub sequel: Sequel,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DrillTile {
    #[cfg_attr(test, ts(type = "string"))]
    pub kind: DrillKind,
    pub title: String,
    pub picture: Picture,
    pub progress: String,
}

impl DrillTile {
    pub(crate) fn new(kind: DrillKind, record: DrillRecord, language: Language) -> Self {
        let example = match kind {
            DrillKind::WinningJump => "d2 c3 d3 e4 f4 c5 d5",
            DrillKind::ClearBlock => "b3 c3 d3 c4 d4 c5 d5",
            DrillKind::OneMove => "a3 b3 d3 e4 d5 c6",
        };
        let start = cross().read_position(example).expect("holes of the cross");
        Self {
            kind,
            title: words(kind, "title", language),
            picture: Picture::at_start(Puzzle { board: cross(), start, target: None }),
            progress: progress_text(record.level(), record, language),
        }
    }
}

impl DrillView {
    pub(super) fn waiting(
        kind: DrillKind,
        record: DrillRecord,
        news: u32,
        language: Language,
    ) -> Self {
        Self {
            title: words(kind, "title", language),
            level: record.level(),
            share_done: record.share_done(),
            progress: progress_text(record.level(), record, language),
            state: DrillState::Waiting,
            picture: Picture::empty(cross()),
            jumps: Vec::new(),
            last_jump: None,
            hint: None,
            block: Vec::new(),
            marked: Vec::new(),
            text: words(kind, "task", language),
            reason: None,
            can_undo: false,
            news,
            motion: None,
            sequel: Vec::new(),
        }
    }

    pub(super) fn showing(
        self,
        attempt: &Attempt,
        record: DrillRecord,
        language: Language,
    ) -> Self {
        let (Attempt { drill, line, news, .. }, state) = (attempt, attempt.state());
        let board = line.board();
        let jump_view = |jump| JumpView::new(board, jump);
        let (text, marked) = sentence(attempt, record, language);
        let rest =
            drill.solution.jumps().get(drill.length()..).filter(|_| state == DrillState::Solved);
        Self {
            level: attempt.level,
            progress: progress_text(attempt.level, record, language),
            state,
            picture: Picture::of(line),
            jumps: line
                .legal_jumps()
                .filter(|_| state == DrillState::Going)
                .map(jump_view)
                .collect(),
            last_jump: line.jumps().last().copied().map(jump_view),
            hint: attempt.hint().map(jump_view),
            block: hole_names(board, drill.block()),
            marked: hole_names(board, marked),
            text,
            reason: if let Some(News::Refused(why, _)) = news { Some(why.code()) } else { None },
            can_undo: attempt.can_undo(),
            motion: news.and_then(|news| match news {
                News::Jumped(jump) => Some(Motion::Jump { jump: jump_view(jump) }),
                News::Undone(jump) => Some(Motion::Undo { jump: jump_view(jump) }),
                News::Refused(_, hole) => Some(Motion::Refusal { hole: board.hole_name(hole) }),
                News::Hinted => None,
            }),
            sequel: sequel(&drill.solution.up_to(drill.length()), rest.unwrap_or_default()),
            ..self
        }
    }
}

/// What to say under the board, and the holes that it calls marked.
fn sentence(attempt: &Attempt, record: DrillRecord, language: Language) -> (String, Position) {
    let (Attempt { drill, line, .. }, kind) = (attempt, attempt.drill.kind);
    let staying = (kind == DrillKind::ClearBlock).then(|| drill.solution.position());
    let text = match (attempt.state(), attempt.news) {
        (_, Some(News::Refused(why, _))) => refusal_text(why, line.board(), language),
        (DrillState::Wrong, _) if kind == DrillKind::OneMove && line.moves().count() > 1 => {
            say!(language, "stray-other-marble")
        }
        (DrillState::Wrong, _) => match Proof::find(line.board(), line.position(), None) {
            Some(Proof::Stranded(hole)) if kind == DrillKind::WinningJump => {
                return (say!(language, "stray-stranded"), Position::default().with(hole));
            }
            _ => words(kind, "wrong", language),
        },
        (DrillState::Solved, _) if record.level() > attempt.level => {
            say!(language, "drill-level-up", level = record.level())
        }
        (DrillState::Solved, _) => words(kind, "solved", language),
        (DrillState::Going | DrillState::Waiting, _) => words(kind, "task", language),
    };
    (text, staying.unwrap_or_default())
}

fn words(kind: DrillKind, what: &str, language: Language) -> String {
    let name = match kind {
        DrillKind::WinningJump => "winning-jump",
        DrillKind::ClearBlock => "clear-block",
        DrillKind::OneMove => "one-move",
    };
    say!(language, format!("drill-{name}-{what}"))
}

fn progress_text(level: u32, record: DrillRecord, language: Language) -> String {
    say!(language, "drill-progress", level = level, all = DRILL_LEVELS, solved = record.solved)
}

fn cross() -> &'static Board {
    Board::named("english").expect("a known board")
}
