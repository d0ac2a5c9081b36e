//! The list of lessons, which are played on the board, and then of drills.

use marble_engine::DrillKind;
use serde::Serialize;

use super::drill::DrillTile;
use crate::context::Context;
use crate::lessons::{LESSONS, Lesson};
use crate::rejection::Stop;
use crate::round::Place;
use crate::screen::{Empty, Never, Next, Screen};
use crate::views::Tile;
use crate::wording::say;

pub struct Lessons;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonsView {
    pub lessons: Vec<Tile>,
    pub drills: Vec<DrillTile>,
}

impl Screen for Lessons {
    type Address = Empty;
    type Intention = Never;
    type View = LessonsView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn view(&self, context: &Context) -> LessonsView {
        let tile = |(index, lesson): (usize, &Lesson)| {
            let is_done = context.profile().progress.is_solved(Place::Lesson(index));
            let done = is_done.then(|| say!(context.language(), "lesson-completed"));
            context.tile(Place::Lesson(index), &lesson.puzzle().shape, done)
        };
        let drill =
            |kind| DrillTile::new(kind, context.profile().drill_record(kind), context.language());
        LessonsView {
            lessons: LESSONS.iter().enumerate().map(tile).collect(),
            drills: DrillKind::ALL.map(drill).into(),
        }
    }
}
