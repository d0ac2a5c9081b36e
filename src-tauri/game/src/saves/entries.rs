//! A profile as keys and values that each stand or fall alone. The state file, the lines of the
//! progress file and a backup's `state` are all made of these.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use marble_engine::{DrillKind, Puzzle};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::days;
use super::format::{Flaw, STATE_VERSION, SavedResult, SavedSlot, parse};
use crate::id::Id;
use crate::profile::{DrillRecord, Followed, Name, Profile, Progress, Settings, Unfiled};
use crate::round::{Category, Place, RoundResult, RoundSlot};
use crate::statistics::Figures;

/// More than a round left unfinished every day for a century.
const MOST_ENTRIES: usize = 50_000;

/// The keys of a JSON object, with their values still unread.
#[derive(Default)]
pub struct Entries<'a>(pub BTreeMap<String, &'a RawValue>);

pub enum Entry {
    /// `version` and `sequence`, which are about the file.
    Heading,
    Player(Id),
    Identity(Option<(Id, Name)>),
    Settings(Settings),
    ChangedSettings(BTreeSet<String>),
    Current(Place),
    Category(Category),
    Draft(Option<Puzzle>),
    Followed(Option<Followed>),
    Drills(BTreeMap<DrillKind, DrillRecord>),
    FirstLostChallenge(Option<Id>),
    Figures(BTreeMap<Category, Figures>),
    Unfiled(Vec<RoundResult>),
    Slot(Place, Option<Box<RoundSlot>>),
    /// It adds to what is known.
    Progress(Progress),
    Kept(Vec<Puzzle>),
}

impl Entry {
    /// With `is_strict`, a field that this release does not know makes the entry a newer one.
    pub fn read(key: &str, value: &RawValue, is_strict: bool) -> Result<Self, Flaw> {
        let none = Progress::default();
        Ok(match key {
            "version" | "sequence" => Self::Heading,
            "player" => Self::Player(parse(value, is_strict)?),
            "identity" => Self::Identity(parse(value, is_strict)?),
            "settings" => Self::Settings(parse(value, is_strict)?),
            "changedSettings" => Self::ChangedSettings(parse(value, is_strict)?),
            "current" => Self::Current(parse(value, is_strict)?),
            "category" => Self::Category(parse(value, is_strict)?),
            "draft" => Self::Draft(parse(value, is_strict)?),
            "followed" => Self::Followed(parse(value, is_strict)?),
            "drills" => Self::Drills(parse(value, is_strict)?),
            "firstLostChallenge" => Self::FirstLostChallenge(parse(value, is_strict)?),
            "figures" => Self::Figures(parse(value, is_strict)?),
            "unfiled" => {
                let saved: Vec<SavedResult> = parse(value, is_strict)?;
                Self::Unfiled(saved.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?)
            }
            "days" => {
                Self::Progress(Progress { days: days::read(parse(value, is_strict)?)?, ..none })
            }
            "bests" => {
                let bests: BTreeMap<String, _> = parse(value, is_strict)?;
                let bests = bests.into_iter().map(|(id, best)| (with_current_code(id), best));
                Self::Progress(Progress { bests: bests.collect(), ..none })
            }
            "lessons" => Self::Progress(Progress { lessons: parse(value, is_strict)?, ..none }),
            "helped" => Self::Progress(Progress { helped: parse(value, is_strict)?, ..none }),
            "kept" => Self::Kept(parse(value, is_strict)?),
            _ => {
                let place = key.strip_prefix("table:").ok_or(Flaw::Newer)?;
                let place = place.parse().map_err(Flaw::from_message)?;
                let saved: Option<SavedSlot> = parse(value, is_strict)?;
                Self::Slot(place, saved.map(SavedSlot::replay).transpose()?.map(Box::new))
            }
        })
    }

    /// Also checks that a round's start belongs to its place, which takes a search.
    pub fn read_and_check(key: &str, value: &RawValue, is_strict: bool) -> Result<Self, Flaw> {
        match Self::read(key, value, is_strict)? {
            Self::Slot(place, Some(slot))
                if !slot.rounds().all(|round| place.policy().suits(round.puzzle())) =>
            {
                Err(Flaw::Damaged)
            }
            entry => Ok(entry),
        }
    }

    pub fn apply(self, profile: &mut Profile) {
        match self {
            Self::Heading | Self::Identity(None) => {}
            Self::Player(player) => profile.player = player,
            Self::Identity(Some((player, name))) => {
                (profile.player, profile.name) = (player, Some(name));
            }
            Self::Settings(settings) => profile.settings = settings,
            Self::ChangedSettings(keys) => profile.changed_settings.extend(keys),
            Self::Current(place) => profile.current = place,
            Self::Category(category) => profile.category = category,
            Self::Draft(draft) => profile.draft = draft,
            Self::Followed(followed) => profile.followed = followed,
            Self::Drills(drills) => profile.drills = drills,
            Self::FirstLostChallenge(round) => profile.first_lost_challenge = round,
            Self::Figures(figures) => profile.figures = figures,
            Self::Unfiled(results) => profile.unfiled.results = results,
            Self::Slot(place, slot) => profile.set_slot(place, slot.map(|slot| *slot)),
            Self::Progress(news) => drop(profile.note_progress(news)),
            Self::Kept(kept) => profile.set_kept(kept),
        }
    }
}

/// Versions 1 and 2 name a kept puzzle by its `MS1` code.
fn with_current_code(id: String) -> String {
    id.parse().map_or(id, Puzzle::code)
}

/// The state file: what stays small, the round in play, and `unfiled`.
pub fn write_state(profile: &Profile, unfiled: &Unfiled, sequence: u64) -> Map<String, Value> {
    let results: Vec<_> = unfiled.results.iter().map(SavedResult::from).collect();
    let small = [
        ("version", json!(STATE_VERSION)),
        ("sequence", json!(sequence)),
        ("player", json!(profile.player)),
        ("identity", json!(profile.name.as_ref().map(|name| (profile.player, name)))),
        ("settings", json!(profile.settings)),
        ("changedSettings", json!(profile.changed_settings)),
        ("current", json!(profile.current)),
        ("category", json!(profile.category)),
        ("draft", json!(profile.draft)),
        ("followed", json!(profile.followed)),
        ("drills", json!(profile.drills)),
        ("firstLostChallenge", json!(profile.first_lost_challenge)),
        ("figures", json!(profile.figures)),
        ("unfiled", json!(results)),
    ];
    let small = small.into_iter().map(|(key, value)| (key.to_owned(), value));
    small
        .chain(write_changes(profile, unfiled))
        .chain([write_slot(profile, profile.current)])
        .collect()
}

/// The entries of the progress file that `unfiled` names.
pub fn write_changes(profile: &Profile, unfiled: &Unfiled) -> Vec<(String, Value)> {
    let Progress { days, bests, lessons, helped } = &unfiled.progress;
    let growing = [
        (!days.is_empty()).then(|| ("days", json!(days::write(days)))),
        (!bests.is_empty()).then(|| ("bests", json!(bests))),
        (!lessons.is_empty()).then(|| ("lessons", json!(lessons))),
        (!helped.is_empty()).then(|| ("helped", json!(helped))),
        unfiled.has_kept_changed.then(|| ("kept", json!(profile.kept()))),
    ];
    let growing = growing.into_iter().flatten().map(|(key, value)| (key.to_owned(), value));
    growing.chain(unfiled.places.iter().map(|&place| write_slot(profile, place))).collect()
}

/// All that the progress file holds, as changes to an empty one.
pub fn everything(profile: &Profile) -> Unfiled {
    Unfiled {
        results: Vec::new(),
        places: profile.slots().map(|(place, _)| place).collect(),
        progress: profile.progress().clone(),
        has_kept_changed: true,
    }
}

/// For a backup. It has every key, even those with nothing in them.
pub fn write_whole_profile(profile: &Profile) -> Map<String, Value> {
    let mut entries = write_state(profile, &everything(profile), 0);
    entries.remove("sequence");
    let empty =
        [("days", json!({})), ("bests", json!({})), ("lessons", json!([])), ("helped", json!([]))];
    for (key, nothing) in empty {
        entries.entry(key).or_insert(nothing);
    }
    entries
}

fn write_slot(profile: &Profile, place: Place) -> (String, Value) {
    (format!("table:{place}"), json!(profile.slot(place).map(SavedSlot::from)))
}

impl Entries<'_> {
    pub fn number(&self, key: &str) -> Option<u64> {
        self.0.get(key)?.get().parse().ok()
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
                return Err(Error::custom(format!("more than {MOST_ENTRIES} entries")));
            }
        }
        Ok(Entries(entries))
    }
}
