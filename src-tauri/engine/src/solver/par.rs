//! Par, and the solutions that come with the game, which also spare the solver a search.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::board_data::{Claim, DESIGNS, Lattice};
use crate::rules::{Board, Goal, Jump, Line, Puzzle, Shape, Symmetry};
use crate::text::drawing;

/// The largest start whose par is searched for. Beyond it the search would only end by giving up.
pub(super) const MOST_MARBLES_SEARCHED: u32 = 20;

const CLAIMS: [(Claim, &str); 3] =
    [(Claim::Fewest, "fewest"), (Claim::BestKnown, "best-known"), (Claim::Found, "found")];

static STORED: LazyLock<Vec<StoredPar>> = LazyLock::new(|| {
    let rows = include_str!("../../data/collection.tsv").lines();
    let rows = rows.chain(include_str!("../../data/path.tsv").lines());
    rows.map(|row| StoredPar::read(row).expect("a row that a tool wrote")).collect()
});

/// A solution, as a number of moves to aim for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub line: Line,
    pub claim: Claim,
}

impl Par {
    pub fn moves(&self) -> usize {
        self.line.moves().count()
    }

    /// The par of a Challenge, of a puzzle in the collection or of a mirror image of one, which
    /// takes no search.
    pub fn stored(puzzle: Puzzle) -> Option<Self> {
        match puzzle.board() {
            Some(_) if puzzle.goal == Goal::Anywhere => Self::stored_for_any_hole(puzzle),
            Some(board) => Self::stored_as_any_image(puzzle, board.symmetries()),
            None if STORED.iter().any(|it| *it.par.line.shape() == puzzle.shape) => {
                Self::stored_as_any_image(puzzle, &Symmetry::all_of(&puzzle.shape))
            }
            None => None,
        }
    }

    fn stored_as_any_image(puzzle: Puzzle, symmetries: &[Symmetry]) -> Option<Self> {
        let Puzzle { shape, start, goal } = puzzle;
        symmetries.iter().find_map(|turn| {
            let (start, goal) =
                (turn.position(start), Goal::on(turn.position(goal.holes()).marbles()));
            let Self { line: image, claim } = Self::stored_as_it_is(Puzzle { shape, start, goal })?;
            let all_jumps = shape.jumps();
            let back = |image| all_jumps.iter().copied().find(|&jump| turn.jump(jump) == image);
            let jumps: Vec<Jump> = image.jumps().iter().copied().filter_map(back).collect();
            Some(Self { line: Line::of(puzzle, jumps).ok()?, claim })
        })
    }

    fn stored_as_it_is(puzzle: Puzzle) -> Option<Self> {
        if let Some(board) = puzzle.board().filter(|&board| puzzle == Puzzle::challenge(board)) {
            let design = &DESIGNS[board.index()];
            let line = Line::read(puzzle, design.solution).ok()?;
            return Some(Self { line, claim: design.claim });
        }
        STORED.iter().map(|stored| &stored.par).find(|par| par.line.puzzle() == puzzle).cloned()
    }

    /// For a board too full to search: the best of the pars for each hole where it might end.
    fn stored_for_any_hole(puzzle: Puzzle) -> Option<Self> {
        if puzzle.start.count() <= MOST_MARBLES_SEARCHED {
            return None;
        }
        let tables = Tables::of(&puzzle.shape);
        let last_holes = tables.classes.last_holes(puzzle.start);
        let pars: Vec<_> = last_holes
            .map(|hole| Self::stored(Puzzle { goal: Goal::Target(hole), ..puzzle }))
            .collect();
        let is_proved =
            pars.iter().all(|par| par.as_ref().is_some_and(|it| it.claim == Claim::Fewest));
        let best = pars.into_iter().flatten().min_by_key(Self::moves)?;
        let line = Line::of(puzzle, best.line.jumps().iter().copied()).ok()?;
        Some(Self { line, claim: if is_proved { Claim::Fewest } else { Claim::Found } })
    }
}

/// A row of `collection.tsv` or `path.tsv`. What its section and id mean is left to the collection.
pub struct StoredPar<'a> {
    pub section: &'a str,
    pub id: &'a str,
    pub par: Par,
}

impl<'a> StoredPar<'a> {
    pub fn all() -> &'static [StoredPar<'static>] {
        &STORED
    }

    fn read(row: &'a str) -> Option<Self> {
        let cells: Vec<_> = row.split('\t').collect();
        let [section, id, board, start, goal, claim, solution] = cells[..] else { return None };
        let shape = read_shape(board)?;
        let start = shape.read_position(start).ok()?;
        let goal = Goal::on(shape.read_position(goal).ok()?.marbles());
        let line = Line::read(Puzzle { shape, start, goal }, solution).ok()?;
        let (claim, _) = CLAIMS.into_iter().find(|&(_, name)| name == claim)?;
        Some(Self { section, id, par: Par { line, claim } })
    }

    pub fn write(&self) -> String {
        let Par { line, claim } = &self.par;
        let Puzzle { shape, start, goal } = line.puzzle();
        let cells = [
            self.section,
            self.id,
            &write_shape(&shape),
            &shape.write_position(start),
            &shape.write_position(goal.holes()),
            CLAIMS.iter().find(|(other, _)| other == claim).map_or("", |(_, name)| name),
            &line.to_string(),
        ];
        cells.join("\t")
    }
}

/// A board's name, or a lattice and then rows as the notation has them.
fn read_shape(cell: &str) -> Option<Shape> {
    let words: Vec<_> = cell.split(' ').collect();
    match words[..] {
        [name] => Board::named(name).map(Board::shape),
        _ => Some(drawing::read(Lattice::named(words[0])?, &words[1..]).ok()?.0),
    }
}

fn write_shape(shape: &Shape) -> String {
    let drawn = || format!("{} {}", shape.lattice().name(), drawing::write(shape, shape.full()));
    Board::with_shape(shape).map_or_else(drawn, |board| board.name().to_owned())
}
