//! Whose results are whose. Two lists with a round in common are one person's, and so are two with
//! the same id and name. An id alone proves nothing, since a device can change hands.

use std::collections::{HashMap, HashSet};

use super::export::Backup;
use super::result_set::{count_new, unite};
use crate::id::Id;
use crate::profile::{Name, Person, Profile, Results};
use crate::round::RoundResult;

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

/// Who one entry in a list of people turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Player,
    /// By the place of their first entry in the list.
    Friend(usize),
}

pub fn author(person: &Person, profile: &Profile, results: &Results) -> Author {
    let shares_a_round = has_a_round_of(&person.results);
    if is_identity_of(profile, person.id, Some(&person.name)) || shares_a_round(&results.history) {
        return Author::Player;
    }
    let find = |is_them: &dyn Fn(&Person) -> bool| results.group.iter().position(is_them);
    let has_name = |known: &Person| known.name.matches(&person.name);
    let friend = find(&|it| shares_a_round(&it.results) || (it.id == person.id && has_name(it)));
    (friend.map(Author::Friend))
        .or_else(|| find(&has_name).map(Author::SameName))
        .or_else(|| find(&|known| known.id == person.id).map(Author::SameDevice))
        .unwrap_or(Author::Stranger)
}

/// Whether a backup is surely the player's own. If not, they are asked.
pub fn is_own(backup: &Backup, profile: &Profile, results: &Results) -> bool {
    is_identity_of(profile, backup.profile.player, backup.profile.name.as_ref())
        || has_a_round_of(&backup.results.history)(&results.history)
}

/// An export that has all that is known is the latest, and so has the name to go by.
pub fn is_latest(person: &Person, known: &Person) -> bool {
    count_new(&person.results, &known.results) == 0
}

/// Adds `person` to the friend at that place in the group, or as a new one. Returns how many
/// results were new.
pub fn add_person(results: &mut Results, person: Person, friend: Option<usize>) -> usize {
    let Some(known) = friend.and_then(|index| results.group.get_mut(index)) else {
        let count = person.results.len();
        add_stranger(&mut results.group, person);
        return count;
    };
    let added = add_to_friend(known, person);
    // Results from two devices may have been taken for two people until now.
    let owners = identify(results.group.iter(), &[]);
    regroup(results, Vec::new(), &owners);
    added
}

/// The owner of each of `people`. `player` has the profiles and the histories that are the player's.
pub fn identify<'a>(
    people: impl Iterator<Item = &'a Person>,
    player: &[(&Profile, &[RoundResult])],
) -> Vec<Owner> {
    let own_rounds = player.iter().flat_map(|(_, history)| *history);
    let mut by_round: HashMap<_, _> = own_rounds.map(|it| (it.id, Owner::Player)).collect();
    let mut by_identity = HashMap::new();
    let mut owners = Vec::new();
    for (index, Person { id, name, results, .. }) in people.enumerate() {
        let entry = Owner::Friend(index);
        let mut linked: HashSet<_> =
            results.iter().map(|it| *by_round.entry(it.id).or_insert(entry)).collect();
        linked.insert(*by_identity.entry((id, name.as_str().to_lowercase())).or_insert(entry));
        if player.iter().any(|(profile, _)| is_identity_of(profile, *id, Some(name))) {
            linked.insert(Owner::Player);
        }
        owners.push(entry);
        let current = |owner| if let Owner::Friend(at) = owner { owners[at] } else { owner };
        let same: HashSet<_> = linked.into_iter().map(current).chain([entry]).collect();
        let first = same.iter().copied().min().unwrap_or(entry);
        owners.iter_mut().filter(|owner| same.contains(owner)).for_each(|owner| *owner = first);
    }
    owners
}

/// Gives the results of the group, and then those of the `newcomers`, to their `owners`.
pub fn regroup(results: &mut Results, newcomers: Vec<Person>, owners: &[Owner]) {
    let people = std::mem::take(&mut results.group).into_iter().chain(newcomers);
    let mut places = HashMap::new();
    for (person, &owner) in people.zip(owners) {
        if owner == Owner::Player {
            unite(&mut results.history, person.results);
        } else if let Some(&place) = places.get(&owner) {
            add_to_friend(&mut results.group[place], person);
        } else {
            places.insert(owner, results.group.len());
            add_stranger(&mut results.group, person);
        }
    }
}

fn add_to_friend(known: &mut Person, person: Person) -> usize {
    if is_latest(&person, known) {
        known.name = person.name;
    }
    unite(&mut known.results, person.results)
}

/// Within a group, no two people have the same id.
fn add_stranger(group: &mut Vec<Person>, mut person: Person) {
    while group.iter().any(|known| known.id == person.id) {
        person.id = Id::of(person.id);
    }
    group.push(person);
}

/// A player who has not given a name yet could have any.
fn is_identity_of(profile: &Profile, id: Id, name: Option<&Name>) -> bool {
    profile.player == id && profile.name.as_ref().zip(name).is_none_or(|(own, it)| own.matches(it))
}

fn has_a_round_of(results: &[RoundResult]) -> impl Fn(&[RoundResult]) -> bool {
    let rounds: HashSet<_> = results.iter().map(|result| result.id).collect();
    move |other| other.iter().any(|result| rounds.contains(&result.id))
}
