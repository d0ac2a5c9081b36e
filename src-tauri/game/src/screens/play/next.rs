//! Where a result leads: the one next step that suits the kind of round and how it went.

use marble_engine::{Board, Level, collection};
use serde::Serialize;

use super::state::is_newcomer;
use crate::calendar::day_to_make_up;
use crate::context::Context;
use crate::lessons::{FIRST_LESSONS, StageLesson};
use crate::profile::{Experience, Profile};
use crate::round::{Category, Chapter, Place};
use crate::views::{board_name, level_name};
use crate::wording::say;

/// So many wins in a row lead up to the next level, until that has been won too.
const WINS_TO_MOVE_UP: u32 = 3;
const INVITED_FOR_JUMPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NextStep {
    pub place: Place,
    /// The words on its button.
    pub text: String,
}

impl NextStep {
    /// A round that is lost and still open has none: it leads to its mistake.
    pub(super) fn after_result(context: &Context) -> Option<Self> {
        let (profile, round) = (context.profile(), context.profile().round());
        if let Some(lesson) = &round.teaches {
            return round.line.is_perfect().then(|| Self::after_stage(lesson, context));
        }
        let is_win = round.is_won() && profile.current.policy().is_graded;
        (round.is_recorded() || is_win).then(|| Self::to(next_place(context), context))
    }

    /// The first lessons, until the first jump. Someone who has never won is offered them on a loss
    /// too, and for a little longer on the opening board, where the ghost finger has them jump.
    pub(super) fn invitation(context: &Context) -> Option<Self> {
        let (profile, line) = (context.profile(), &context.profile().round().line);
        let needs_them = line.is_over()
            || profile.current == Place::default() && line.jumps().len() <= INVITED_FOR_JUMPS;
        let is_due = profile.current.policy().is_graded
            && (is_newcomer(context) || needs_them && profile.experience() != Experience::HasWon);
        let place =
            (0..FIRST_LESSONS).map(Place::Lesson).find(|&it| !profile.progress.is_solved(it))?;
        (is_due && !context.saves.has_only_the_state())
            .then(|| Self { place, text: say!(context.language(), "learn-to-play") })
    }

    /// Once a solution is learnt, its puzzle is played in earnest.
    fn after_stage(lesson: &StageLesson, context: &Context) -> Self {
        let puzzle = lesson.solution.puzzle();
        let own_place = Place::of_fixed(puzzle).filter(|_| puzzle.is_challenge());
        let (place, id) = match lesson.next() {
            Some(next) if next.has_arrows() => (Place::Stage, "next-stage"),
            Some(next) if next.stage().is_some() => (Place::Stage, "next-from-memory"),
            Some(_) => (Place::Stage, "whole-solution"),
            None => (own_place.unwrap_or(Place::Free), "next-alone"),
        };
        Self { place, text: say!(context.language(), id) }
    }

    fn to(place: Place, context: &Context) -> Self {
        let (language, here) = (context.language(), context.profile().current);
        let [left, entered] = [here, place].map(|it| Chapter::holding(it).map(|(it, _)| it.id));
        let is_new_chapter = left.is_some() && entered.is_some() && left != entered;
        let text = match (here, place) {
            _ if place == here && here.policy().deals() => say!(language, "new-puzzle"),
            _ if place == here => say!(language, "retry"),
            (Place::Level(left), Place::Level(next)) if left.board == next.board => {
                say!(language, "next-named", name = level_name(next.level, language))
            }
            (_, Place::Level(next)) => {
                say!(language, "next-named", name = board_name(next.board, language))
            }
            (_, Place::Daily(date)) if date < context.today() => {
                say!(language, "yesterdays-puzzle")
            }
            (_, Place::Daily(_)) => say!(language, "todays-puzzle"),
            (_, Place::Endless) => say!(language, "next-named", name = say!(language, "endless")),
            (_, Place::Lesson(0)) => say!(language, "learn-to-play"),
            _ if is_new_chapter => say!(language, "next-chapter"),
            (_, Place::Lesson(_)) => say!(language, "next-lesson"),
            (Place::Collection(_) | Place::Lesson(_), _) => say!(language, "next-puzzle"),
            _ => say!(language, "next-named", name = say!(language, "collection")),
        };
        Self { place, text }
    }
}

fn next_place(context: &Context) -> Place {
    let profile = context.profile();
    let is_unsolved = |place: &Place| !profile.progress.is_solved(*place);
    let today = Place::Daily(context.today());
    let suited = match profile.current {
        Place::Level(category) => next_category(category, profile).map(Place::Level),
        Place::Endless | Place::Drill(_) => Some(profile.current),
        Place::Lesson(index) if index + 1 == FIRST_LESSONS && is_unsolved(&today) => Some(today),
        here if Chapter::holding(here).is_some() => Some(profile.progress.next_on_path(here)),
        Place::Collection(index) => {
            let is_alike = |&it: &usize| collection()[it].section == collection()[index].section;
            (index + 1..collection().len())
                .filter(is_alike)
                .map(Place::Collection)
                .find(is_unsolved)
        }
        Place::Lesson(_) | Place::Daily(_) | Place::Kept(_) | Place::Free | Place::Stage => None,
    };
    suited
        .or_else(|| Some(today).filter(is_unsolved))
        .or_else(|| day_to_make_up(context))
        .unwrap_or_else(|| profile.progress.reached())
}

/// None once the Challenge of every board has been won.
fn next_category(here: Category, profile: &Profile) -> Option<Category> {
    let figures = |category| profile.figures.get(&category).copied().unwrap_or_default();
    let is_unwon = |category: &Category| *category != here && figures(*category).wins == 0;
    let harder = Level::ALL.into_iter().find(|&level| level > here.level);
    match harder.map(|level| Category { level, ..here }) {
        _ if !profile.round().is_won() => Some(here),
        Some(harder) if figures(here).run >= WINS_TO_MOVE_UP && is_unwon(&harder) => Some(harder),
        Some(_) => Some(here),
        None => Board::all().iter().map(|board| Category { board, ..here }).find(is_unwon),
    }
}
