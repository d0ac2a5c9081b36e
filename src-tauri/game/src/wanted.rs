//! A task, with what becomes of its answer.

use crate::context::Context;
use crate::round::Place;
use crate::tasks::{Answer, Deal, Failed, Outcome, Task, Work};

type Take<S> = Box<dyn FnOnce(&mut S, Option<Answer>, &mut Context) -> Outcome>;

/// A task that `S`, a screen, asks for.
pub struct Wanted<S> {
    pub task: Task,
    take: Take<S>,
}

impl<S> Wanted<S> {
    /// `take` gets the answer or the failure. If it passes a failure on, the player is told of it
    /// and can have the task tried again.
    pub fn new<W: Work>(
        work: W,
        take: impl FnOnce(&mut S, Outcome<W::Answer>, &mut Context) -> Outcome + 'static,
    ) -> Self {
        let take = |screen: &mut S, answer: Option<Answer>, context: &mut Context| {
            take(screen, answer.and_then(W::own_answer).ok_or(Failed), context)
        };
        Self { task: work.into(), take: Box::new(take) }
    }

    /// Its puzzle is kept for whichever screen needs it.
    pub fn deal(deal: Deal) -> Self {
        let Deal { place, level, .. } = deal;
        Self::new(deal, move |_, puzzle, context| {
            context.prepared.keep_deal(place, level, puzzle?.ok_or(Failed)?);
            Ok(())
        })
    }

    /// The deals that tiles need, to show those of `places` that have no round yet.
    pub fn first_deals(places: impl IntoIterator<Item = Place>, context: &Context) -> Vec<Self> {
        let unplayed = places.into_iter().filter(|&it| context.profile().slot(it).is_none());
        unplayed.filter_map(|place| context.deal_task(place)).map(Self::deal).collect()
    }

    /// With no answer, the task failed.
    pub fn end(self, screen: &mut S, answer: Option<Answer>, context: &mut Context) -> Outcome {
        (self.take)(screen, answer, context)
    }
}
