//! "Find the better jump": the position before a mistake, to be answered on the board.

use marble_engine::{Jump, Line};
use serde::Serialize;

use super::mistake::Mistake;
use crate::context::Context;
use crate::playing::{BoardView, Change, Judged, Judgement, Playing};
use crate::rejection::Rejection;
use crate::tasks::CanEnd;
use crate::wording::say;

pub struct Exercise {
    mistake: Mistake,
    /// The round up to the mistake.
    line: Line,
    board: Playing,
    attempt: Option<(Jump, Judgement)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    pub step: usize,
    /// Only a right jump moves the marbles.
    #[serde(flatten)]
    pub board: BoardView,
    pub is_playable: bool,
}

impl Exercise {
    pub fn new(round: &Line, mistake: Mistake) -> Self {
        Self { line: round.up_to(mistake.step), mistake, board: Playing::default(), attempt: None }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.attempt, Some((_, Judgement::Right)))
    }

    /// Any jump that keeps the best finish is right. The two that the review knows need no search.
    pub fn try_jump(&mut self, from: &str, to: &str) -> Result<(), Rejection> {
        match self.board.check(&self.line, from, to)? {
            Some(jump) if jump == self.mistake.better() => self.judge(jump, Judgement::Right),
            Some(jump) if jump == self.mistake.played() => self.judge(jump, Judgement::Wrong),
            Some(jump) => self.judge(jump, Judgement::Pending),
            None => self.attempt = None,
        }
        Ok(())
    }

    pub fn task(&self) -> Option<CanEnd> {
        Some(CanEnd { line: self.line_if(Judgement::Pending)?, ending: self.mistake.kept() })
    }

    pub fn take_answer(&mut self, can_end: Option<bool>) {
        let judgement = match can_end {
            Some(true) => Judgement::Right,
            Some(false) => Judgement::Wrong,
            None => Judgement::Unknown,
        };
        self.attempt.into_iter().for_each(|(jump, _)| self.judge(jump, judgement));
    }

    fn judge(&mut self, jump: Jump, judgement: Judgement) {
        self.attempt = Some((jump, judgement));
        self.board.note((judgement == Judgement::Right).then_some(Change::Jumped(jump)));
    }

    /// The line that is on the board.
    pub fn shown(&self) -> Line {
        self.line_if(Judgement::Right).unwrap_or_else(|| self.line.clone())
    }

    /// The line with the jump that was tried, if that is how it is judged.
    fn line_if(&self, wanted: Judgement) -> Option<Line> {
        let (jump, _) = self.attempt.filter(|&(_, judgement)| judgement == wanted)?;
        Some(self.line.then(&[jump]))
    }

    pub fn view(&self, context: &Context) -> ExerciseView {
        let (tried, judgement) = self.attempt.unzip();
        let judged = Judged {
            takes_jump: !self.is_solved(),
            judgement,
            text: self.text(context),
            is_task: true,
            // The latest that was tried, or at first the round's own.
            mistake: (!self.is_solved()).then(|| tried.unwrap_or(self.mistake.played())),
            ..Judged::default()
        };
        ExerciseView {
            step: self.mistake.step,
            board: self.board.view(&self.shown(), judged, context.language()),
            is_playable: !self.shown().is_over(),
        }
    }

    fn text(&self, context: &Context) -> String {
        let language = context.language();
        match self.attempt {
            None => say!(language, "exercise-ask"),
            Some((_, Judgement::Pending)) => context.searching_text(),
            Some((_, Judgement::Right)) => say!(language, "exercise-right"),
            Some((_, Judgement::Wrong)) => say!(language, "exercise-wrong"),
            Some((_, Judgement::Unknown)) => say!(language, "exercise-unknown"),
        }
    }
}
