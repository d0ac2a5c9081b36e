//! What may be done now. The page's buttons and the game's guards both go by it.

use serde::Serialize;

use super::state::{Play, is_wrong_in_lesson};
use crate::profile::Profile;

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
    pub(super) fn new(play: &Play, profile: &Profile) -> Self {
        let (policy, slot, round) = (profile.current.policy(), profile.in_play(), profile.round());
        let (takes_input, is_over) = (!round.is_paused, round.line.is_over());
        let is_open = takes_input && !round.is_recorded();
        let goes_on = is_open && !is_wrong_in_lesson(profile);
        let is_counted = policy.counts_a_win_at_once && round.is_won();
        Self {
            jump: goes_on && !is_over,
            undo: is_open && !round.line.jumps().is_empty() && slot.replaced.is_empty(),
            bring_back: takes_input && !slot.replaced.is_empty(),
            redo: (goes_on && !round.redo.is_empty()) || (takes_input && !slot.left.is_empty()),
            restart: takes_input,
            new_puzzle: takes_input && policy.deals(),
            hint: goes_on && !round.is_won(),
            rewind: is_open && play.jumps_to_rewind(profile).is_some(),
            pause: is_open && !is_over && policy.is_graded,
            resume: round.is_paused,
            finish: goes_on && is_over && policy.offers_finish && !is_counted,
            coach: goes_on && !is_over && policy.is_graded && profile.settings.coach,
            review: is_over && policy.is_graded,
        }
    }
}
