//! Playing on a board. A round, a lesson, a drill and a review's exercise all go through here, and
//! differ only in how they judge a jump.

use marble_engine::{Hole, Jump, Line, Outlook, Position, Refusal, Shape};
use serde::Serialize;

use crate::rejection::Rejection;
use crate::views::{CoachMark, JumpView, Picture, Verdict, hole_names, refusal_text};
use crate::wording::{Language, say};

/// What the board shows beyond its line. None of it is saved.
#[derive(Default)]
pub struct Playing {
    last: Option<Change>,
    /// Grows whenever something happens, even the same thing again.
    news: u32,
}

/// What the page animates, sounds and speaks.
#[derive(Clone, Copy)]
pub enum Change {
    Jumped(Jump),
    Undone(Jump),
    Refused(Refusal, Hole),
}

/// How the line on the board stands, in the eyes of whatever judges it.
#[derive(Default)]
pub struct Judged {
    pub takes_jump: bool,
    pub judgement: Option<Judgement>,
    /// The sentence under the board, unless a jump has just been refused.
    pub text: String,
    /// The sentence is a task, which stays while a marble is in hand.
    pub is_task: bool,
    pub verdict: Option<Verdict>,
    pub hint: Option<Jump>,
    /// The hint only makes the best of a loss.
    pub is_hint_losing: bool,
    /// A jump that is shown as wrong, and is not played.
    pub mistake: Option<Jump>,
    pub outlooks: Vec<(Jump, Outlook)>,
    pub block: Position,
    pub marked: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    /// A search is still at work on the last jump.
    Pending,
    /// The round is won, or the task is done.
    Right,
    /// The last jump was legal, but not what was asked for.
    Wrong,
    /// The search reached its limit.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub picture: Picture,
    pub takes_jump: bool,
    /// The legal ones, so that picking up and dragging need no call.
    pub jumps: Vec<JumpView>,
    pub judgement: Option<Judgement>,
    pub hint: Option<JumpView>,
    pub is_hint_losing: bool,
    pub mistake: Option<JumpView>,
    /// What the coach has said of jumps from here.
    pub outlooks: Vec<(JumpView, CoachMark)>,
    /// The holes to outline.
    pub block: Vec<&'static str>,
    /// The holes that the sentence points at.
    pub marked: Vec<&'static str>,
    pub status: Status,
    /// Changes whenever something happens, even the same thing again.
    pub news: u32,
    pub motion: Option<Motion>,
}

/// The sentence under the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// It names no hole, since the board may show no names.
    pub text: String,
    pub is_task: bool,
    /// The jump that the board shows, with its holes named, for a screen reader.
    pub spoken: Option<String>,
    /// A refusal's code.
    pub reason: Option<&'static str>,
    /// A hint's verdict.
    pub verdict: Option<Verdict>,
}

/// Something to animate.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Motion {
    Jump { jump: JumpView },
    Undo { jump: JumpView },
    Refusal { hole: &'static str },
}

pub fn hole_named(shape: &Shape, name: &str) -> Result<Hole, Rejection> {
    shape.hole(name).ok_or(Rejection::Unknown("hole"))
}

impl Playing {
    /// The jump between two holes at the end of `line`, for the caller to judge. If the rules
    /// refuse it there is none, and the board says why.
    pub fn check(&mut self, line: &Line, from: &str, to: &str) -> Result<Option<Jump>, Rejection> {
        let (from, to) = (hole_named(line.shape(), from)?, hole_named(line.shape(), to)?);
        let jump = line.shape().check(line.position(), from, to);
        Ok(jump.map_err(|refusal| self.note(Some(Change::Refused(refusal, to)))).ok())
    }

    /// With no change, something has happened that moves nothing.
    pub fn note(&mut self, change: Option<Change>) {
        (self.last, self.news) = (change, self.news.wrapping_add(1));
    }

    pub fn last(&self) -> Option<Change> {
        self.last
    }

    pub fn view(&self, line: &Line, judged: Judged, language: Language) -> BoardView {
        let shape = line.shape();
        let jump_view = |jump| JumpView::new(shape, jump);
        let outlook =
            |&(jump, outlook): &(Jump, Outlook)| (jump_view(jump), CoachMark::of(outlook));
        BoardView {
            picture: Picture::of(line),
            takes_jump: judged.takes_jump,
            jumps: line.legal_jumps().map(jump_view).collect(),
            judgement: judged.judgement,
            hint: judged.hint.map(jump_view),
            is_hint_losing: judged.is_hint_losing,
            mistake: judged.mistake.map(jump_view),
            outlooks: judged.outlooks.iter().map(outlook).collect(),
            block: hole_names(shape, judged.block),
            marked: hole_names(shape, judged.marked),
            news: self.news,
            motion: self.last.map(|change| match change {
                Change::Jumped(jump) => Motion::Jump { jump: jump_view(jump) },
                Change::Undone(jump) => Motion::Undo { jump: jump_view(jump) },
                Change::Refused(_, hole) => Motion::Refusal { hole: shape.hole_name(hole) },
            }),
            status: self.status(line, judged, language),
        }
    }

    fn status(&self, line: &Line, judged: Judged, language: Language) -> Status {
        let (shape, marbles) = (line.shape(), line.position().count());
        let Judged { text, is_task, verdict, hint, .. } = judged;
        let spoken = match (hint, self.last) {
            (Some(jump), _) => Some(("spoken-arrow", jump)),
            (None, Some(Change::Jumped(jump))) => Some(("spoken-jumped", jump)),
            (None, Some(Change::Undone(jump))) => Some(("spoken-undone", jump)),
            (None, Some(Change::Refused(..)) | None) => None,
        };
        let spoken = spoken.map(|(id, jump)| {
            let JumpView { from, over, to } = JumpView::new(shape, jump);
            say!(language, id, from = from, over = over, to = to, marbles = marbles)
        });
        match self.last {
            Some(Change::Refused(refusal, _)) => {
                let text = refusal_text(refusal, language);
                Status { text, is_task, spoken, reason: Some(refusal.code()), verdict: None }
            }
            _ => Status { text, is_task, spoken, reason: None, verdict },
        }
    }
}
