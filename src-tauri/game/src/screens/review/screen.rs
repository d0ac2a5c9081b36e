//! The review as a screen: what the player does there, and the searches that it asks for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::mistake::Mistake;
use super::state::{Review, ReviewAddress};
use super::view::ReviewView;
use crate::context::Context;
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;
use crate::screen::{Next, Screen};
use crate::tasks::{FindMistakes, Findings, Outcome};
use crate::wanted::Wanted;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ReviewIntention {
    /// Plays on after the first `step` jumps, or from the exercise if one is open.
    Practise {
        step: usize,
    },
    /// Opens the exercise on the mistake that follows the first `step` jumps.
    OpenExercise {
        step: usize,
    },
    CloseExercise,
    /// Plays that mistake out beside a better jump.
    Compare {
        step: usize,
    },
    TryJump {
        from: String,
        to: String,
    },
}

impl Screen for Review {
    type Address = ReviewAddress;
    type Intention = ReviewIntention;
    type View = ReviewView;

    fn open(address: ReviewAddress, context: &mut Context) -> Result<Self, Stop> {
        let line = address.source.line(context)?;
        require(line.is_over(), "only a finished round can be reviewed")?;
        let (mistakes, answered) = (Vec::new(), BTreeSet::new());
        Ok(Self { line, findings: None, mistakes, exercise: None, compared: None, answered })
    }

    fn handle(&mut self, intention: ReviewIntention, context: &mut Context) -> Result<Next, Stop> {
        match intention {
            ReviewIntention::Practise { step } => {
                let line =
                    self.exercise.as_ref().map_or_else(|| self.line.up_to(step), Exercise::shown);
                require(!line.is_over(), "there is no position to play on from")?;
                context.begin(Place::Free, line);
                return Ok(Next::Board);
            }
            ReviewIntention::OpenExercise { step } => {
                let is_about_moves = self.mistakes.iter().any(Mistake::only_wastes_a_move);
                require(!is_about_moves, "a wasted move has no exercise")?;
                let mistake = self.answer(step)?;
                self.exercise = Some(Exercise::new(&self.line, mistake));
            }
            ReviewIntention::Compare { step } => {
                (self.compared, self.exercise) = (Some(self.answer(step)?), None);
            }
            ReviewIntention::CloseExercise => self.exercise = None,
            ReviewIntention::TryJump { from, to } => {
                let open = self.exercise.as_mut().filter(|exercise| !exercise.is_solved());
                let exercise = open.ok_or(Rejection::OutOfTurn("no exercise waits for a jump"))?;
                exercise.try_jump(&from, &to)?;
            }
        }
        context.message = None;
        Ok(Next::Stay)
    }

    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        let task = match self.findings {
            None => {
                Some(Wanted::new(FindMistakes { line: self.line.clone() }, Self::take_findings))
            }
            _ => self
                .exercise
                .as_ref()
                .and_then(Exercise::task)
                .map(|it| Wanted::new(it, Self::take_judgement)),
        };
        Vec::from_iter(task)
    }

    fn view(&self, context: &Context) -> ReviewView {
        ReviewView::new(self, context)
    }
}

impl Review {
    fn take_findings(&mut self, findings: Outcome<Findings>, _: &mut Context) -> Outcome {
        self.mistakes = Mistake::all(&self.line, self.findings.insert(findings?));
        Ok(())
    }

    fn take_judgement(&mut self, can_end: Outcome<Option<bool>>, _: &mut Context) -> Outcome {
        let can_end = can_end?;
        self.exercise.iter_mut().for_each(|exercise| exercise.take_answer(can_end));
        Ok(())
    }

    /// The mistake that follows the first `step` jumps, whose better jump is then no longer hidden.
    fn answer(&mut self, step: usize) -> Result<Mistake, Rejection> {
        let mistake = self.mistakes.iter().find(|mistake| mistake.step == step).cloned();
        let mistake = mistake.ok_or(Rejection::Unknown("mistake"))?;
        self.answered.insert(step);
        Ok(mistake)
    }
}
