//! The profile and the results together, and what keeps the two in step.

use std::collections::{HashMap, HashSet};

use rand_core::RngCore;
use serde::{Deserialize, Serialize};

use super::person::Person;
use super::state::Profile;
use crate::id::Id;
use crate::round::RoundResult;

#[derive(Clone, Debug)]
pub struct PlayerData {
    pub profile: Profile,
    /// Play never needs them, so they are read only when a screen does.
    pub results: Option<Results>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The player's own, the oldest first.
    pub history: Vec<RoundResult>,
    /// The people whose results were imported.
    pub group: Vec<Person>,
}

impl PlayerData {
    pub fn new(random: &mut impl RngCore) -> Self {
        Self { profile: Profile::new(Id::draw(random)), results: None }
    }
}

impl Results {
    /// Keeps the first of each result. A kill can have a line appended twice.
    pub fn once_each(results: impl IntoIterator<Item = RoundResult>) -> Vec<RoundResult> {
        let mut seen = HashSet::new();
        results.into_iter().filter(|result| seen.insert(result.key())).collect()
    }

    /// Rebuilds the profile's figures, and sees that no round in the history is recorded again.
    pub fn bring_up_to_date(&self, profile: &mut Profile) {
        profile.figures.clear();
        let mut endings: HashMap<Id, Vec<&RoundResult>> =
            profile.slots().flat_map(|(_, slot)| slot.rounds()).map(|it| (it.id, vec![])).collect();
        for result in &self.history {
            profile.figures.entry(result.category).or_default().add(result);
            endings.entry(result.id).and_modify(|endings| endings.push(result));
        }
        profile.freeze_rounds(|round| endings[&round.id].iter().any(|it| it.line == round.line));
    }
}
