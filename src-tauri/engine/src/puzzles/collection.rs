//! The puzzles that come with the game, each with a solution. `make_puzzles` and `make_path`
//! write their files.

use std::fmt;
use std::sync::LazyLock;

use crate::rules::Puzzle;
use crate::solver::{Par, StoredPar};

const SECTIONS: [(Section, &str); 3] = [
    (Section::Figures, "figure"),
    (Section::FullBoards, "full-board"),
    (Section::Originals, "original"),
];

/// The section of a row of the path is this and then its chapter.
pub const PATH_PREFIX: &str = "path/";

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
    /// Those made for the path, on any shape, in its order.
    Path,
}

pub fn collection() -> &'static [Entry] {
    &COLLECTION
}

impl Entry {
    pub fn puzzle(&self) -> Puzzle {
        self.par.line.puzzle()
    }

    /// Whether it is a puzzle of the path whose id names what its board or its pattern pictures.
    pub fn is_picture(&self) -> bool {
        self.section == Section::Path && !self.id.ends_with(|it: char| it.is_ascii_digit())
    }

    fn of(row: &StoredPar) -> Option<Self> {
        let named = SECTIONS.into_iter().find(|&(_, name)| name == row.section);
        let on_path = row.section.starts_with(PATH_PREFIX).then_some(Section::Path);
        let section = named.map(|(section, _)| section).or(on_path)?;
        Some(Self { id: row.id.to_owned(), section, par: row.par.clone() })
    }
}

/// Writes the entry's row of `collection.tsv`.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let named = SECTIONS.into_iter().find(|&(section, _)| section == self.section);
        let section = named.map_or("", |(_, name)| name);
        formatter.write_str(&StoredPar { section, id: &self.id, par: self.par.clone() }.write())
    }
}
