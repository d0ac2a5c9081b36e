//! The review as a screen: what the player does there, and the searches that it asks for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::mistake::Mistake;
use super::state::{Found, Review, ReviewAddress};
use super::view::ReviewView;
use crate::context::Context;
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;
use crate::round::help::Help;
use crate::screens::screen::{Next, Screen};
use crate::tasks::{Answer, Task};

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
    /// Shows the better jump for that mistake, with no exercise.
    ShowBetter {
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
        let source_line = address.source.line(context)?;
        require(
            address.solution || source_line.is_over(),
            "only a finished round can be reviewed",
        )?;
        let line = if address.solution { source_line.up_to(0) } else { source_line.clone() };
        let (found, answered) = (Found::NotYet, BTreeSet::new());
        Ok(Self { address, source_line, line, found, exercise: None, answered })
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
                let mistake = self.answer(step)?;
                self.exercise = Some(Exercise::new(&self.line, mistake));
            }
            ReviewIntention::ShowBetter { step } => {
                self.answer(step)?;
            }
            ReviewIntention::CloseExercise => self.exercise = None,
            ReviewIntention::TryJump { from, to } => {
                let hole = |name| self.line.board().hole(name).ok_or(Rejection::Unknown("hole"));
                let open = self.exercise.as_mut().filter(|exercise| !exercise.is_solved());
                let exercise = open.ok_or(Rejection::OutOfTurn("no exercise waits for a jump"))?;
                exercise.try_jump(hole(&from)?, hole(&to)?);
            }
        }
        Ok(Next::Stay)
    }

    fn tasks(&self, _: &Context) -> Vec<Task> {
        match self.found {
            Found::NotYet if self.address.solution => {
                vec![Task::Solution { puzzle: self.line.puzzle() }]
            }
            Found::NotYet => vec![Task::Review { line: self.line.clone() }],
            _ => self.exercise.iter().filter_map(Exercise::task).collect(),
        }
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let shown = match answer {
            Answer::Reviewed(findings) => {
                self.found = Found::Review(findings);
                (!self.mistakes().is_empty()).then_some(Help::Mistake)
            }
            Answer::Solution(solution) => {
                let line = solution.line().cloned();
                self.found = Found::Solution(solution);
                line.map(|line| self.line = line).and(Some(Help::Solution))
            }
            // An exercise shows no more than its review, which has counted already.
            Answer::CanEnd(can_end) => {
                self.exercise.iter_mut().for_each(|exercise| exercise.take_answer(can_end));
                None
            }
            _ => None,
        };
        if let Some(help) = shown {
            self.address.source.note_help(help, self.source_line.puzzle(), context);
        }
    }

    fn view(&self, context: &Context) -> ReviewView {
        ReviewView::new(self, context)
    }
}

impl Review {
    /// The mistake that follows the first `step` jumps, whose better jump is then no longer hidden.
    fn answer(&mut self, step: usize) -> Result<Mistake, Rejection> {
        let mistake = self.mistakes().into_iter().find(|mistake| mistake.step == step);
        let mistake = mistake.ok_or(Rejection::Unknown("mistake"))?;
        self.answered.insert(step);
        Ok(mistake)
    }
}
