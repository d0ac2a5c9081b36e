//! Today's table, each friend, and sending all the player's results.

use marble_engine::{Line, Puzzle, sorted_by};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::friends::{TableRow, friend_labels, friends_results, table};
use crate::id::Id;
use crate::outgoing::Outgoing;
use crate::profile::{SharedResults, Unsaved, count_new_rounds};
use crate::rejection::{Rejection, Stop};
use crate::round::Place;
use crate::screen::{Empty, Next, Screen};
use crate::transfer::{Channel, Export};
use crate::views::{Message, Tile};
use crate::wanted::Wanted;
use crate::wording::say;

pub struct Friends;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum FriendsIntention {
    SendAll {
        channel: Channel,
    },
    /// With a blank name, they go by their own again.
    Rename {
        friend: Id,
        name: String,
    },
    Remove {
        friend: Id,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FriendsView {
    pub today: Tile,
    pub table: Vec<TableRow>,
    /// Today's puzzle, once it is dealt.
    pub outgoing: Option<Outgoing>,
    pub own_name: Option<String>,
    pub friends: Vec<FriendView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FriendView {
    pub id: Id,
    pub name: String,
    pub rounds: String,
    pub remove_question: String,
}

impl Screen for Friends {
    type Address = Empty;
    type Intention = FriendsIntention;
    type View = FriendsView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(&mut self, intention: FriendsIntention, context: &mut Context) -> Result<Next, Stop> {
        match intention {
            FriendsIntention::SendAll { channel } => {
                let (id, name) = (context.profile().player, context.profile().name.clone());
                let shared = SharedResults::of(id, name, &context.data.history);
                context.give(Export::write_results(&shared), channel, "file-results", "json");
            }
            FriendsIntention::Rename { friend, name } => {
                require_known(friend, context)?;
                if let Some(nickname) = context.read_name(&name) {
                    context.data.friends.entry(friend).or_default().nickname = nickname;
                    context.data.profile.unsaved.insert(Unsaved::Nickname(friend));
                }
            }
            FriendsIntention::Remove { friend } => {
                require_known(friend, context)?;
                context.message = Some(Message::done(say!(context.language(), "removed")));
                context.change_all_or_nothing(|data| data.friends.remove(&friend));
            }
        }
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        Wanted::first_deals([Place::Daily(context.today())], context)
    }

    fn view(&self, context: &Context) -> FriendsView {
        let (data, language, today) =
            (&context.data, context.language(), Place::Daily(context.today()));
        let friend = |(id, name): (Id, String)| {
            let rounds = count_new_rounds(&[], &data.friends[&id].results);
            let remove_question = say!(language, "remove-person-question", name = &name);
            FriendView {
                id,
                name,
                rounds: say!(language, "rounds", count = rounds),
                remove_question,
            }
        };
        let friends = friend_labels(data, language).into_iter().map(friend);
        let friends = sorted_by(friends, |friend| friend.name.to_lowercase());
        let puzzle = context.puzzle_at(today);
        let table_of = |it: Puzzle| table(it, &friends_results(it, data), data, language);
        FriendsView {
            today: context.tile(today),
            table: puzzle.map(table_of).unwrap_or_default(),
            outgoing: puzzle.map(|it| Outgoing::new(&Line::new(it), false, context)),
            own_name: data.profile.name.as_ref().map(|name| name.as_str().to_owned()),
            friends,
        }
    }
}

fn require_known(friend: Id, context: &Context) -> Result<(), Rejection> {
    context.data.friends.contains_key(&friend).then_some(()).ok_or(Rejection::Unknown("friend"))
}
