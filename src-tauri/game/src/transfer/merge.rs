//! Taking in an export. Results are a set, so a merge never drops one or counts one twice, and
//! nothing here depends on a clock being right.

use std::collections::HashSet;

use super::export::Backup;
use crate::id::Id;
use crate::profile::{Person, Profile, Results};
use crate::round::{Place, Round, RoundResult, RoundSlot, help};

/// Who the author of some results is to this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Player,
    /// By their place in the group.
    Friend(usize),
    /// A friend has the same name, and may have a second device. Only the player can tell.
    SameName(usize),
    /// A friend has the same id under another name. The device may have changed hands.
    SameDevice(usize),
    Stranger,
}

/// What merging a backup changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub results: usize,
    pub rounds_in_progress: usize,
    /// Of those, the ones that wait behind a round of this device, for Undo to bring back.
    pub rounds_behind: usize,
    /// Daily puzzles, puzzles of the collection and lessons, newly or better solved.
    pub solved: usize,
    pub friends: usize,
    pub has_new_settings: bool,
}

/// A round in common gives away the same person on another device.
pub fn author(person: &Person, profile: &Profile, results: &Results) -> Author {
    let rounds: HashSet<_> = person.results.iter().map(|result| result.id).collect();
    let shares_a_round = |other: &[RoundResult]| other.iter().any(|it| rounds.contains(&it.id));
    let find = |is_them: &dyn Fn(&Person) -> bool| results.group.iter().position(is_them);
    let has_name = |known: &Person| known.name.matches(&person.name);
    if person.id == profile.player || shares_a_round(&results.history) {
        return Author::Player;
    }
    let friend = find(&|it| shares_a_round(&it.results) || (it.id == person.id && has_name(it)));
    (friend.map(Author::Friend))
        .or_else(|| find(&has_name).map(Author::SameName))
        .or_else(|| find(&|known| known.id == person.id).map(Author::SameDevice))
        .unwrap_or(Author::Stranger)
}

/// Whether a backup is surely the player's own. If not, they are asked.
pub fn is_own(backup: &Backup, profile: &Profile, results: &Results) -> bool {
    let rounds: HashSet<_> = backup.results.history.iter().map(|result| result.id).collect();
    backup.profile.player == profile.player
        || results.history.iter().any(|it| rounds.contains(&it.id))
}

pub fn count_new(known: &[RoundResult], other: &[RoundResult]) -> usize {
    let known = keys(known);
    other.iter().filter(|result| !known.contains(&result.key())).count()
}

/// An export that has all that is known is the latest, and so has the name to go by.
pub fn is_latest(person: &Person, known: &Person) -> bool {
    count_new(&person.results, &known.results) == 0
}

/// Adds `person` to the friend at that place in the group, or as a new one. Returns how many
/// results were new.
pub fn add_person(group: &mut Vec<Person>, mut person: Person, friend: Option<usize>) -> usize {
    let Some(index) = friend.filter(|&index| index < group.len()) else {
        while group.iter().any(|known| known.id == person.id) {
            person.id = Id::of(person.id);
        }
        let count = person.results.len();
        group.push(person);
        return count;
    };
    let known = &mut group[index];
    if is_latest(&person, known) {
        known.name = person.name;
    }
    let added = unite(&mut known.results, person.results);
    // Results from two devices may have been taken for two people until now.
    let rounds: HashSet<_> = known.results.iter().map(|result| result.id).collect();
    let is_double = |it: &mut Person| it.results.iter().any(|result| rounds.contains(&result.id));
    let doubles: Vec<_> = group.extract_if(index + 1.., is_double).collect();
    for double in doubles {
        unite(&mut group[index].results, double.results);
    }
    added
}

/// Takes in the player's own backup.
pub fn restore(backup: Backup, profile: &mut Profile, results: &mut Results) -> Changes {
    let Backup { profile: theirs, results: Results { history, group } } = backup;
    let mut changes =
        Changes { results: unite(&mut results.history, history), ..Changes::default() };

    let settings = profile.settings.keep_only(&profile.changed_settings, theirs.settings);
    changes.has_new_settings = std::mem::replace(&mut profile.settings, settings) != settings;
    if profile.name.is_none() {
        (profile.player, profile.name) = (theirs.player, theirs.name.clone());
    }
    profile.draft = profile.draft.or(theirs.draft);
    profile.followed = profile.followed.take().or_else(|| theirs.followed.clone());
    for (&kind, &record) in &theirs.drills {
        profile.drills.insert(kind, profile.drill_record(kind).max(record));
    }
    theirs.kept().iter().for_each(|&puzzle| profile.keep(puzzle));
    changes.solved = profile.note_progress(theirs.progress().clone());

    results.bring_up_to_date(profile);
    for (place, slot) in theirs.slots() {
        merge_slot(place, slot, profile, &results.history, &mut changes);
    }

    // Someone imported earlier may turn out to be the player.
    let known = std::mem::take(&mut results.group);
    let is_player = |it: &Person| author(it, profile, results) == Author::Player;
    let known: Vec<_> = known.into_iter().filter(|person| !is_player(person)).collect();
    results.group = known;
    for person in group {
        let friend = match author(&person, profile, results) {
            Author::Player => continue,
            Author::Friend(index) => Some(index),
            Author::SameName(_) | Author::SameDevice(_) | Author::Stranger => None,
        };
        let added = add_person(&mut results.group, person, friend);
        changes.friends += usize::from(friend.is_none() || added > 0);
    }
    changes
}

/// A round in progress arrives wherever this device has none. Where it has one, the other waits
/// behind it for Undo.
fn merge_slot(
    place: Place,
    theirs: &RoundSlot,
    profile: &mut Profile,
    history: &[RoundResult],
    changes: &mut Changes,
) {
    let is_finished = |round: &Round| history.iter().any(|it| round.leads_to(it.id, &it.line));
    let mut slot = profile.slot(place).cloned();
    let is_untouched = slot.as_ref().is_none_or(|it| it.round.is_untouched() && !it.has_others());
    if is_untouched && !theirs.rounds().any(|round| round.is_in_progress() && is_finished(round)) {
        changes.rounds_in_progress += usize::from(theirs.round.is_in_progress());
        if slot.is_none() || !theirs.round.is_untouched() || theirs.has_others() {
            profile.set_slot(place, Some(theirs.clone()));
        }
        return;
    }
    let waiting = theirs.replaced.iter().chain(&theirs.left).chain([&theirs.round]);
    for round in waiting.filter(|round| round.is_in_progress() && !is_finished(round)) {
        let Some(slot) = &mut slot else {
            slot = Some(RoundSlot::new(round.clone()));
            changes.rounds_in_progress += 1;
            continue;
        };
        slot.rounds_mut().filter(|own| own.id == round.id).for_each(|own| help::merge(own, round));
        if slot.rounds().any(|own| round.leads_to(own.id, &own.line)) {
            continue;
        }
        changes.rounds_in_progress += 1;
        let mut round = round.clone();
        slot.rounds()
            .filter(|own| own.id == round.id)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|own| help::merge(&mut round, own));
        if slot.round.leads_to(round.id, &round.line) {
            slot.round = round;
        } else if !slot.round.is_in_progress() && slot.round.has_begun() {
            // It may have been undone to its start, and still has its clock and its jumps to redo.
            slot.replace(round);
        } else if !slot.round.is_in_progress() {
            slot.round = round;
        } else {
            slot.replaced.push(round);
            changes.rounds_behind += 1;
        }
    }
    profile.set_slot(place, slot);
}

fn keys(results: &[RoundResult]) -> HashSet<Id> {
    results.iter().map(RoundResult::key).collect()
}

/// Adds the results that are new, by date, and returns their number. Each list keeps its own
/// order, which a wrong clock cannot upset.
fn unite(own: &mut Vec<RoundResult>, mut other: Vec<RoundResult>) -> usize {
    let known = keys(own);
    other.retain(|result| !known.contains(&result.key()));
    let count = other.len();
    let mut other = other.into_iter().peekable();
    for result in std::mem::take(own) {
        own.extend(std::iter::from_fn(|| other.next_if(|next| next.ended < result.ended)));
        own.push(result);
    }
    own.extend(other);
    count
}
