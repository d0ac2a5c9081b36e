//! What boards, levels, goals and places are called.

use marble_engine::{
    DailyKind, DrillKind, Entry, Goal, Lattice, Level, Section, Shape, collection,
};

use super::picture::shape_id;
use crate::lessons::{FIRST_LESSONS, LESSONS, Step, stages_of};
use crate::moment::day_number;
use crate::profile::Profile;
use crate::round::{Chapter, Place};
use crate::wording::{Language, say};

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
        Place::Lesson(index @ ..FIRST_LESSONS) => {
            say!(language, "lesson-number", number = index + 1, all = FIRST_LESSONS)
        }
        Place::Lesson(_) => say!(language, "lesson"),
        Place::Drill(kind) => drill_progress(kind, profile, language),
        Place::Endless => say!(language, "endless-level", level = profile.progress.endless_level()),
        Place::Stage => match current_stage(profile) {
            Some((stages, index)) => {
                say!(language, "stage-number", number = index + 1, all = stages.len())
            }
            None => board_name(shape, language),
        },
        Place::Daily(_) | Place::Collection(_) | Place::Kept(_) | Place::Free => {
            match Chapter::holding(place) {
                Some((chapter, number)) => {
                    say!(language, "puzzle-number", number = number, all = chapter.places.len())
                }
                None => board_name(shape, language),
            }
        }
    }
}

pub fn place_title(place: Place, profile: &Profile, language: Language) -> String {
    match place {
        Place::Level(category) => board_name(category.board, language),
        Place::Daily(date) => match DailyKind::of(day_number(date)) {
            Some(kind) => say!(language, format!("daily-{}", kind.name())),
            None => say!(language, "daily"),
        },
        Place::Endless => say!(language, "endless"),
        Place::Collection(index) => entry_title(&collection()[index], place, language),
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
        Place::Drill(kind) => say!(language, format!("lesson-{}", kind.name())),
        Place::Free => say!(language, "free-play"),
        Place::Lesson(index) => say!(language, format!("lesson-{}", LESSONS[index].id)),
    }
}

pub fn drill_progress(kind: DrillKind, profile: &Profile, language: Language) -> String {
    let record = profile.drill_record(kind);
    say!(language, "drill-progress", level = record.level(), solved = record.solved)
}

pub fn stage_name(stage: Step, language: Language) -> Option<String> {
    stage.name.map(|name| say!(language, format!("stage-{name}")))
}

/// The stages of the solution that is being learnt, and which of them the player is at.
fn current_stage(profile: &Profile) -> Option<(Vec<Step>, usize)> {
    let lesson = profile.slot(Place::Stage)?.round.teaches.as_ref()?;
    Some((stages_of(&lesson.solution), lesson.stage()?))
}

pub fn chapter_name(chapter: &Chapter, language: Language) -> String {
    say!(language, format!("chapter-{}", chapter.id))
}

/// What is new in the puzzle at `place`, if it is a day's, a new shape or the first of a chapter.
pub fn idea_text(place: Place, shape: &Shape, language: Language) -> Option<String> {
    let chapter = match place.date().and_then(|date| DailyKind::of(day_number(date))) {
        Some(DailyKind::Diagonals) => "diagonals",
        Some(DailyKind::Star) => "stars",
        Some(DailyKind::Picture) => "pictures",
        Some(DailyKind::Sweep) => "sweeps",
        _ if place == Place::Endless && shape.lattice() == Lattice::Triangular => "stars",
        _ if place == Place::Endless && shape.lattice() == Lattice::Diagonal => "diagonals",
        _ => Chapter::holding(place).filter(|&(_, number)| number == 1)?.0.id,
    };
    Some(say!(language, format!("chapter-{chapter}-idea")))
}

fn entry_title(entry: &Entry, place: Place, language: Language) -> String {
    if entry.is_picture() || entry.section == Section::Figures {
        return say!(language, format!("figure-{}", entry.id));
    }
    if let Some((chapter, number)) = Chapter::holding(place) {
        return format!("{}\u{a0}{number}", chapter_name(chapter, language));
    }
    match entry.section {
        Section::Originals | Section::Figures | Section::Path => {
            say!(language, "original", number = entry.id.as_str())
        }
        Section::FullBoards => {
            let kind = |it: &Entry| (it.section, it.puzzle().shape);
            let earlier = collection().iter().take_while(|it| it.id != entry.id);
            let number = 1 + earlier.filter(|it| kind(it) == kind(entry)).count();
            say!(language, "full-board", number = number)
        }
    }
}
