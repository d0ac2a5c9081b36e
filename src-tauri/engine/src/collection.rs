//! The puzzles that come with the game, each with a solution. `make_puzzles` writes their file.

use std::fmt;
use std::sync::LazyLock;

use crate::{Board, Claim, Line, Par, Puzzle};

const SECTIONS: [(Section, &str); 3] = [
    (Section::Figures, "figure"),
    (Section::FullBoards, "full-board"),
    (Section::Originals, "original"),
];
const CLAIMS: [(Claim, &str); 3] =
    [(Claim::Fewest, "fewest"), (Claim::BestKnown, "best-known"), (Claim::Found, "found")];

static COLLECTION: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let rows = include_str!("../data/collection.tsv").lines();
    rows.map(|row| Entry::read(row).expect("a row that `make_puzzles` wrote")).collect()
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

    fn read(row: &str) -> Option<Self> {
        let cells: Vec<_> = row.split('\t').collect();
        let [section, id, board, start, target, claim, solution] = cells[..] else { return None };
        let board = Board::named(board)?;
        let (start, target) = (board.read_position(start).ok()?, Some(board.hole(target)?));
        let line = Line::read(Puzzle { board, start, target }, solution).ok()?;
        let par = Par { line, claim: named(CLAIMS, claim)? };
        Some(Self { id: id.to_owned(), section: named(SECTIONS, section)?, par })
    }
}

/// Writes the entry's row.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { board, start, target } = self.puzzle();
        let cells = [
            name_of(SECTIONS, self.section),
            &self.id,
            board.name(),
            &board.write_position(start),
            target.map_or("", |hole| board.hole_name(hole)),
            name_of(CLAIMS, self.par.claim),
            &self.par.line.to_string(),
        ];
        formatter.write_str(&cells.join("\t"))
    }
}

fn named<T>(names: [(T, &str); 3], wanted: &str) -> Option<T> {
    names.into_iter().find(|(_, name)| *name == wanted).map(|(value, _)| value)
}

fn name_of<T: PartialEq>(names: [(T, &str); 3], wanted: T) -> &str {
    names.into_iter().find(|(value, _)| *value == wanted).map_or("", |(_, name)| name)
}
