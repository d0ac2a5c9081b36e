//! "Find the better jump": the position before a mistake, to be answered on the board.

use marble_engine::{Hole, Jump, Line, Refusal};
use serde::Serialize;

use super::mistake::Mistake;
use crate::context::Context;
use crate::tasks::Task;
use crate::views::{JumpView, Picture, refusal_text};
use crate::wording::say;

pub struct Exercise {
    mistake: Mistake,
    /// The round up to the mistake.
    line: Line,
    attempt: Option<Result<(Jump, Judgement), Refusal>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    Pending,
    Right,
    Wrong,
    /// The search reached its limit.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    pub step: usize,
    /// Only a right jump moves the marbles.
    pub picture: Picture,
    /// Those that may be tried.
    pub jumps: Vec<JumpView>,
    /// The latest that was tried, or at first the round's own.
    pub tried: JumpView,
    pub judgement: Option<Judgement>,
    pub text: String,
    pub is_playable: bool,
}

impl Exercise {
    pub fn new(round: &Line, mistake: Mistake) -> Self {
        Self { mistake, line: round.up_to(mistake.step), attempt: None }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.attempt, Some(Ok((_, Judgement::Right))))
    }

    /// Any jump that keeps the best finish is right. The two that the review knows need no search.
    pub fn try_jump(&mut self, from: Hole, to: Hole) {
        let judged = |jump| match jump {
            _ if jump == self.mistake.better => (jump, Judgement::Right),
            _ if jump == self.mistake.played => (jump, Judgement::Wrong),
            _ => (jump, Judgement::Pending),
        };
        self.attempt = Some(self.line.clone().jump(from, to).map(judged));
    }

    pub fn task(&self) -> Option<Task> {
        let line = self.line_if(Judgement::Pending)?;
        Some(Task::CanEnd { line, ending: self.mistake.kept })
    }

    pub fn take_answer(&mut self, can_end: Option<bool>) {
        if let Some(Ok((_, judgement))) = &mut self.attempt {
            *judgement = match can_end {
                Some(true) => Judgement::Right,
                Some(false) => Judgement::Wrong,
                None => Judgement::Unknown,
            };
        }
    }

    /// The line that is on the board.
    pub fn shown(&self) -> Line {
        self.line_if(Judgement::Right).unwrap_or_else(|| self.line.clone())
    }

    /// The line with the jump that was tried, if that is how it is judged.
    fn line_if(&self, wanted: Judgement) -> Option<Line> {
        let (jump, _) = self.attempt?.ok().filter(|&(_, judgement)| judgement == wanted)?;
        let mut line = self.line.clone();
        line.jump(jump.from, jump.to).ok()?;
        Some(line)
    }

    pub fn view(&self, context: &Context) -> ExerciseView {
        let (board, tried) = (self.line.board(), self.attempt.and_then(Result::ok));
        let jumps = self.line.legal_jumps().filter(|_| !self.is_solved());
        ExerciseView {
            step: self.mistake.step,
            picture: Picture::of(&self.shown()),
            jumps: jumps.map(|jump| JumpView::new(board, jump)).collect(),
            tried: JumpView::new(board, tried.map_or(self.mistake.played, |(jump, _)| jump)),
            judgement: tried.map(|(_, judgement)| judgement),
            text: self.text(context),
            is_playable: !self.shown().is_over(),
        }
    }

    fn text(&self, context: &Context) -> String {
        let language = context.language();
        let Mistake { kept, played, .. } = self.mistake;
        let needs_target = !kept.falls_short && self.line.puzzle().target.is_some();
        let with_goal = |id| match needs_target {
            true => say!(language, format!("exercise-{id}-target")),
            false => say!(language, format!("exercise-{id}"), marbles = kept.marbles),
        };
        match self.attempt {
            None => with_goal("ask"),
            Some(Err(refusal)) => refusal_text(refusal, self.line.board(), language),
            Some(Ok((jump, _))) if jump == played => say!(language, "exercise-same"),
            Some(Ok((_, Judgement::Pending))) => context.searching_text(),
            Some(Ok((_, Judgement::Right))) => with_goal("right"),
            Some(Ok((_, Judgement::Wrong))) => with_goal("wrong"),
            Some(Ok((_, Judgement::Unknown))) => say!(language, "exercise-unknown"),
        }
    }
}
