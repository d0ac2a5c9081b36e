//! What may be done now. The page's buttons and the game's guards both go by it.

use serde::Serialize;

use super::state::{is_wrong_in_lesson, jumps_to_rewind};
use crate::context::Context;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Allowed {
    pub jump: bool,
    /// Undo would take back a jump, which it does not while another round waits for it.
    pub undo: bool,
    /// A fresh press of Undo would bring back a round that was replaced.
    pub bring_back: bool,
    pub redo: bool,
    pub restart: bool,
    pub new_puzzle: bool,
    pub hint: bool,
    pub rewind: bool,
    pub pause: bool,
    pub resume: bool,
    pub finish: bool,
    pub coach: bool,
    pub review: bool,
}

impl Allowed {
    pub(super) fn new(context: &Context) -> Self {
        let profile = context.profile();
        let (policy, slot, round) = (profile.current.policy(), profile.in_play(), profile.round());
        let (takes_input, is_over) = (!round.is_paused, round.line.is_over());
        let goes_on = takes_input && !is_wrong_in_lesson(profile);
        let can_go_back = takes_input && !(policy.scores_once && round.is_recorded());
        Self {
            jump: goes_on && !is_over,
            undo: can_go_back && !round.line.jumps().is_empty() && slot.replaced.is_empty(),
            bring_back: takes_input && !slot.replaced.is_empty(),
            redo: goes_on && !round.redo.is_empty(),
            restart: can_go_back,
            new_puzzle: takes_input && policy.deals(),
            hint: goes_on && !round.is_won(),
            rewind: takes_input && jumps_to_rewind(context).is_some(),
            pause: takes_input && !is_over && policy.is_graded,
            resume: round.is_paused,
            finish: goes_on && is_over && policy.records_losses() && !round.is_recorded(),
            coach: goes_on && !is_over && policy.is_graded && profile.settings.coach,
            review: is_over && policy.is_graded,
        }
    }
}
