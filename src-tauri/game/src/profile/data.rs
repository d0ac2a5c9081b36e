//! All of the player's data. A backup is this, written out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::person::Friend;
use super::progress::Progress;
use super::state::Profile;
use crate::gather::gather;
use crate::id::Id;
use crate::round::{Category, Place, RoundResult};
use crate::statistics::Figures;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayerData {
    #[serde(rename = "state")]
    pub profile: Profile,
    /// Every result of the player's own, the oldest first.
    pub history: Vec<RoundResult>,
    pub friends: BTreeMap<Id, Friend>,
}

impl PlayerData {
    pub fn new(player: Id) -> Self {
        Self { profile: Profile::new(player), history: Vec::new(), friends: BTreeMap::new() }
    }

    /// Works out the figures, the stars and the streak from the history.
    pub fn recount(&mut self) {
        let mut by_category: BTreeMap<Category, Vec<&RoundResult>> = BTreeMap::new();
        for result in &self.history {
            if let Place::Level(category) = result.place {
                by_category.entry(category).or_default().push(result);
            }
        }
        let figures = by_category.into_iter().map(|(category, it)| (category, Figures::of(&it)));
        self.profile.figures = gather(figures);
        self.profile.progress = Progress::of(&self.history);
    }

    /// Erases the results of a board and level, with any that is still on its board.
    pub fn erase_results(&mut self, category: Category, new_round: Id) {
        let place = Place::Level(category);
        self.history.retain(|result| result.place != place);
        self.profile.figures.remove(&category);
        self.profile.clear_finished_rounds(place, new_round);
    }
}
