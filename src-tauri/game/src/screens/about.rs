//! The version, licence, privacy statement and credits. Its words are in `about.ftl`.

use serde::Serialize;

use crate::context::Context;
use crate::rejection::Stop;
use crate::screen::{Empty, Never, Next, Screen};
use crate::wording::say;

pub struct About;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AboutView {
    pub version: String,
    pub topics: Vec<Topic>,
    /// What introduces the licence texts, which the page loads by itself.
    pub notices: Topic,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Topic {
    pub title: String,
    pub paragraphs: Vec<String>,
}

impl Screen for About {
    type Address = Empty;
    type Intention = Never;
    type View = AboutView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn view(&self, context: &Context) -> AboutView {
        let language = context.language();
        let topic = |id: &str| Topic {
            title: say!(language, id),
            paragraphs: say!(language, format!("{id}-text")).lines().map(str::to_owned).collect(),
        };
        AboutView {
            version: say!(language, "version", version = env!("CARGO_PKG_VERSION")),
            topics: ["privacy", "credits", "licence"].map(topic).into(),
            notices: topic("notices"),
        }
    }
}
