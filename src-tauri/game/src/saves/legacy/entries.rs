//! The keys of an old state. The state file, the lines of the progress file and a backup's `state`
//! were all made of these.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt;

use jiff::civil::Date;
use marble_engine::{DrillKind, Ending, Puzzle, collection};
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::rounds::{OldSlot, read_results};
use crate::id::Id;
use crate::profile::{DrillRecord, Followed, Name, PlayerData, Settings};
use crate::round::{Category, Place, RoundResult, RoundSlot};

/// More than a round left unfinished every day for a century.
const MOST_ENTRIES: usize = 50_000;
/// Of `days` and `bests`, which grew over the years.
const LONGEST_GROWING_VALUE_BYTES: usize = 4_000_000;
const LONGEST_VALUE_BYTES: usize = 200_000;
/// Over two centuries of daily puzzles.
const MOST_DAYS: usize = 100_000;

/// The keys of a JSON object, with their values still unread.
#[derive(Default)]
pub struct Entries<'a>(pub BTreeMap<String, &'a RawValue>);

pub enum OldEntry {
    /// It is about the file, is worked out today, or no longer counts.
    Unused,
    Player(Id),
    Identity(Option<(Id, Name)>),
    Settings(Value),
    ChangedSettings(BTreeSet<String>),
    Current(Place),
    Category(Category),
    Draft(Option<Puzzle>),
    Followed(Option<Followed>),
    Drills(BTreeMap<DrillKind, DrillRecord>),
    Results(Vec<RoundResult>),
    Slot(Place, Option<Box<RoundSlot>>),
    Kept(Vec<Puzzle>),
}

#[derive(Deserialize)]
struct OldDay {
    late: bool,
    hinted: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldBest {
    marbles: u32,
    off_target: bool,
    hinted: bool,
    moves: u32,
}

pub fn read(key: &str, value: &RawValue) -> Option<OldEntry> {
    let is_growing = matches!(key, "days" | "bests" | "helped");
    let limit = if is_growing { LONGEST_GROWING_VALUE_BYTES } else { LONGEST_VALUE_BYTES };
    let json = Some(value.get()).filter(|json| json.len() <= limit)?;
    Some(match key {
        "version" | "sequence" | "figures" | "helped" | "firstLostChallenge" => OldEntry::Unused,
        "player" => OldEntry::Player(parse(json)?),
        "identity" => OldEntry::Identity(parse(json)?),
        "settings" => OldEntry::Settings(parse(json)?),
        "changedSettings" => OldEntry::ChangedSettings(parse(json)?),
        "current" => OldEntry::Current(parse(json)?),
        "category" => OldEntry::Category(parse(json)?),
        "draft" => OldEntry::Draft(parse(json)?),
        "followed" => OldEntry::Followed(parse(json)?),
        "drills" => OldEntry::Drills(parse(json)?),
        "kept" => OldEntry::Kept(parse(json)?),
        "unfiled" => OldEntry::Results(read_results(json)?),
        "days" => OldEntry::Results(read_days(parse(json)?)?),
        "bests" => OldEntry::Results(read_bests(parse(json)?)?),
        "lessons" => OldEntry::Results(read_lessons(parse(json)?)?),
        _ => {
            let place = key.strip_prefix("table:")?.parse().ok()?;
            match parse::<Option<OldSlot>>(json)? {
                Some(slot) => OldEntry::Slot(place, Some(Box::new(slot.convert()?))),
                None => OldEntry::Slot(place, None),
            }
        }
    })
}

/// Also checks that a round's start belongs to its place, which can take a search.
pub fn read_and_check(key: &str, value: &RawValue) -> Option<OldEntry> {
    read(key, value).filter(|entry| match entry {
        OldEntry::Slot(place, Some(slot)) => {
            slot.rounds().all(|it| place.policy().suits(it.puzzle()))
        }
        _ => true,
    })
}

fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}

/// Days in a row shared a key: `2026-12-01/09` is the first nine of that month. Only the one marble
/// is known, so each has one star.
fn read_days(days: BTreeMap<String, OldDay>) -> Option<Vec<RoundResult>> {
    let mut results = Vec::new();
    for (key, OldDay { late, hinted }) in days {
        let (first, last) = key.split_once('/').map_or((&*key, None), |(a, b)| (a, Some(b)));
        let first: Date = first.parse().ok()?;
        let last =
            last.map_or(Some(first.day()), |it| it.parse().ok().filter(|&it| it > first.day()))?;
        for day in first.day()..=last {
            let place = Place::Daily(Date::new(first.year(), first.month(), day).ok()?);
            let solved = RoundResult::without_jumps(place, Ending::OffTarget);
            results.push(RoundResult { is_helped: hinted, is_in_time: !late, ..solved });
        }
        if results.len() > MOST_DAYS {
            return None;
        }
    }
    Some(results)
}

/// By the id of a puzzle in the collection, or the code of a kept one.
fn read_bests(bests: BTreeMap<String, OldBest>) -> Option<Vec<RoundResult>> {
    let convert = |(id, best): (String, OldBest)| {
        let index = collection().iter().position(|entry| entry.id == id);
        let place = index.map(Place::Collection).or_else(|| id.parse().ok().map(Place::Kept))?;
        let ending = match (best.marbles, best.off_target) {
            (1, false) => Ending::Perfect,
            (1, true) => Ending::OffTarget,
            (marbles, _) => Ending::Left(marbles),
        };
        let is_in_par = index.is_some_and(|it| best.moves as usize <= collection()[it].par.moves());
        let result = RoundResult::without_jumps(place, ending);
        Some(RoundResult { moves: best.moves, is_helped: best.hinted, is_in_par, ..result })
    };
    bests.into_iter().map(convert).collect()
}

fn read_lessons(ids: BTreeSet<String>) -> Option<Vec<RoundResult>> {
    let place = |id| format!("lesson/{id}").parse().ok();
    ids.iter().map(|id| Some(RoundResult::without_jumps(place(id)?, Ending::Perfect))).collect()
}

impl OldEntry {
    /// Whether it has a setting that no release wrote.
    pub fn is_doubtful(&self) -> bool {
        let Self::Settings(written) = self else { return false };
        let understood = json!(Settings::understood(written));
        written
            .as_object()
            .is_none_or(|it| it.iter().any(|(key, it)| understood.get(key) != Some(it)))
    }
}

/// Old entries on their way into today's data.
pub struct Migration<'a> {
    data: &'a mut PlayerData,
    /// Format 1 did not.
    names_changed_settings: bool,
}

impl<'a> Migration<'a> {
    pub fn new(data: &'a mut PlayerData) -> Self {
        Self { data, names_changed_settings: false }
    }

    pub fn add_result(&mut self, result: RoundResult) {
        self.data.history.push(result);
    }

    pub fn apply(&mut self, entry: OldEntry) {
        let profile = &mut self.data.profile;
        match entry {
            OldEntry::Unused | OldEntry::Identity(None) => {}
            OldEntry::Player(player) => profile.player = player,
            OldEntry::Identity(Some((id, name))) => {
                (profile.player, profile.name) = (id, Some(name))
            }
            OldEntry::Settings(written) => profile.settings = Settings::understood(&written),
            OldEntry::ChangedSettings(keys) => {
                (profile.changed_settings, self.names_changed_settings) = (keys, true);
            }
            OldEntry::Current(place) => profile.current = place,
            OldEntry::Category(category) => profile.category = category,
            OldEntry::Draft(draft) => profile.my_board.drafts = Vec::from_iter(draft),
            OldEntry::Followed(followed) => profile.my_board.solutions = Vec::from_iter(followed),
            OldEntry::Drills(drills) => profile.drills = drills,
            OldEntry::Results(results) => self.data.history.extend(results),
            OldEntry::Slot(place, slot) => profile.set_slot(place, slot.map(|slot| *slot)),
            OldEntry::Kept(kept) => profile.set_kept(kept),
        }
    }

    /// A win that is on a board becomes a result. At a level it was waiting for Finish, and elsewhere
    /// its jumps were not kept.
    pub fn finish(self) {
        let PlayerData { profile, history, .. } = self.data;
        if !self.names_changed_settings {
            profile.changed_settings = profile.settings.differences(Settings::default());
        }
        let slots: Vec<_> = profile.slots().map(|(place, slot)| (place, slot.clone())).collect();
        for (place, mut slot) in slots {
            let rounds = std::iter::once(&mut slot.round).chain(&mut slot.replaced);
            for round in rounds.filter(|round| round.is_won()) {
                if place.has_stars() || place.category().is_some() && !round.is_recorded() {
                    let ended = round.begun_on.map(|date| date.at(12, 0, 0, 0));
                    history.push(RoundResult { ended, ..round.result_at(place) });
                    round.recorded.get_or_insert_default();
                }
            }
            profile.set_slot(place, Some(slot));
        }
        // A kill could have a result written twice.
        let mut seen = HashSet::new();
        history.retain(|it| it.jumps.is_empty() || seen.insert(it.key()));
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Entries<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(LimitedMap)
    }
}

/// Stops at [`MOST_ENTRIES`], before a forged file can fill the memory.
struct LimitedMap;

impl<'de> Visitor<'de> for LimitedMap {
    type Value = Entries<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = BTreeMap::new();
        while let Some((key, value)) = map.next_entry()? {
            entries.insert(key, value);
            if entries.len() > MOST_ENTRIES {
                return Err(Error::custom("too many entries"));
            }
        }
        Ok(Entries(entries))
    }
}
