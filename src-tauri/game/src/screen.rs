//! What every screen is.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::rejection::Stop;
use crate::tasks::{Answer, Outcome, Task};
use crate::wanted::Wanted;

/// A screen's state exists only while it is open.
pub trait Screen: Sized {
    /// What the page says to open it.
    type Address;
    type Intention;
    type View;

    fn open(address: Self::Address, context: &mut Context) -> Result<Self, Stop>;

    /// It must stop, if it does, before it changes anything.
    fn handle(&mut self, intention: Self::Intention, context: &mut Context) -> Result<Next, Stop>;

    fn view(&self, context: &Context) -> Self::View;

    /// The tasks that it wants now, the most urgent first. One that it no longer lists is stopped.
    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        Vec::new()
    }

    fn end_task(&mut self, task: &Task, answer: Option<Answer>, context: &mut Context) -> Outcome {
        let wanted = self.tasks(context).into_iter().find(|wanted| wanted.task == *task);
        wanted.map_or(Ok(()), |wanted| wanted.end(self, answer, context))
    }

    fn take_progress(&mut self, _percent: u8) {}

    /// The file that it asked the player to pick.
    fn take_file(&mut self, _text: String, _: &mut Context) {}

    fn pass_time(&mut self, _: Duration, _: &mut Context) {}
}

/// Where the player is after an intention.
pub enum Next {
    Stay,
    Board,
}

/// An address or a view with nothing to say but the screen's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "object"))]
pub struct Empty {}

/// The intentions of a screen that has none of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Never {}
