//! The result of a round that is out of jumps.

use marble_engine::Line;
use serde::Serialize;

use super::next::NextStep;
use super::result_words::{is_bergholts_feat, result_facts, result_title};
use super::share_message::share_message;
use super::state::is_wrong_in_lesson;
use crate::context::Context;
use crate::profile::Stars;
use crate::round::{Chapter, Grade, Place, Record};
use crate::views::{JumpView, Picture, chapter_name};
use crate::wording::say;

const GREATEST_FEAT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    /// None in a lesson.
    pub grade: Option<Grade>,
    pub title: String,
    pub facts: Vec<String>,
    /// How much there is to celebrate: 0 for a loss, 1 for any win, and more for a greater one.
    pub feat: usize,
    /// The jumps of a win, to be played again in brief.
    pub replay: Vec<JumpView>,
    pub stars: Option<Stars>,
    /// After a daily puzzle is solved.
    pub streak: Option<usize>,
    /// What comes next, in outline: tomorrow's puzzle, or the chapter after one that is complete.
    pub ahead: Option<(Picture, String)>,
    pub is_recorded: bool,
    pub next: Option<NextStep>,
    /// The message for a friend. None in a lesson.
    pub share_message: Option<String>,
    /// That message has no name, which the player is offered to add.
    pub is_unsigned: bool,
}

impl ResultView {
    pub(super) fn of_round_in_play(context: &Context) -> Option<Self> {
        let profile = context.profile();
        (profile.round().line.is_over() && !is_wrong_in_lesson(profile)).then(|| Self::new(context))
    }

    fn new(context: &Context) -> Self {
        let (profile, has_history) = (context.profile(), !context.saves.has_only_the_state());
        let (place, round, line) = (profile.current, profile.round(), &profile.round().line);
        let has_ended_chapter =
            round.recorded.as_ref().is_some_and(|it| it.contains_key(&Record::Chapter));
        let plain = Self {
            feat: if has_ended_chapter { GREATEST_FEAT } else { 1 },
            ahead: ahead(has_ended_chapter, context),
            is_recorded: round.is_recorded(),
            next: NextStep::after_result(context).filter(|_| has_history),
            ..Self::default()
        };
        let policy = place.policy();
        if !policy.is_graded {
            let par = context.prepared.par(place.shown(line.puzzle()));
            let solution = par.filter(|_| policy.shows_solution).map(|it| it.line);
            let replay = JumpView::all(line.shape(), solution.as_ref().map_or(&[], Line::jumps));
            return Self { title: say!(context.language(), "solved"), replay, ..plain };
        }
        let stars = Stars::earned(line.ending(), context.is_in_par(), round.is_helped);
        let extras = [line.puzzle().is_challenge(), is_bergholts_feat(context)];
        let stars_shown = place.has_stars().then_some(stars);
        Self {
            grade: Some(Grade::of(line.ending(), place)),
            title: result_title(context),
            facts: result_facts(context),
            feat: match stars.solid {
                _ if has_ended_chapter => GREATEST_FEAT,
                0 => usize::from(round.is_won()),
                solid => solid + extras.into_iter().filter(|&it| it).count(),
            },
            replay: JumpView::all(line.shape(), if round.is_won() { line.jumps() } else { &[] }),
            stars: stars_shown,
            streak: place
                .date()
                .filter(|_| round.is_won() && has_history)
                .map(|_| profile.progress.streak(context.today())),
            share_message: Some(share_message(stars_shown, context)),
            is_unsigned: profile.name.is_none() && round.is_won(),
            ..plain
        }
    }
}

/// Once today's puzzle is won.
pub(super) fn tomorrow(context: &Context) -> Option<Place> {
    let (profile, today) = (context.profile(), context.today());
    let is_done = profile.current == Place::Daily(today) && profile.round().is_won();
    today.tomorrow().ok().filter(|_| is_done).map(Place::Daily)
}

fn ahead(has_ended_chapter: bool, context: &Context) -> Option<(Picture, String)> {
    let (profile, language) = (context.profile(), context.language());
    if let Some(place) = tomorrow(context) {
        return Some((
            Picture::empty(&context.puzzle_at(place)?.shape),
            say!(language, "tomorrow"),
        ));
    }
    let next = has_ended_chapter.then(|| profile.progress.next_on_path(profile.current));
    let (chapter, _) = Chapter::holding(next?)?;
    Some((
        Picture::at_start(context.next_puzzle(chapter.emblem())?),
        chapter_name(chapter, language),
    ))
}
