//! What the log holds. A line is one write, with all of its entries, so a kill cannot part them.

use std::iter::once;

use marble_engine::Puzzle;
use serde::{Deserialize, Serialize};

use crate::id::Id;
use crate::profile::{Friend, Name, PlayerData, Profile, Unsaved};
use crate::round::{Place, RoundResult, RoundSlot};

/// Results add up. Of any other kind, the latest entry for its key wins.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Entry {
    /// It opens a rewritten log, and all that was written before it is void. So the one write that
    /// replaces the main copy decides an import or an erasure, wherever a kill comes.
    Start(Box<Profile>),
    Result(RoundResult),
    Round(Place, Option<Box<RoundSlot>>),
    Kept(Vec<Puzzle>),
    Name(Puzzle, Option<Name>),
    Friend(Id, Option<Name>),
    Nickname(Id, Option<Name>),
    FriendResult(Id, RoundResult),
}

impl Entry {
    pub fn of(unsaved: Unsaved, PlayerData { profile, history, friends }: &PlayerData) -> Self {
        match unsaved {
            Unsaved::Result(index) => Self::Result(history[index].clone()),
            Unsaved::Round(place) => Self::Round(place, profile.slot(place).cloned().map(Box::new)),
            Unsaved::Kept => Self::Kept(profile.kept().to_vec()),
            Unsaved::Name(kept) => Self::Name(kept, profile.name_of(kept).cloned()),
            Unsaved::Friend(id) => Self::Friend(id, friends[&id].name.clone()),
            Unsaved::Nickname(id) => Self::Nickname(id, friends[&id].nickname.clone()),
            Unsaved::FriendResult(id, index) => {
                Self::FriendResult(id, friends[&id].results[index].clone())
            }
        }
    }

    /// All that a rewritten log needs.
    pub fn all_of(data: &PlayerData) -> impl Iterator<Item = Self> {
        let results = (0..data.history.len()).map(Unsaved::Result);
        let rounds = data.profile.slots().map(|(place, _)| Unsaved::Round(place));
        let named = data.profile.kept().iter().filter(|&&it| data.profile.name_of(it).is_some());
        let kept = once(Unsaved::Kept).chain(named.copied().map(Unsaved::Name));
        let friends = data.friends.iter().flat_map(|(&id, Friend { results, .. })| {
            [Unsaved::Friend(id), Unsaved::Nickname(id)]
                .into_iter()
                .chain((0..results.len()).map(move |it| Unsaved::FriendResult(id, it)))
        });
        let all = results.chain(rounds).chain(kept).chain(friends).map(|it| Self::of(it, data));
        once(Self::Start(Box::new(data.profile.state()))).chain(all)
    }

    pub fn apply(self, data: &mut PlayerData) {
        match self {
            Self::Start(profile) => {
                data.profile = *profile;
                data.history.clear();
                data.friends.clear();
            }
            Self::Result(result) => data.history.push(result),
            Self::Round(place, slot) => data.profile.set_slot(place, slot.map(|slot| *slot)),
            Self::Kept(kept) => data.profile.set_kept(kept),
            Self::Name(kept, name) => data.profile.set_name(kept, name),
            Self::Friend(id, name) => data.friends.entry(id).or_default().name = name,
            Self::Nickname(id, name) => data.friends.entry(id).or_default().nickname = name,
            Self::FriendResult(id, result) => {
                data.friends.entry(id).or_default().results.push(result)
            }
        }
    }
}
