//! Par, and the solutions that come with the game, which also spare the solver a search.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::board_data::{Claim, DESIGNS};
use crate::rules::{Board, Goal, Jump, Line, Puzzle};

/// The largest start whose par is searched for. Beyond it the search would only end by giving up.
pub(super) const MOST_MARBLES_SEARCHED: u32 = 20;

const CLAIMS: [(Claim, &str); 3] =
    [(Claim::Fewest, "fewest"), (Claim::BestKnown, "best-known"), (Claim::Found, "found")];

static STORED: LazyLock<Vec<StoredPar>> = LazyLock::new(|| {
    let rows = include_str!("../../data/collection.tsv").lines();
    rows.map(|row| StoredPar::read(row).expect("a row that `make_puzzles` wrote")).collect()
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
        let (Puzzle { start, goal, .. }, board) = (puzzle, puzzle.board()?);
        if goal == Goal::Anywhere {
            return Self::stored_for_any_hole(puzzle);
        }
        board.symmetries().iter().find_map(|turn| {
            let (start, goal) =
                (turn.position(start), Goal::on(turn.position(goal.holes()).marbles()));
            let Self { line: image, claim } =
                Self::stored_as_it_is(board, Puzzle { start, goal, ..puzzle })?;
            let back = |image| board.jumps().iter().copied().find(|&jump| turn.jump(jump) == image);
            let jumps: Vec<Jump> = image.jumps().iter().copied().filter_map(back).collect();
            Some(Self { line: Line::of(puzzle, jumps).ok()?, claim })
        })
    }

    fn stored_as_it_is(board: &Board, puzzle: Puzzle) -> Option<Self> {
        if puzzle == Puzzle::challenge(board) {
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

/// A row of `collection.tsv`. What its section and id mean is left to the collection.
pub(crate) struct StoredPar<'a> {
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
        let [section, id, board, start, target, claim, solution] = cells[..] else { return None };
        let shape = Board::named(board)?.shape();
        let (start, goal) = (shape.read_position(start).ok()?, Goal::Target(shape.hole(target)?));
        let line = Line::read(Puzzle { shape, start, goal }, solution).ok()?;
        let (claim, _) = CLAIMS.into_iter().find(|&(_, name)| name == claim)?;
        Some(Self { section, id, par: Par { line, claim } })
    }

    pub fn write(&self) -> String {
        let Par { line, claim } = &self.par;
        let puzzle @ Puzzle { shape, start, goal } = line.puzzle();
        let cells = [
            self.section,
            self.id,
            puzzle.board().map_or("", Board::name),
            &shape.write_position(start),
            &shape.write_position(goal.holes()),
            CLAIMS.iter().find(|(other, _)| other == claim).map_or("", |(_, name)| name),
            &line.to_string(),
        ];
        cells.join("\t")
    }
}
