//! The drill in play, and the making of the next.

use marble_engine::{Drill, DrillKind};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, DrillState};
use super::view::DrillView;
use crate::context::Context;
use crate::id::Id;
use crate::rejection::{Rejection, Stop, require};
use crate::screens::screen::{Next, Screen};
use crate::tasks::{Answer, Task};

pub struct Drills {
    kind: DrillKind,
    attempt: Option<Attempt>,
    /// The seed of the next drill, which is made while the player looks at the one just solved.
    seed: Id,
    next: Option<Drill>,
    /// Grows whenever something happens, even the same thing again.
    news_count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrillAddress {
    #[cfg_attr(test, ts(type = "string"))]
    pub kind: DrillKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum DrillIntention {
    Jump { from: String, to: String },
    Undo,
    Restart,
    Hint,
    Next,
}

impl Drills {
    fn begin(&mut self, drill: Drill, context: &mut Context) {
        self.attempt = Some(Attempt::new(drill, context.profile().drill_record(self.kind).level()));
        self.seed = context.new_id();
    }
}

impl Screen for Drills {
    type Address = DrillAddress;
    type Intention = DrillIntention;
    type View = DrillView;

    fn open(DrillAddress { kind }: DrillAddress, context: &mut Context) -> Result<Self, Stop> {
        Ok(Self { kind, attempt: None, seed: context.new_id(), next: None, news_count: 0 })
    }

    fn handle(&mut self, intention: DrillIntention, context: &mut Context) -> Result<Next, Stop> {
        let attempt = self.attempt.as_mut().ok_or(Rejection::OutOfTurn("there is no drill yet"))?;
        let is_allowed = match intention {
            DrillIntention::Jump { .. } => attempt.state() == DrillState::Going,
            DrillIntention::Undo | DrillIntention::Restart => attempt.can_undo(),
            DrillIntention::Hint => attempt.state() != DrillState::Solved,
            DrillIntention::Next => attempt.state() == DrillState::Solved,
        };
        require(is_allowed, "the drill does not allow that now")?;
        let board = attempt.line.board();
        let hole = |name: &str| board.hole(name).ok_or(Rejection::Unknown("hole"));
        let records = &mut context.data.profile.drills;
        match intention {
            DrillIntention::Jump { from, to } => {
                attempt.jump(hole(&from)?, hole(&to)?, records.entry(self.kind).or_default());
            }
            DrillIntention::Undo => attempt.undo(),
            DrillIntention::Restart => attempt.restart(),
            DrillIntention::Hint => attempt.ask_for_hint(records.entry(self.kind).or_default()),
            DrillIntention::Next => match self.next.take() {
                Some(drill) => self.begin(drill, context),
                None => self.attempt = None,
            },
        }
        self.news_count = self.news_count.wrapping_add(1);
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Task> {
        let is_due = self.attempt.as_ref().is_none_or(|it| it.state() == DrillState::Solved);
        let level = context.profile().drill_record(self.kind).level();
        let task = Task::Drill { kind: self.kind, level, seed: self.seed };
        (is_due && self.next.is_none()).then_some(task).into_iter().collect()
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Drill(drill) if self.attempt.is_none() => self.begin(drill, context),
            Answer::Drill(drill) => self.next = Some(drill),
            _ => {}
        }
    }

    fn view(&self, context: &Context) -> DrillView {
        let (record, language) = (context.profile().drill_record(self.kind), context.language());
        let waiting = DrillView::waiting(self.kind, record, self.news_count, language);
        match &self.attempt {
            Some(attempt) => waiting.showing(attempt, record, language),
            None => waiting,
        }
    }
}
