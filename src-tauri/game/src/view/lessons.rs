//! The list of lessons.

use serde::Serialize;
use ts_rs::TS;

use super::tile::Tile;
use crate::Game;
use crate::lessons::{LESSONS, Lesson};
use crate::place::Place;
use crate::wording::say;

#[derive(Debug, Serialize, TS)]
pub struct LessonsView {
    lessons: Vec<Tile>,
}

impl LessonsView {
    pub fn new(game: &Game) -> Self {
        let tile = |(index, lesson): (usize, &Lesson)| {
            let is_done = game.profile.progress.lessons.contains(lesson.id);
            let done = is_done.then(|| say!(game.language(), "lesson-completed"));
            Tile::new(game, Place::Lesson(index), lesson.puzzle(), done).solved_if(is_done)
        };
        Self { lessons: LESSONS.iter().enumerate().map(tile).collect() }
    }
}
