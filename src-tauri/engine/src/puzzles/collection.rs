//! The puzzles that come with the game, each with a solution. `make_puzzles` writes their file.

use std::fmt;
use std::sync::LazyLock;

use crate::rules::Puzzle;
use crate::solver::{Par, StoredPar};

const SECTIONS: [(Section, &str); 3] = [
    (Section::Figures, "figure"),
    (Section::FullBoards, "full-board"),
    (Section::Originals, "original"),
];

static COLLECTION: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    StoredPar::all().iter().map(|row| Entry::of(row).expect("a known section")).collect()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Players' progress is saved under it, so it always stands for the same puzzle.
    pub id: String,
    pub section: Section,
    pub par: Par,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The traditional figures of the English cross.
    Figures,
    /// Every solvable choice of empty hole and last hole, up to symmetry.
    FullBoards,
    /// Our own, the easiest first.
    Originals,
}

pub fn collection() -> &'static [Entry] {
    &COLLECTION
}

impl Entry {
    pub fn puzzle(&self) -> Puzzle {
        self.par.line.puzzle()
    }

    fn of(row: &StoredPar) -> Option<Self> {
        let (section, _) = SECTIONS.into_iter().find(|&(_, name)| name == row.section)?;
        Some(Self { id: row.id.to_owned(), section, par: row.par.clone() })
    }
}

/// Writes the entry's row.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let named = SECTIONS.into_iter().find(|&(section, _)| section == self.section);
        let section = named.map_or("", |(_, name)| name);
        formatter.write_str(&StoredPar { section, id: &self.id, par: self.par.clone() }.write())
    }
}
