//! What every screen is.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::rejection::Stop;
use crate::tasks::{Answer, Task};
use crate::transfer::Bytes;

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
    fn tasks(&self, _: &Context) -> Vec<Task> {
        Vec::new()
    }

    /// The answer to a task that it still lists. Deals and pars go to the context instead.
    fn take_answer(&mut self, _: Answer, _: &mut Context) {}

    fn take_progress(&mut self, _percent: u8) {}

    /// The file that it asked the player to pick.
    fn take_file(&mut self, _: Bytes, _: &mut Context) {}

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
