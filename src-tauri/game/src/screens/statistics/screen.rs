//! The screen itself: which subject is open, and its history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::level::LevelView;
use super::row::Row;
use super::subject::Subject;
use crate::context::Context;
use crate::gather::gather;
use crate::profile::PlayerData;
use crate::rejection::{Rejection, Stop};
use crate::round::{Place, RoundResult, best_of_each_round};
use crate::screen::{Next, Screen};
use crate::views::Message;
use crate::wording::say;

const HISTORY_PAGE: usize = 10;

pub struct Statistics {
    subject: Subject,
    page: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StatisticsAddress {
    /// With none, what the player has been playing.
    pub subject: Option<Subject>,
    /// Which page of the history, from 0 for the newest.
    pub page: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum StatisticsIntention {
    /// Erases the results of the board and level in view.
    Reset,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StatisticsView {
    pub subject: Subject,
    /// The open one and all that have a result, each with its title.
    pub subjects: Vec<(Subject, String)>,
    pub level: Option<LevelView>,
    /// Any other subject's figures, by the name of their label.
    pub counts: Vec<(&'static str, usize)>,
    /// One page, the newest first.
    pub history: Vec<Row>,
    pub page: usize,
    pub pages: usize,
}

impl Screen for Statistics {
    type Address = StatisticsAddress;
    type Intention = StatisticsIntention;
    type View = StatisticsView;

    fn open(address: StatisticsAddress, context: &mut Context) -> Result<Self, Stop> {
        let subject = address.subject.unwrap_or_else(|| likeliest_subject(&context.data));
        Ok(Self { subject, page: address.page as usize })
    }

    fn handle(&mut self, _: StatisticsIntention, context: &mut Context) -> Result<Next, Stop> {
        let Subject::Level(category) = self.subject else {
            return Err(Rejection::OutOfTurn("only a board and level can be erased").into());
        };
        let new_round = context.new_id();
        context.message = Some(Message::done(say!(context.language(), "erased")));
        context.change_all_or_nothing(|data| data.erase_results(category, new_round));
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> StatisticsView {
        let (subject, data, language) = (self.subject, &context.data, context.language());
        let shared = shared_on_levels(data);
        let mut subjects: BTreeSet<_> = gather([subject]);
        subjects.extend(data.history.iter().chain(shared).map(|it| Subject::of(it.place)));

        let listed = data.history.iter().filter(|it| Subject::of(it.place) == subject);
        let rounds = best_of_each_round(&Vec::from_iter(listed.filter(|it| !it.jumps.is_empty())));
        let pages = rounds.len().div_ceil(HISTORY_PAGE);
        let page = self.page.min(pages.saturating_sub(1));
        let shown = rounds.iter().rev().skip(page * HISTORY_PAGE).take(HISTORY_PAGE);
        StatisticsView {
            subject,
            subjects: subjects.into_iter().map(|it| (it, it.title(language))).collect(),
            level: match subject {
                Subject::Level(category) => Some(LevelView::new(category, context)),
                Subject::Dailies | Subject::Puzzles => None,
            },
            counts: counts(subject, context),
            history: shown.map(|round| Row::new(None, round, context)).collect(),
            page,
            pages,
        }
    }
}

/// That of the round in play if it has a result, or else that of the last result.
fn likeliest_subject(data @ PlayerData { profile, history, .. }: &PlayerData) -> Subject {
    let shared = shared_on_levels(data);
    let own = || history.iter().rev().map(|result| Subject::of(result.place));
    (own().find(|&subject| subject == Subject::of(profile.current)))
        .or_else(|| own().chain(shared.map(|result| Subject::of(result.place))).next())
        .unwrap_or(Subject::Level(profile.category))
}

fn shared_on_levels(data: &PlayerData) -> impl Iterator<Item = &RoundResult> {
    let shared = data.friends.values().flat_map(|friend| &friend.results);
    shared.filter(|result| result.place.category().is_some())
}

fn counts(subject: Subject, context: &Context) -> Vec<(&'static str, usize)> {
    let progress = &context.profile().progress;
    let solved = || progress.solved().filter(|(place, _)| Subject::of(*place) == subject);
    let puzzles = || solved().filter(|(place, _)| place.has_stars());
    let stars = ("stars", puzzles().map(|(_, stars)| stars.count).sum());
    let lessons = solved().filter(|(place, _)| matches!(place, Place::Lesson(_))).count();
    match subject {
        Subject::Dailies => vec![
            ("days-solved", puzzles().count()),
            stars,
            ("streak", progress.streak(context.today())),
            ("longest-streak", progress.longest_streak()),
        ],
        Subject::Puzzles => {
            vec![("puzzles-solved", puzzles().count()), stars, ("lessons", lessons)]
        }
        Subject::Level(_) => Vec::new(),
    }
}
