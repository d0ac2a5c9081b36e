//! Taking in the player's own backup. Results are a set, so a merge never drops one or counts one
//! twice, and nothing here depends on a clock being right.

use std::collections::{HashMap, HashSet};

use marble_engine::Line;

use super::export::Backup;
use super::people::{Owner, identify, regroup};
use super::result_set::{keys, unite};
use crate::id::Id;
use crate::profile::{Person, Profile, Results, Settings};
use crate::round::{Place, Round, RoundResult, RoundSlot, help};

/// What merging a backup changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub results: usize,
    pub rounds_in_progress: usize,
    /// Of those, the ones that wait behind a round of this device, for Undo to bring back.
    pub rounds_behind: usize,
    /// The rounds in progress on this device that become helped ones.
    pub rounds_helped: usize,
    /// Daily puzzles, puzzles of the collection and lessons, newly or better solved.
    pub solved: usize,
    pub kept_puzzles: usize,
    pub friends: usize,
    pub has_more_drills: bool,
    pub has_new_settings: bool,
}

/// What [`restore`] would change. It copies no result, since there may be a great many.
pub fn preview(backup: &Backup, profile: &Profile, results: &Results) -> Changes {
    let owners = owners(backup, profile, results);
    merge_all_but_results(backup, &owners, &mut profile.clone(), results)
}

pub fn restore(backup: Backup, profile: &mut Profile, results: &mut Results) -> Changes {
    let owners = owners(&backup, profile, results);
    let changes = merge_all_but_results(&backup, &owners, profile, results);
    unite(&mut results.history, backup.results.history);
    regroup(results, backup.results.group, &owners);
    results.bring_up_to_date(profile);
    changes
}

/// Of this device's group and then the backup's. Someone in either may turn out to be the player.
fn owners(backup: &Backup, profile: &Profile, results: &Results) -> Vec<Owner> {
    let player = [(profile, &results.history[..]), (&backup.profile, &backup.results.history)];
    identify(results.group.iter().chain(&backup.results.group), &player)
}

/// The results are only counted.
fn merge_all_but_results(
    backup: &Backup,
    owners: &[Owner],
    profile: &mut Profile,
    results: &Results,
) -> Changes {
    let people = results.group.iter().chain(&backup.results.group).zip(owners);
    let shared = people.filter(|(_, owner)| **owner == Owner::Player).flat_map(|it| &it.0.results);
    let arriving = backup.results.history.iter().chain(shared);
    Changes {
        results: keys(arriving.clone()).difference(&keys(&results.history)).count(),
        friends: count_friends_with_news(&results.group, &backup.results.group, owners),
        ..merge_profile(&backup.profile, profile, arriving.chain(&results.history))
    }
}

fn count_friends_with_news(known: &[Person], arriving: &[Person], owners: &[Owner]) -> usize {
    let known_keys = keys(known.iter().flat_map(|person| &person.results));
    let has_news = |&(person, owner): &(&Person, &Owner)| match *owner {
        Owner::Player => false,
        Owner::Friend(first) => {
            first >= known.len() || !keys(&person.results).is_subset(&known_keys)
        }
    };
    let with_news = arriving.iter().zip(&owners[known.len()..]).filter(has_news);
    with_news.map(|(_, owner)| owner).collect::<HashSet<_>>().len()
}

/// `history` has the results of both.
fn merge_profile<'a>(
    theirs: &Profile,
    profile: &mut Profile,
    history: impl Iterator<Item = &'a RoundResult>,
) -> Changes {
    let mut endings: HashMap<Id, Vec<&Line>> = HashMap::new();
    history.for_each(|result| endings.entry(result.id).or_default().push(&result.line));
    let endings_of = |round: &Round| endings.get(&round.id).into_iter().flatten();
    profile.freeze_rounds(|round| endings_of(round).any(|&line| *line == round.line));

    let (kept_before, unhelped_before) = (profile.kept().len(), rounds_in_progress(profile, false));
    if profile.name.is_none() {
        (profile.player, profile.name) = (theirs.player, theirs.name.clone());
    }
    profile.first_lost_challenge = profile.first_lost_challenge.or(theirs.first_lost_challenge);
    profile.draft = profile.draft.or(theirs.draft);
    profile.followed = profile.followed.take().or_else(|| theirs.followed.clone());
    theirs.kept().iter().for_each(|&puzzle| profile.keep(puzzle));
    let mut changes = Changes {
        has_more_drills: merge_drills(theirs, profile),
        has_new_settings: merge_settings(theirs, profile),
        solved: profile.note_progress(theirs.progress().clone()),
        kept_puzzles: profile.kept().len() - kept_before,
        ..Changes::default()
    };
    let is_finished = |round: &Round| endings_of(round).any(|line| round.leads_to(round.id, line));
    for (place, slot) in theirs.slots() {
        merge_slot(place, slot, profile, is_finished, &mut changes);
    }
    changes.rounds_helped =
        rounds_in_progress(profile, true).intersection(&unhelped_before).count();
    changes
}

/// Those that are helped ones, or will be once they are in play; or else the others.
fn rounds_in_progress(profile: &Profile, are_helped: bool) -> HashSet<Id> {
    let rounds = profile.slots().flat_map(|(_, slot)| slot.rounds());
    let is_wanted = |round: &&Round| {
        round.is_in_progress() && help::is_helped(round, &profile.progress().helped) == are_helped
    };
    rounds.filter(is_wanted).map(|round| round.id).collect()
}

/// Takes each record that has had more practice. Says whether any had.
fn merge_drills(theirs: &Profile, profile: &mut Profile) -> bool {
    let mut ahead = theirs.drills.clone();
    ahead.retain(|&kind, record| *record > profile.drill_record(kind));
    profile.drills.extend(&ahead);
    !ahead.is_empty()
}

/// Takes the settings that were chosen there and never here. Says whether any changed.
fn merge_settings(theirs: &Profile, profile: &mut Profile) -> bool {
    let chosen = &theirs.changed_settings | &theirs.settings.differences(Settings::default());
    let merged =
        theirs.settings.keep_only(&(&chosen - &profile.changed_settings), profile.settings);
    std::mem::replace(&mut profile.settings, merged) != merged
}

/// A round in progress arrives wherever this device has none. Where it has one, the other waits
/// behind it for Undo.
fn merge_slot(
    place: Place,
    theirs: &RoundSlot,
    profile: &mut Profile,
    is_finished: impl Fn(&Round) -> bool,
    changes: &mut Changes,
) {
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
        let id = round.id;
        slot.rounds().filter(|own| own.id == id).for_each(|own| help::merge(&mut round, own));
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
