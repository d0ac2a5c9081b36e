//! What is kept of My board: the puzzles that were set up, and the solutions that were followed.

use marble_engine::{Board, Line, OwnedBoard, Puzzle};
use serde::{Deserialize, Serialize};

const DRAFT_LIMIT: usize = 24;
const SOLUTION_LIMIT: usize = 12;

/// Both lists have the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MyBoardData {
    pub drafts: Vec<Puzzle>,
    pub solutions: Vec<Followed>,
    /// Whether the player's own boards show their holes by number.
    pub is_numbered: bool,
}

/// A solution, and the player's place in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Followed {
    pub line: Line,
    /// Whether it is proved that no line leaves fewer marbles.
    pub proved: bool,
    played: usize,
}

impl MyBoardData {
    /// Makes `puzzle` the first draft. Those before it stay, unless a picture gives them again.
    pub fn begin_draft(&mut self, puzzle: Puzzle) {
        self.drafts.retain(|&draft| draft != puzzle && is_own_work(draft));
        self.drafts.insert(0, puzzle);
    }

    /// Takes out those past the limit, which keeps the state small.
    pub fn take_oldest_drafts(&mut self) -> Vec<Puzzle> {
        let oldest = self.drafts.split_off(self.drafts.len().min(DRAFT_LIMIT));
        oldest.into_iter().rev().filter(|&it| is_own_work(it)).collect()
    }

    /// Makes `line` the first solution. One that is under way keeps its place.
    pub fn follow(&mut self, line: Line, proved: bool) {
        let known = self.solutions.iter().position(|it| it.line == line);
        let under_way =
            known.map(|index| self.solutions.remove(index)).filter(|it| !it.is_finished());
        self.solutions.insert(0, under_way.unwrap_or(Followed { line, proved, played: 0 }));
        self.solutions.truncate(SOLUTION_LIMIT);
    }

    /// Puts what another device has behind what this one has.
    pub fn merge(&mut self, other: &Self) {
        let own = self.clone();
        self.drafts.extend(other.drafts.iter().filter(|it| !own.drafts.contains(it)));
        let is_new = |it: &&Followed| own.solutions.iter().all(|known| known.line != it.line);
        self.solutions.extend(other.solutions.iter().filter(is_new).cloned());
        self.solutions.truncate(SOLUTION_LIMIT);
        self.is_numbered |= other.is_numbered;
    }
}

/// Whether it took more than choosing a picture and an empty hole.
pub fn is_own_work(puzzle: Puzzle) -> bool {
    !is_pictured(puzzle) || puzzle.only_empty_hole().is_none() || puzzle.goal.marbles() > 1
}

pub fn is_pictured(Puzzle { shape, .. }: Puzzle) -> bool {
    Board::with_shape(&shape).is_some() || OwnedBoard::with_shape(&shape).is_some()
}

impl Followed {
    /// How many of its jumps the player has made.
    pub fn played(&self) -> usize {
        self.played.min(self.line.jumps().len())
    }

    pub fn go_to(&mut self, played: usize) {
        self.played = played;
    }

    pub fn is_finished(&self) -> bool {
        self.played() == self.line.jumps().len()
    }

    pub fn so_far(&self) -> Line {
        self.line.up_to(self.played)
    }
}
