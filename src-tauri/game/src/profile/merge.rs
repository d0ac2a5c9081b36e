//! Taking in a backup or a friend's results. Results are a set, so a merge never drops one or
//! counts one twice, and a person is an id.

use std::collections::HashSet;

use super::data::PlayerData;
use super::person::{Friend, SharedResults};
use super::progress::Progress;
use super::settings::Settings;
use super::state::Profile;
use crate::id::Id;
use crate::round::{Place, Round, RoundResult, RoundSlot, Start};

/// What merging a backup changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// On the boards and levels.
    pub results: usize,
    pub rounds_in_progress: usize,
    /// The backup's rounds in progress that do not arrive, because this device has its own there.
    pub rounds_left_out: usize,
    /// Daily puzzles, puzzles of the collection and lessons, newly or better solved.
    pub solved: usize,
    pub kept_puzzles: usize,
    pub friends: usize,
    pub has_more_drills: bool,
    pub has_new_settings: bool,
}

impl PlayerData {
    /// What [`Self::merge`] would change. It copies no result, since there may be a great many.
    pub fn preview_merge(&self, theirs: &Self) -> Changes {
        self.merged_profile(theirs).1
    }

    /// Takes in the player's own data from another device or another time.
    pub fn merge(&mut self, theirs: Self) -> Changes {
        let changes;
        (self.profile, changes) = self.merged_profile(&theirs);
        unite(&mut self.history, theirs.history);
        // A friend of either may have turned out to be the player.
        let friends = std::mem::take(&mut self.friends).into_iter().chain(theirs.friends);
        for (id, Friend { name, nickname, mut results }) in friends {
            // Anyone can make a link, so none ever becomes the player's own result.
            results.retain(|it| !(it.is_linked && self.profile.is_own_id(id)));
            self.add_results(SharedResults { id, name, results });
            if let Some(friend) = self.friends.get_mut(&id) {
                friend.nickname = friend.nickname.take().or(nickname);
            }
        }
        self.recount();
        changes
    }

    /// Takes in what was played while these saves could not be read.
    pub fn catch_up(&mut self, meanwhile: Self) {
        let played = meanwhile.profile.clone();
        self.merge(meanwhile);
        for (place, slot) in played.slots().filter(|(_, slot)| slot.round.has_begun()) {
            let mut own = self.profile.slot(place).unwrap_or(slot).clone();
            if own.round.id == slot.round.id || !own.round.is_in_progress() {
                own.round = slot.round.clone();
            } else {
                own.replaced.push(slot.round.clone());
            }
            self.profile.set_slot(place, Some(own));
            if place == played.current {
                (self.profile.current, self.profile.category) = (place, played.category);
            }
        }
    }

    pub fn add_results(&mut self, SharedResults { id, name, results }: SharedResults) {
        if self.profile.is_own_id(id) {
            return unite(&mut self.history, results);
        }
        let friend = self.friends.entry(id).or_default();
        if name.is_some() && (friend.name.is_none() || friend.is_all_in(&results)) {
            friend.name = name;
        }
        unite(&mut friend.results, results);
    }

    fn merged_profile(&self, theirs: &Self) -> (Profile, Changes) {
        let (mut profile, other) = (self.profile.clone(), &theirs.profile);
        profile.other_ids.extend([profile.player, other.player].iter().chain(&other.other_ids));
        if self.history.is_empty() {
            profile.player = other.player;
        }
        profile.other_ids.remove(&profile.player);
        profile.name = profile.name.take().or_else(|| other.name.clone());
        profile.my_board.merge(&other.my_board);
        profile.keep_oldest_drafts();
        profile.keep_all(other.kept());
        for &kept in other.kept() {
            profile.set_name(kept, profile.name_of(kept).or(other.name_of(kept)).cloned());
        }

        let has_news = |(id, friend): &(&Id, &Friend)| {
            let is_news = |known: &Friend| count_new_rounds(&known.results, &friend.results) > 0;
            !profile.is_own_id(**id) && self.friends.get(id).is_none_or(is_news)
        };
        let mistaken = self.friends.iter().chain(&theirs.friends);
        let mistaken = mistaken.filter(|(id, _)| profile.is_own_id(**id));
        let arriving = mistaken.flat_map(|(_, friend)| &friend.results).filter(|it| !it.is_linked);
        let on_levels = arriving.chain(&theirs.history).filter(|it| it.place.category().is_some());
        let mut changes = Changes {
            results: count_new_rounds(&self.history, on_levels),
            friends: theirs.friends.iter().filter(has_news).count(),
            solved: count_better_solved(&profile.progress, &theirs.history),
            kept_puzzles: profile.kept().len() - self.profile.kept().len(),
            has_more_drills: merge_drills(other, &mut profile),
            has_new_settings: merge_settings(other, &mut profile),
            ..Changes::default()
        };
        let finished: HashSet<_> = self.history.iter().map(RoundResult::round).collect();
        for (place, slot) in other.slots().filter(|it| !finished.contains(&(it.1.round.id, it.0))) {
            merge_slot(place, slot, &mut profile, &mut changes);
        }
        (profile, changes)
    }
}

/// Adds the results that are new, by date. Each list keeps its own order, which a wrong clock
/// cannot upset.
fn unite(own: &mut Vec<RoundResult>, mut other: Vec<RoundResult>) {
    let mut known: HashSet<_> = own.iter().collect();
    let are_new: Vec<_> = other.iter().map(|result| known.insert(result)).collect();
    let mut are_new = are_new.into_iter();
    other.retain(|_| are_new.next() == Some(true));
    if own.is_empty() {
        *own = other;
        return;
    }
    let mut new = other.into_iter().peekable();
    for result in std::mem::take(own) {
        own.extend(std::iter::from_fn(|| new.next_if(|next| next.ended < result.ended)));
        own.push(result);
    }
    own.extend(new);
}

pub fn count_new_rounds<'a>(
    known: &[RoundResult],
    other: impl IntoIterator<Item = &'a RoundResult>,
) -> usize {
    let mut rounds: HashSet<_> = known.iter().map(RoundResult::round).collect();
    other.into_iter().filter(|result| rounds.insert(result.round())).count()
}

fn count_better_solved(own: &Progress, results: &[RoundResult]) -> usize {
    let mut both = own.clone();
    results.iter().for_each(|result| both.add(result));
    let standing = |it: &Progress, place| it.best(place).map(|best| (best.stars, best.is_in_time));
    both.solved().filter(|&(place, _)| standing(&both, place) != standing(own, place)).count()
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

/// A round in progress arrives wherever this device has none, unless the puzzle is solved here.
fn merge_slot(place: Place, theirs: &RoundSlot, profile: &mut Profile, changes: &mut Changes) {
    let (own, is_in_progress) = (profile.slot(place), theirs.round.is_in_progress());
    let is_the_same = |it: &Round| it.id == theirs.round.id && it.line == theirs.round.line;
    if own.is_some_and(|own| own.rounds().any(is_the_same)) || profile.progress.is_solved(place) {
        return;
    }
    // In free play even an unplayed puzzle is the player's choice, and could not be had again.
    let is_given = |it: &Round| place.policy().start == Start::Given && !it.line.is_over();
    let stays = |it: &Round| it.is_in_progress() || it.id == theirs.round.id || is_given(it);
    if own.is_some_and(|own| stays(&own.round)) {
        changes.rounds_left_out += usize::from(is_in_progress);
    } else if is_in_progress || own.is_none_or(|own| own.rounds().all(|it| it.is_untouched())) {
        changes.rounds_in_progress += usize::from(is_in_progress);
        let mut slot = theirs.clone();
        let waiting = own.into_iter().flat_map(RoundSlot::rounds);
        slot.replaced.extend(waiting.filter(|it| it.has_begun() && !it.is_recorded()).cloned());
        profile.set_slot(place, Some(slot));
    }
}
