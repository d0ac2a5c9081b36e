//! Short exercises. Each is a puzzle whose goal is the position in which its right jumps end. It is
//! made at random from a seed, and kept only if it can be both solved and failed.

use serde::{Deserialize, Serialize};

use super::random::Random;
use crate::board_data::Lattice;
use crate::rules::{Board, Goal, Jump, Line, Position, Puzzle};
use crate::solver::internals::{Limits, Solver};

/// Levels count from 1.
pub const DRILL_LEVELS: u32 = 10;
/// Each jump is judged by a search, which must be instant.
const MOST_MARBLES: u32 = 15;

/// A block's holes, as steps along a line and steps across it.
type Block = &'static [(i32, i32)];

const THREE: Block = &[(0, 0), (1, 0), (2, 0)];
const SIX: Block = &[(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)];
const ELL: Block = &[(0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (0, 3)];

/// For each level, the blocks to clear and the number of marbles that must stay.
const BLOCKS: [(&[Block], u32); DRILL_LEVELS as usize] = [
    (&[THREE], 2),
    (&[THREE], 5),
    (&[SIX], 2),
    (&[ELL], 2),
    (&[THREE, THREE], 4),
    (&[SIX], 5),
    (&[THREE, SIX], 3),
    (&[ELL], 6),
    (&[THREE, ELL], 5),
    (&[THREE, THREE, THREE], 6),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrillKind {
    /// Find the only jump after which one marble can still be left.
    WinningJump,
    /// Remove some marbles, and end with all the others where they were.
    ClearBlock,
    /// Leave one marble, with one marble making every jump.
    OneMove,
}

impl DrillKind {
    pub const ALL: [Self; 3] = [Self::WinningJump, Self::ClearBlock, Self::OneMove];

    pub fn name(self) -> &'static str {
        match self {
            Self::WinningJump => "winning-jump",
            Self::ClearBlock => "clear-block",
            Self::OneMove => "one-move",
        }
    }

    /// The drill that `seed` stands for, which starts unlike any `recent` one. A level out of range
    /// counts as the nearest.
    pub fn deal(self, level: u32, seed: u64, recent: &[Position]) -> Puzzle {
        let board = Board::named("english").expect("a known board");
        let (mut random, level) = (Random::new(seed), level.clamp(1, DRILL_LEVELS));
        loop {
            let candidate = match self {
                Self::WinningJump => winning_jump(board, level, &mut random),
                Self::ClearBlock => clear_block(board, level, &mut random),
                Self::OneMove => one_move(level, &mut random),
            };
            if let Some(it) = candidate.filter(|it| !recent.contains(&it.start) && self.suits(*it))
            {
                return it;
            }
        }
    }

    /// Whether `puzzle` is small, and has both a right first jump and a wrong one.
    pub fn suits(self, puzzle: Puzzle) -> bool {
        let (line, goal) = (Line::new(puzzle), puzzle.goal.holes());
        let is_right = |jump| line.then(&[jump]).can_reach(goal, self == Self::OneMove);
        puzzle.board().is_some_and(|board| board.lattice() == Lattice::Square)
            && puzzle.start.count() <= MOST_MARBLES
            && line.legal_jumps().any(is_right)
            && !line.legal_jumps().all(is_right)
    }
}

/// Takes back jumps from one marble. Taken back at random, they would hardly ever leave a lone
/// winner among a dozen marbles, so each is one of those that leave the fewest.
fn winning_jump(board: &Board, level: u32, random: &mut Random) -> Option<Puzzle> {
    let mut solver = Solver::new(board, Limits::none());
    let mut winners = |position| -> Vec<Jump> {
        let wins = |jump: &Jump| !solver.is_lost(jump.flip(position), Goal::Anywhere);
        board.legal_jumps(position).filter(wins).collect()
    };
    let mut start = Position::default().with(random.pick(board.jumps()).to);
    for _ in 0..3 + level {
        let taken_back = board.jumps().iter().filter(|jump| jump.can_be_taken_back(start));
        let mut earlier: Vec<_> =
            taken_back.map(|jump| jump.flip(start)).map(|it| (winners(it).len(), it)).collect();
        let (fewest, _) = *earlier.iter().min()?;
        earlier.retain(|&(count, _)| count == fewest);
        (_, start) = random.pick(&earlier);
    }
    let has_enough_choice = board.legal_jumps(start).count() >= 3 + level as usize / 4;
    let ([only], true) = (&winners(start)[..], has_enough_choice) else { return None };
    Some(drill(board, start, only.flip(start)))
}

fn clear_block(board: &Board, level: u32, random: &mut Random) -> Option<Puzzle> {
    let (blocks, staying) = BLOCKS[level as usize - 1];
    let mut block = Position::default();
    for holes in blocks {
        let part = place(board, holes, random).filter(|&part| (part & block).is_empty())?;
        block = block | part;
    }
    // A marble farther off could take no part, and so would tempt nobody.
    let jumps_at_block =
        board.jumps().iter().filter(|jump| block.has(jump.over) || block.has(jump.to));
    let near: Position = jumps_at_block.map(|it| it.from).filter(|&it| !block.has(it)).collect();
    let goal = (0..staying).try_fold(Position::default(), |goal, _| {
        let free: Vec<_> = near.marbles().filter(|&hole| !goal.has(hole)).collect();
        Some(goal.with(random.pick_if_any(&free)?))
    })?;
    Some(drill(board, block | goal, goal))
}

/// `block` anywhere and either way round, unless it falls off the board.
fn place(board: &Board, block: Block, random: &mut Random) -> Option<Position> {
    let Jump { from, over, .. } = random.pick(board.jumps());
    let (corner, along) = (board.point(from), board.point(over) - board.point(from));
    let across = board.lattice().turn(along) * random.pick(&[1, -1]);
    block.iter().map(|&(a, b)| board.hole_at(corner + along * a + across * b)).collect()
}

/// Takes back jumps of the last marble alone. The cross has only about 150 such drills of each
/// length, so they come from every board with rows and columns. On those, only that marble can take
/// all the others, and it always ends in the same hole.
fn one_move(level: u32, random: &mut Random) -> Option<Puzzle> {
    let boards: Vec<_> = Board::all().iter().filter(|it| it.lattice() == Lattice::Square).collect();
    let board = random.pick(&boards);
    let mut marble = random.pick(board.jumps()).to;
    let goal = Position::default().with(marble);
    let mut start = goal;
    for _ in 0..2 + level {
        let mut jumps = board.jumps().to_vec();
        jumps.retain(|jump| jump.to == marble && jump.can_be_taken_back(start));
        let jump = random.pick_if_any(&jumps)?;
        (start, marble) = (jump.flip(start), jump.from);
    }
    Some(drill(board, start, goal))
}

fn drill(board: &Board, start: Position, end: Position) -> Puzzle {
    Puzzle { shape: board.shape(), start, goal: Goal::on(end.marbles()) }
}
