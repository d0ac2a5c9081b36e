//! What play needs of the player's data. The history of results is not part of it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use marble_engine::{DrillKind, Line, Puzzle};
use serde::{Deserialize, Serialize};

use super::my_board::MyBoardData;
use super::person::Name;
use super::practice::DrillRecord;
use super::progress::Progress;
use super::settings::Settings;
use crate::gather::gather;
use crate::id::Id;
use crate::lessons::{LESSONS, Lesson, StageLesson};
use crate::round::{Category, Keeps, Place, Round, RoundSlot};
use crate::statistics::Figures;

/// What stays small is the state, which is saved whole after every change. The rounds and the kept
/// puzzles grow over the years, so their methods note each change for the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    /// Who the player is to others.
    pub player: Id,
    /// The ids of the backups that the player has said are their own.
    pub other_ids: BTreeSet<Id>,
    pub name: Option<Name>,
    #[serde(deserialize_with = "Settings::read")]
    pub settings: Settings,
    /// The settings that the player has changed, by key. A backup fills in the others.
    pub changed_settings: BTreeSet<String>,
    pub current: Place,
    /// The board and level last played.
    pub category: Category,
    #[serde(default)]
    pub my_board: MyBoardData,
    pub drills: BTreeMap<DrillKind, DrillRecord>,
    /// Worked out from the history, as is the progress.
    pub figures: BTreeMap<Category, Figures>,
    #[serde(skip)]
    pub progress: Progress,
    #[serde(skip)]
    pub unsaved: BTreeSet<Unsaved>,

    #[serde(rename = "rounds")]
    slots: BTreeMap<Place, RoundSlot>,
    /// The player's own puzzles, the newest last.
    kept: Vec<Puzzle>,
    /// Those of the kept puzzles that have one.
    #[serde(default)]
    names: BTreeMap<Puzzle, Name>,
}

/// A change that is not yet in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    /// By its index in the history.
    Result(usize),
    Round(Place),
    Kept,
    Name(Puzzle),
    /// Their own name.
    Friend(Id),
    Nickname(Id),
    /// By its index among theirs.
    FriendResult(Id, usize),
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
            other_ids: BTreeSet::new(),
            name: None,
            settings: Settings::default(),
            changed_settings: BTreeSet::new(),
            current: Place::default(),
            category: Category::default(),
            my_board: MyBoardData::default(),
            drills: BTreeMap::new(),
            figures: BTreeMap::new(),
            unsaved: BTreeSet::new(),
            slots: BTreeMap::new(),
            progress: Progress::default(),
            kept: Vec::new(),
            names: BTreeMap::new(),
        }
    }

    /// The part that stays small: it has only the round in play.
    pub fn state(&self) -> Self {
        let in_play = self.slot(self.current).map(|slot| (self.current, slot.clone()));
        Self {
            other_ids: self.other_ids.clone(),
            name: self.name.clone(),
            changed_settings: self.changed_settings.clone(),
            my_board: self.my_board.clone(),
            drills: self.drills.clone(),
            figures: self.figures.clone(),
            progress: Progress::default(),
            unsaved: BTreeSet::new(),
            slots: gather(in_play),
            kept: Vec::new(),
            names: BTreeMap::new(),
            ..*self
        }
    }

    /// Takes what [`Self::state`] gave, and keeps the rest.
    pub fn take_state(&mut self, mut state: Self) {
        self.slots.append(&mut state.slots);
        let Self { slots, kept, names, .. } = std::mem::replace(self, state);
        (self.slots, self.kept, self.names) = (slots, kept, names);
    }

    pub fn is_own_id(&self, id: Id) -> bool {
        id == self.player || self.other_ids.contains(&id)
    }

    /// Falls back on the first launch's board, which needs no deal.
    pub fn ensure_round_in_play(&mut self, id: Id) {
        if !self.slots.contains_key(&self.current) {
            (self.current, self.category) = Default::default();
            let start = Line::new(Puzzle::challenge(self.category.board));
            self.slots.entry(self.current).or_insert_with(|| RoundSlot::new(Round::new(id, start)));
        }
    }

    /// Whether the player has yet to make a first jump.
    pub fn is_newcomer(&self) -> bool {
        self.has_no_result()
            && !self.slots.values().flat_map(RoundSlot::rounds).any(Round::has_begun)
    }

    pub fn has_no_result(&self) -> bool {
        self.figures.is_empty() && self.progress.is_empty()
    }

    pub fn experience(&self) -> Experience {
        let has_won = self.figures.values().any(|figures| figures.wins > 0)
            || self.progress.solved().any(|(place, _)| place.has_stars())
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

    /// The round in play, as the board shows it.
    pub fn shown(&self) -> Line {
        self.round().shown(self.current)
    }

    /// How hard the next puzzle of `place` is, where that follows the player's success.
    pub fn level_at(&self, place: Place) -> Option<u32> {
        let endless = (place == Place::Endless).then(|| self.progress.endless_level());
        endless.or(place.drill().map(|kind| self.drill_record(kind).level()))
    }

    pub fn drill_record(&self, kind: DrillKind) -> DrillRecord {
        self.drills.get(&kind).copied().unwrap_or_default()
    }

    /// The lesson that judges each jump of the round in play.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.current {
            Place::Lesson(index) => Some(LESSONS[index].clone()),
            Place::Drill(kind) => Some(Lesson::drill(kind, self.round().puzzle())),
            _ => self.round().teaches.as_ref().map(StageLesson::lesson),
        }
    }

    pub fn shows_solved_daily_before(&self, today: Date) -> bool {
        self.current.date().is_some_and(|date| date < today) && self.round().is_won()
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
        self.unsaved.insert(Unsaved::Round(place));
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
        self.unsaved.insert(Unsaved::Round(left));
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
        let is_done = round.is_recorded() || round.is_untouched();
        let is_in_progress = !is_done || !slot.replaced.is_empty();
        match policy.keeps {
            Keeps::Always => true,
            Keeps::WhileInProgress => is_in_progress,
            Keeps::Until(date) => is_in_progress || date >= today,
        }
    }

    /// Takes away the rounds of `place` that are out of jumps. The one on its board starts again.
    pub fn clear_finished_rounds(&mut self, place: Place, new_round: Id) {
        let Some(mut slot) = self.slot(place).cloned() else { return };
        slot.replaced.retain(|round| !round.line.is_over());
        if slot.round.line.is_over() {
            slot.round = Round::new(new_round, Line::new(slot.round.puzzle()));
        }
        self.set_slot(place, Some(slot));
    }

    /// Counts one more try of the puzzle in play, which has just run out of jumps.
    pub fn count_try(&mut self) {
        if self.current.has_stars() {
            let recorded = self.progress.best(self.current).map_or(0, |best| best.tries);
            let tries = &mut self.in_play_mut().tries;
            *tries = recorded.max(*tries).saturating_add(1);
        }
    }

    pub fn kept(&self) -> &[Puzzle] {
        &self.kept
    }

    pub fn set_kept(&mut self, kept: Vec<Puzzle>) {
        self.kept = kept;
        self.unsaved.insert(Unsaved::Kept);
    }

    pub fn name_of(&self, kept: Puzzle) -> Option<&Name> {
        self.names.get(&kept)
    }

    pub fn set_name(&mut self, kept: Puzzle, name: Option<Name>) {
        match name {
            Some(name) => self.names.insert(kept, name),
            None => self.names.remove(&kept),
        };
        self.unsaved.insert(Unsaved::Name(kept));
    }

    /// Makes `puzzle` the first draft of My board. One that there is then no room for is kept.
    pub fn begin_draft(&mut self, puzzle: Puzzle) {
        self.my_board.begin_draft(puzzle);
        self.keep_oldest_drafts();
    }

    pub fn keep_oldest_drafts(&mut self) {
        let oldest = self.my_board.take_oldest_drafts();
        if !oldest.is_empty() {
            self.keep_all(&oldest);
        }
    }

    pub fn keep_all(&mut self, puzzles: &[Puzzle]) {
        let mut seen = BTreeSet::new();
        let all = self.kept.iter().chain(puzzles).copied();
        self.set_kept(all.filter(|&puzzle| seen.insert(puzzle)).collect());
    }

    /// Removes a kept puzzle with its round. If that was in play, the last board and level is.
    pub fn discard(&mut self, puzzle: Puzzle, id: Id) {
        self.set_kept(self.kept.iter().copied().filter(|kept| *kept != puzzle).collect());
        self.set_slot(Place::Kept(puzzle), None);
        self.set_name(puzzle, None);
        if self.current == Place::Kept(puzzle) {
            self.current = Place::Level(self.category);
            self.ensure_round_in_play(id);
        }
    }
}
