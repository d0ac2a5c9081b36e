//! What play needs of the player's data. The history of results is not part of it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use marble_engine::{DrillKind, Line, Puzzle};
use serde::{Deserialize, Serialize};

use super::person::Name;
use super::practice::{DrillRecord, Followed};
use super::progress::Progress;
use super::settings::Settings;
use crate::id::Id;
use crate::round::help::{self, Help};
use crate::round::{Category, Keeps, Place, Round, RoundResult, RoundSlot};
use crate::statistics::Figures;

/// How many puzzles of their own a player can keep.
pub const KEPT_LIMIT: usize = 200;

/// The public fields stay small, and are saved whole after every change. The private ones grow
/// over the years, so their methods note what has changed, and only that is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Who the player is to others.
    pub player: Id,
    pub name: Option<Name>,
    pub settings: Settings,
    /// The settings that the player has changed, by key. A backup fills in the others.
    pub changed_settings: BTreeSet<String>,
    pub current: Place,
    /// The board and level last played.
    pub category: Category,
    /// What is on the editor's board.
    pub draft: Option<Puzzle>,
    pub followed: Option<Followed>,
    pub drills: BTreeMap<DrillKind, DrillRecord>,
    /// The round whose result offers the lessons and an easy puzzle. No later one does.
    pub first_lost_challenge: Option<Id>,
    /// A digest of the history, so that playing never has to read it.
    pub figures: BTreeMap<Category, Figures>,
    pub unfiled: Unfiled,

    slots: BTreeMap<Place, RoundSlot>,
    progress: Progress,
    /// The player's own puzzles, the newest last.
    kept: Vec<Puzzle>,
}

/// The changes that are not yet in the files that are appended to. They go into the state file
/// first, so a kill between the two writes cannot lose or repeat one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfiled {
    pub results: Vec<RoundResult>,
    pub places: BTreeSet<Place>,
    pub progress: Progress,
    pub has_kept_changed: bool,
}

/// How much the player would lose with the saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Experience {
    NoResult,
    NoWin,
    HasWon,
}

impl Profile {
    /// It has no round until [`Self::ensure_round_in_play`].
    pub fn new(player: Id) -> Self {
        Self {
            player,
            name: None,
            settings: Settings::default(),
            changed_settings: BTreeSet::new(),
            current: Place::default(),
            category: Category::default(),
            draft: None,
            followed: None,
            drills: BTreeMap::new(),
            first_lost_challenge: None,
            figures: BTreeMap::new(),
            unfiled: Unfiled::default(),
            slots: BTreeMap::new(),
            progress: Progress::default(),
            kept: Vec::new(),
        }
    }

    /// Falls back on the first launch's board, which needs no deal.
    pub fn ensure_round_in_play(&mut self, id: Id) {
        if !self.slots.contains_key(&self.current) {
            (self.current, self.category) = Default::default();
            let start = Line::new(Puzzle::challenge(self.category.board));
            self.slots.entry(self.current).or_insert_with(|| RoundSlot::new(Round::new(id, start)));
        }
        self.inherit_help();
    }

    /// What is on the editor's board: at first, the Challenge of the board last played.
    pub fn draft(&self) -> Puzzle {
        self.draft.unwrap_or_else(|| Puzzle::challenge(self.category.board))
    }

    pub fn drill_record(&self, kind: DrillKind) -> DrillRecord {
        self.drills.get(&kind).copied().unwrap_or_default()
    }

    /// Whether the player has yet to make a first jump.
    pub fn is_newcomer(&self) -> bool {
        self.has_no_result()
            && !self.slots.values().flat_map(RoundSlot::rounds).any(Round::has_begun)
    }

    pub fn has_no_result(&self) -> bool {
        self.figures.is_empty() && self.progress == Progress::default()
    }

    pub fn experience(&self) -> Experience {
        let has_won = self.figures.values().any(|figures| figures.wins > 0)
            || !self.progress.days.is_empty()
            || self.progress.bests.values().any(|best| best.is_win())
            || self.round().is_won() && self.current.policy().is_graded;
        match has_won {
            true => Experience::HasWon,
            false if self.has_no_result() => Experience::NoResult,
            false => Experience::NoWin,
        }
    }

    pub fn in_play(&self) -> &RoundSlot {
        &self.slots[&self.current]
    }

    pub fn in_play_mut(&mut self) -> &mut RoundSlot {
        self.slots.get_mut(&self.current).expect("the current place has a round")
    }

    pub fn round(&self) -> &Round {
        &self.in_play().round
    }

    pub fn slot(&self, place: Place) -> Option<&RoundSlot> {
        self.slots.get(&place)
    }

    pub fn slots(&self) -> impl Iterator<Item = (Place, &RoundSlot)> {
        self.slots.iter().map(|(&place, slot)| (place, slot))
    }

    pub fn set_slot(&mut self, place: Place, slot: Option<RoundSlot>) {
        match slot {
            Some(slot) => self.slots.insert(place, slot),
            None => self.slots.remove(&place),
        };
        self.unfiled.places.insert(place);
    }

    /// Puts `round` at `place`, from where Undo brings back the one that was there.
    pub fn begin(&mut self, place: Place, round: Round) {
        let slot = self.slots.entry(place).and_modify(|slot| slot.replace(round.clone()));
        let slot = slot.or_insert_with(|| RoundSlot::new(round));
        if place.policy().deals() {
            slot.note_deal();
        }
    }

    /// Makes `place`, which has a round, the one in play.
    pub fn switch_to(&mut self, place: Place, today: Date) {
        let left = std::mem::replace(&mut self.current, place);
        if let Place::Level(category) = place {
            self.category = category;
        }
        if left == place {
            return;
        }
        self.unfiled.places.insert(left);
        // The rounds of the last days were kept for their results, and may have had their time.
        let days = self.slots.range(..=Place::Daily(today)).rev().take(3).map(|(&day, _)| day);
        for other in days.chain([left]).collect::<Vec<_>>() {
            if other != place && !self.is_worth_keeping(other, today) {
                self.set_slot(other, None);
            }
        }
    }

    fn is_worth_keeping(&self, place: Place, today: Date) -> bool {
        let (policy, Some(slot)) = (place.policy(), self.slot(place)) else { return false };
        let round = &slot.round;
        let is_done = round.is_recorded() || policy.counts_a_win_at_once && round.is_won();
        let is_in_progress = slot.has_others() || !(is_done || round.is_untouched());
        match policy.keeps {
            Keeps::Always => true,
            Keeps::WhileInProgress => is_in_progress,
            Keeps::Until(date) => is_in_progress || date >= today,
        }
    }

    /// Marks as recorded the rounds for which the history has a result.
    pub fn freeze_rounds(&mut self, has_result: impl Fn(&Round) -> bool) {
        for (&place, slot) in &mut self.slots {
            if slot.rounds().any(|round| !round.is_recorded() && has_result(round)) {
                slot.replaced.retain(|round| !has_result(round));
                slot.left.retain(|round| !has_result(round));
                if has_result(&slot.round) {
                    slot.round.recorded.get_or_insert_default();
                }
                self.unfiled.places.insert(place);
            }
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Returns how many puzzles and lessons it makes solved, or better solved.
    pub fn note_progress(&mut self, news: Progress) -> usize {
        let changes = self.progress.merge(news);
        let count = changes.days.len() + changes.bests.len() + changes.lessons.len();
        self.unfiled.progress.merge(changes);
        count
    }

    /// Notes help that was shown for `puzzle`, and whether it was asked for from the round in play.
    pub fn note_help(&mut self, help: Help, puzzle: Puzzle, is_from_round: bool) {
        if is_from_round {
            help::mark(&mut self.in_play_mut().round, help);
        }
        let helped = help::remembered_start(puzzle).into_iter().collect();
        self.note_progress(Progress { helped, ..Progress::default() });
    }

    /// Done after every change, so that a round says that it is helped as soon as it is in play.
    pub fn inherit_help(&mut self) {
        if let Some(slot) = self.slots.get_mut(&self.current) {
            help::inherit(&mut slot.round, &self.progress.helped);
        }
    }

    pub fn kept(&self) -> &[Puzzle] {
        &self.kept
    }

    pub fn set_kept(&mut self, kept: Vec<Puzzle>) {
        self.kept = kept;
        self.unfiled.has_kept_changed = true;
    }

    pub fn keep(&mut self, puzzle: Puzzle) {
        if !self.kept.contains(&puzzle) {
            self.kept.push(puzzle);
            self.unfiled.has_kept_changed = true;
        }
    }

    /// Removes a kept puzzle with its round. If that was in play, the last board and level is.
    pub fn discard(&mut self, puzzle: Puzzle, id: Id) {
        self.set_kept(self.kept.iter().copied().filter(|kept| *kept != puzzle).collect());
        self.set_slot(Place::Kept(puzzle), None);
        if self.current == Place::Kept(puzzle) {
            self.current = Place::Level(self.category);
            self.ensure_round_in_play(id);
        }
    }
}
