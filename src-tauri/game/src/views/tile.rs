//! A place, as every chooser shows it: a picture, a name, and how it stands.

use marble_engine::{Entry, Goal, Level, Section, Shape, collection};
use serde::Serialize;

use super::picture::{Picture, shape_id};
use crate::lessons::{FIRST_LESSONS, LESSONS, Step, stages_of};
use crate::profile::{Profile, Stars};
use crate::round::{Grade, Place, Round};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    pub place: Place,
    pub title: String,
    pub subtitle: String,
    /// A daily puzzle's, for the page to put in place of the subtitle.
    pub date: Option<String>,
    pub picture: Picture,
    /// Empty where nothing has been done.
    pub progress: String,
    pub stars: Option<Stars>,
    pub is_solved: bool,
    pub is_current: bool,
}

impl Tile {
    /// `start` is shown where there is no round, and `best` where none is under way.
    pub(crate) fn new(
        profile: &Profile,
        language: Language,
        place: Place,
        shape: &Shape,
        start: Picture,
        best: Option<String>,
    ) -> Self {
        let round = profile.slot(place).map(|slot| &slot.round);
        let round = round.filter(|round| best.is_none() || !round.line.is_over());
        let picture = match round {
            None => start,
            // A paused board is covered here too.
            Some(round) if round.is_paused => Picture::empty(round.line.shape()),
            Some(round) => Picture::of(&round.shown()),
        };
        let progress = round.and_then(|round| progress(place, round, language)).or(best);
        Self {
            place,
            title: place_title(place, profile, language),
            subtitle: place_subtitle(place, shape, profile, language),
            date: place.date().map(|date| date.to_string()),
            picture,
            progress: progress.unwrap_or_default(),
            stars: profile.progress.stars(place),
            is_solved: profile.progress.is_solved(place),
            is_current: place == profile.current,
        }
    }
}

fn progress(place: Place, round: &Round, language: Language) -> Option<String> {
    match round.line.jumps() {
        _ if round.is_paused => Some(say!(language, "progress-paused")),
        [] => None,
        _ if !place.policy().is_graded => Some(say!(language, "progress-begun")),
        _ if round.is_won() => Some(Grade::title(round.line.ending(), place, language)),
        _ => Some(say!(language, "marbles", count = round.marbles())),
    }
}

/// The goal, in a few words.
pub fn aim_text(goal: Goal, language: Language) -> String {
    match goal {
        Goal::Anywhere => say!(language, "aim-anywhere"),
        Goal::Target(_) => say!(language, "aim-target"),
        Goal::Pattern(_) => say!(language, "aim-pattern"),
    }
}

pub fn board_name(shape: &Shape, language: Language) -> String {
    say!(language, format!("board-{}", shape_id(shape)))
}

pub fn level_name(level: Level, language: Language) -> String {
    say!(language, format!("level-{}", level.name()))
}

pub fn place_subtitle(
    place: Place,
    shape: &Shape,
    profile: &Profile,
    language: Language,
) -> String {
    match place {
        Place::Level(category) => level_name(category.level, language),
        Place::Lesson(index) => {
            let all = if index < FIRST_LESSONS { FIRST_LESSONS } else { LESSONS.len() };
            say!(language, "lesson-number", number = index + 1, all = all)
        }
        Place::Stage => match current_stage(profile) {
            Some((stages, index)) => {
                say!(language, "stage-number", number = index + 1, all = stages.len())
            }
            None => board_name(shape, language),
        },
        Place::Daily(_) | Place::Collection(_) | Place::Kept(_) | Place::Free => {
            board_name(shape, language)
        }
    }
}

pub fn place_title(place: Place, profile: &Profile, language: Language) -> String {
    match place {
        Place::Level(category) => board_name(category.board, language),
        Place::Daily(_) => say!(language, "daily"),
        Place::Collection(index) => entry_title(&collection()[index], language),
        Place::Kept(puzzle) => match profile.name_of(puzzle) {
            Some(name) => name.as_str().to_owned(),
            None => say!(language, "marbles", count = puzzle.start.count()),
        },
        Place::Stage => match current_stage(profile) {
            Some((stages, index)) => {
                stage_name(stages[index], language).unwrap_or_else(|| say!(language, "by-heart"))
            }
            None => say!(language, "whole-solution"),
        },
        Place::Free => say!(language, "free-play"),
        Place::Lesson(index) => say!(language, format!("lesson-{}", LESSONS[index].id)),
    }
}

pub fn stage_name(stage: Step, language: Language) -> Option<String> {
    stage.name.map(|name| say!(language, format!("stage-{name}")))
}

/// The stages of the solution that is being learnt, and which of them the player is at.
fn current_stage(profile: &Profile) -> Option<(Vec<Step>, usize)> {
    let lesson = profile.slot(Place::Stage)?.round.teaches.as_ref()?;
    Some((stages_of(&lesson.solution), lesson.stage()?))
}

fn entry_title(entry: &Entry, language: Language) -> String {
    match entry.section {
        Section::Figures => say!(language, format!("figure-{}", entry.id)),
        Section::Originals => say!(language, "original", number = entry.id.as_str()),
        Section::FullBoards => {
            let kind = |it: &Entry| (it.section, it.puzzle().shape);
            let earlier = collection().iter().take_while(|it| it.id != entry.id);
            let number = 1 + earlier.filter(|it| kind(it) == kind(entry)).count();
            say!(language, "full-board", number = number)
        }
    }
}
