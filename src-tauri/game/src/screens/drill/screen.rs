//! The drill in play, and the making of the next.

use marble_engine::{Drill, DrillKind};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, DrillState};
use super::view::DrillView;
use crate::context::Context;
use crate::id::Id;
use crate::playing::{Change, Playing};
use crate::rejection::{Rejection, Stop, require};
use crate::screen::{Next, Screen};
use crate::tasks::{MakeDrill, Outcome};
use crate::wanted::Wanted;

pub struct Drills {
    kind: DrillKind,
    attempt: Option<Attempt>,
    /// The seed of the next drill, which is made while the player looks at the one just solved.
    seed: Id,
    next: Option<Drill>,
    board: Playing,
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
        self.board.note(None);
    }

    fn take_drill(&mut self, drill: Outcome<Drill>, context: &mut Context) -> Outcome {
        match self.attempt {
            None => self.begin(drill?, context),
            Some(_) => self.next = Some(drill?),
        }
        Ok(())
    }
}

impl Screen for Drills {
    type Address = DrillAddress;
    type Intention = DrillIntention;
    type View = DrillView;

    fn open(DrillAddress { kind }: DrillAddress, context: &mut Context) -> Result<Self, Stop> {
        Ok(Self {
            kind,
            attempt: None,
            seed: context.new_id(),
            next: None,
            board: Playing::default(),
        })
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
        let records = &mut context.data.profile.drills;
        let change = match intention {
            DrillIntention::Jump { from, to } => {
                let Some(jump) = self.board.check(&attempt.line, &from, &to)? else {
                    return Ok(Next::Stay);
                };
                attempt.jump(jump, records.entry(self.kind).or_default());
                Some(Change::Jumped(jump))
            }
            DrillIntention::Undo => attempt.undo().map(Change::Undone),
            DrillIntention::Restart => {
                attempt.restart();
                None
            }
            DrillIntention::Hint => {
                attempt.ask_for_hint(records.entry(self.kind).or_default());
                None
            }
            DrillIntention::Next => {
                self.attempt = None;
                self.next.take().into_iter().for_each(|drill| self.begin(drill, context));
                None
            }
        };
        self.board.note(change);
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let is_due = self.attempt.as_ref().is_none_or(|it| it.state() == DrillState::Solved);
        let level = context.profile().drill_record(self.kind).level();
        let next =
            Wanted::new(MakeDrill { kind: self.kind, level, seed: self.seed }, Self::take_drill);
        Vec::from_iter((is_due && self.next.is_none()).then_some(next))
    }

    fn view(&self, context: &Context) -> DrillView {
        let (record, language) = (context.profile().drill_record(self.kind), context.language());
        DrillView::new(self.kind, self.attempt.as_ref(), &self.board, record, language)
    }
}
