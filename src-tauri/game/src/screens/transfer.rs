//! Sharing results, and the friends whose results were imported.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::id::Id;
use crate::profile::{Friend, NAME_LIMIT, Name, SharedResults, count_new_rounds};
use crate::rejection::{Rejection, Stop};
use crate::screen::{Empty, Next, Screen};
use crate::transfer::{Channel, Export};
use crate::views::Message;
use crate::wording::say;

pub struct Transfer;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TransferIntention {
    /// `name` becomes the player's.
    ShareResults {
        channel: Channel,
        name: String,
    },
    RemovePerson {
        person: Id,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TransferView {
    pub own_name: Option<String>,
    pub name_limit: usize,
    pub people: Vec<PersonView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PersonView {
    pub id: Id,
    pub name: String,
    pub rounds: String,
    /// The name of the button that removes them.
    pub remove: String,
    pub remove_question: String,
}

impl Screen for Transfer {
    type Address = Empty;
    type Intention = TransferIntention;
    type View = TransferView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(
        &mut self,
        intention: TransferIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        match intention {
            TransferIntention::ShareResults { channel, name } => share(channel, &name, context),
            TransferIntention::RemovePerson { person } => remove_person(person, context)?,
        }
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> TransferView {
        let language = context.language();
        let person = |(&id, Friend { name, results }): (&Id, &Friend)| {
            let (name, rounds) = (name.as_str(), count_new_rounds(&[], results));
            PersonView {
                id,
                name: name.to_owned(),
                rounds: say!(language, "rounds", count = rounds),
                remove: say!(language, "remove-person", name = name),
                remove_question: say!(
                    language,
                    "remove-person-question",
                    name = name,
                    rounds = rounds
                ),
            }
        };
        let mut people: Vec<_> = context.data.friends.iter().map(person).collect();
        people.sort_by(|a, b| a.name.cmp(&b.name));
        TransferView {
            own_name: context.profile().name.as_ref().map(|name| name.as_str().to_owned()),
            name_limit: NAME_LIMIT,
            people,
        }
    }
}

fn share(channel: Channel, typed: &str, context: &mut Context) {
    let Some(name) = Name::new(typed) else {
        let text = say!(context.language(), "bad-name", limit = NAME_LIMIT);
        context.message = Some(Message::error(text));
        return;
    };
    let shared = SharedResults::of(context.profile().player, name, &context.data.history);
    context.give(Export::write_results(&shared), channel, "file-results", "json");
    (context.data.profile.name, context.message) = (Some(shared.name), None);
}

fn remove_person(id: Id, context: &mut Context) -> Result<(), Stop> {
    let name = context.data.friends.get(&id).ok_or(Rejection::Unknown("person"))?.name.as_str();
    context.message = Some(Message::done(say!(context.language(), "removed", name = name)));
    context.change_all_or_nothing(|data| data.friends.remove(&id));
    Ok(())
}
