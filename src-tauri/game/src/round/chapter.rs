//! The path: the lessons and the puzzles of each chapter, in the order in which they are played.

use std::sync::LazyLock;

use super::place::Place;
use crate::lessons::LESSONS;

/// By chapter, each lesson after so many of its puzzles.
const LESSONS_ON_THE_PATH: [(&str, usize, &str); 10] = [
    ("jumps", 0, "first-jump"),
    ("jumps", 0, "chains"),
    ("jumps", 0, "target"),
    ("jumps", 1, "stranding"),
    ("blocks", 0, "three"),
    ("blocks", 1, "six"),
    ("blocks", 2, "arm"),
    ("blocks", 3, "ell"),
    ("blocks", 5, "cross-guided"),
    ("blocks", 5, "cross-alone"),
];

pub static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    let chapter = |&marble_engine::PathChapter { id, ref puzzles }| {
        let mut places: Vec<_> = puzzles.iter().copied().map(Place::Collection).collect();
        for &(_, after, lesson) in LESSONS_ON_THE_PATH.iter().rev().filter(|it| it.0 == id) {
            let index = LESSONS.iter().position(|it| it.id == lesson).expect("a known lesson");
            places.insert(after, Place::Lesson(index));
        }
        Chapter { id, places }
    };
    marble_engine::path().iter().map(chapter).collect()
});

pub struct Chapter {
    /// As in the ids of its messages.
    pub id: &'static str,
    pub places: Vec<Place>,
}

impl Chapter {
    /// The puzzle that stands for it: its last.
    pub fn emblem(&self) -> Place {
        let puzzles = self.places.iter().copied().rfind(|it| matches!(it, Place::Collection(_)));
        puzzles.expect("a chapter has a puzzle")
    }

    /// The one that has `place`, and the number of `place` in it, from 1.
    pub fn holding(place: Place) -> Option<(&'static Self, usize)> {
        CHAPTERS.iter().find_map(|it| Some((it, 1 + it.places.iter().position(|&it| it == place)?)))
    }
}

pub fn path() -> impl Iterator<Item = Place> + Clone {
    CHAPTERS.iter().flat_map(|chapter| chapter.places.iter().copied())
}
