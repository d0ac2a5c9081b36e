//! What the page draws of a drill, and of each kind in the list of puzzles.

use marble_engine::{Board, DRILL_LEVELS, DrillKind, Goal, Line, Position, Proof, Puzzle};
use serde::Serialize;

use super::attempt::{Attempt, DrillState};
use crate::playing::{BoardView, Judged, Judgement, Playing};
use crate::profile::DrillRecord;
use crate::views::Picture;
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
    #[serde(flatten)]
    pub board: BoardView,
    pub can_undo: bool,
    /// Once a winning jump is found, the jumps that go on to win.
    pub sequel: Vec<Picture>,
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
            picture: Picture::at_start(Puzzle::anywhere(cross().shape(), start)),
            progress: progress_text(record.level(), record, language),
        }
    }
}

impl DrillView {
    /// There is no `attempt` while the drill is being made.
    pub(super) fn new(
        kind: DrillKind,
        attempt: Option<&Attempt>,
        board: &Playing,
        record: DrillRecord,
        language: Language,
    ) -> Self {
        let level = attempt.map_or(record.level(), |attempt| attempt.level);
        let state = attempt.map_or(DrillState::Waiting, Attempt::state);
        let board = match attempt {
            Some(attempt) => board.view(&attempt.line, judge(attempt, record, language), language),
            None => {
                let empty = Line::new(Puzzle::anywhere(cross().shape(), Position::default()));
                let task = Judged { text: words(kind, "task", language), ..Judged::default() };
                board.view(&empty, task, language)
            }
        };
        let solved = attempt.filter(|_| state == DrillState::Solved);
        let rest = solved.map(|it| Picture::sequel(&it.drill.solution, it.drill.length()));
        Self {
            title: words(kind, "title", language),
            level,
            share_done: record.share_done(),
            progress: progress_text(level, record, language),
            state,
            board,
            can_undo: attempt.is_some_and(Attempt::can_undo),
            sequel: rest.unwrap_or_default(),
        }
    }
}

fn judge(attempt: &Attempt, record: DrillRecord, language: Language) -> Judged {
    let (text, marked) = sentence(attempt, record, language);
    Judged {
        takes_jump: attempt.state() == DrillState::Going,
        judgement: match attempt.state() {
            DrillState::Solved => Some(Judgement::Right),
            DrillState::Wrong => Some(Judgement::Wrong),
            DrillState::Going | DrillState::Waiting => None,
        },
        text,
        is_task: true,
        hint: attempt.hint(),
        block: attempt.drill.block(),
        marked,
        ..Judged::default()
    }
}

/// What to say under the board, and the holes that it calls marked.
fn sentence(attempt: &Attempt, record: DrillRecord, language: Language) -> (String, Position) {
    let (Attempt { drill, line, .. }, kind) = (attempt, attempt.drill.kind);
    let staying = (kind == DrillKind::ClearBlock).then(|| drill.solution.position());
    let text = match attempt.state() {
        DrillState::Wrong if kind == DrillKind::OneMove => match line.moves().count() {
            1 => say!(language, "stray-chain-ends"),
            _ => say!(language, "stray-other-marble"),
        },
        DrillState::Wrong => match Proof::find(line.shape(), line.position(), Goal::Anywhere) {
            Some(Proof::Stranded(hole)) if kind == DrillKind::WinningJump => {
                return (say!(language, "stray-stranded"), Position::default().with(hole));
            }
            _ => words(kind, "wrong", language),
        },
        DrillState::Solved if record.level() > attempt.level => {
            say!(language, "drill-level-up", level = record.level())
        }
        DrillState::Solved if record.level() < attempt.level => {
            say!(language, "drill-level-down", level = record.level())
        }
        DrillState::Solved => words(kind, "solved", language),
        DrillState::Going | DrillState::Waiting => words(kind, "task", language),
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
