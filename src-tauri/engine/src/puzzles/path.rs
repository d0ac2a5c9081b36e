//! The path: chapters of the collection's puzzles, each with one idea.

use std::sync::LazyLock;

use super::collection::{PATH_PREFIX, collection};
use crate::solver::StoredPar;

/// The ids of the first chapter, which is chosen from the 120 originals.
const JUMPS: [&str; 6] = ["2", "16", "34", "45", "47", "39"];

static PATH: LazyLock<Vec<PathChapter>> = LazyLock::new(|| {
    let index = |id| collection().iter().position(|entry| entry.id == id).expect("a known id");
    let mut chapters = vec![PathChapter { id: "jumps", puzzles: JUMPS.map(index).into() }];
    for rows in StoredPar::all().chunk_by(|row, next| row.section == next.section) {
        if let Some(id) = rows[0].section.strip_prefix(PATH_PREFIX) {
            chapters
                .push(PathChapter { id, puzzles: rows.iter().map(|it| index(it.id)).collect() });
        }
    }
    chapters
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathChapter {
    pub id: &'static str,
    /// Places in [`collection`], the easiest first.
    pub puzzles: Vec<usize>,
}

pub fn path() -> &'static [PathChapter] {
    &PATH
}
