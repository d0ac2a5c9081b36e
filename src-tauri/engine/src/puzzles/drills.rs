//! Short exercises. Each is made at random from a seed, and kept only if a
//! search finds that it can be both solved and failed.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::deal::Dealer;
use crate::board_data::Lattice;
use crate::rules::{Board, Goal, Hole, Jump, Line, Position, Puzzle};
use crate::solver::internals::{Limits, Solver};

/// Levels count from 1.
pub const DRILL_LEVELS: u32 = 10;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrillKind {
    /// Find the only jump after which one marble can still be left.
    WinningJump,
    /// Remove some marbles, and end with all the others where they were.
    ClearBlock,
    /// Leave one marble, with one marble making every jump.
    OneMove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub kind: DrillKind,
    /// One answer. After a winning jump it goes on to one marble, to show that the jump wins.
    pub solution: Line,
    /// Every right jump, with the position that it is made from, so that judging takes no search.
    right_jumps: Vec<(Position, Jump)>,
}

impl DrillKind {
    pub const ALL: [Self; 3] = [Self::WinningJump, Self::ClearBlock, Self::OneMove];
}

impl Drill {
    /// The drill that `seed` stands for. A level out of range counts as the nearest one.
    pub fn new(kind: DrillKind, level: u32, seed: u64) -> Self {
        let board = Board::named("english").expect("a known board");
        let (mut dealer, level) = (Dealer::new(board, seed), level.clamp(1, DRILL_LEVELS));
        loop {
            let candidate = match kind {
                DrillKind::WinningJump => winning_jump(&mut dealer, level),
                DrillKind::ClearBlock => clear_block(&mut dealer, level),
                DrillKind::OneMove => one_move(&mut dealer, level),
            };
            if let Some(drill) = candidate.filter(Self::has_a_wrong_first_jump) {
                return drill;
            }
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.solution.puzzle()
    }

    /// How many jumps the player has to find.
    pub fn length(&self) -> usize {
        if self.kind == DrillKind::WinningJump { 1 } else { self.solution.jumps().len() }
    }

    /// The marbles to clear, if it is that kind of drill.
    pub fn block(&self) -> Position {
        let is_block = self.kind == DrillKind::ClearBlock;
        Position(if is_block { self.puzzle().start.0 ^ self.solution.position().0 } else { 0 })
    }

    /// The jumps from `position` after which the drill can still be solved.
    pub fn right_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.right_jumps.iter().filter(move |(from, _)| *from == position).map(|&(_, jump)| jump)
    }

    fn has_a_wrong_first_jump(&self) -> bool {
        let Puzzle { shape, start, .. } = self.puzzle();
        self.right_jumps(start).count() < shape.legal_jumps(start).count()
    }
}

/// Takes back jumps from one marble. Taken back at random, they would hardly ever leave a lone
/// winner among a dozen marbles, so each is one of those that leave the fewest.
fn winning_jump(dealer: &mut Dealer, level: u32) -> Option<Drill> {
    let board = dealer.board;
    let mut solver = Solver::new(board, Limits::none());
    let mut winners = |position| -> Vec<Jump> {
        let wins = |jump: &Jump| !solver.is_lost(jump.flip(position), Goal::Anywhere);
        board.legal_jumps(position).filter(wins).collect()
    };
    let mut start = Position::default().with(dealer.pick(board.jumps())?.to);
    for _ in 0..3 + level {
        let taken_back = board.jumps().iter().filter(|jump| jump.can_be_taken_back(start));
        let mut earlier: Vec<_> =
            taken_back.map(|jump| jump.flip(start)).map(|it| (winners(it).len(), it)).collect();
        let (fewest, _) = *earlier.iter().min()?;
        earlier.retain(|&(count, _)| count == fewest);
        (_, start) = dealer.pick(&earlier)?;
    }
    let has_enough_choice = board.legal_jumps(start).count() >= 3 + level as usize / 4;
    let ([only], true) = (&winners(start)[..], has_enough_choice) else { return None };
    let solution = play(board, start, |position| winners(position).first().copied())?;
    Some(Drill { kind: DrillKind::WinningJump, solution, right_jumps: vec![(start, *only)] })
}

fn clear_block(dealer: &mut Dealer, level: u32) -> Option<Drill> {
    let (board, (blocks, staying)) = (dealer.board, BLOCKS[level as usize - 1]);
    let mut block = Position::default();
    for holes in blocks {
        let part = place(dealer, holes).filter(|part| part.0 & block.0 == 0)?;
        block.0 |= part.0;
    }
    // A marble farther off could take no part, and so would tempt nobody.
    let jumps_at_block =
        board.jumps().iter().filter(|jump| block.has(jump.over) || block.has(jump.to));
    let near: Position = jumps_at_block.map(|it| it.from).filter(|&it| !block.has(it)).collect();
    let goal = (0..staying).try_fold(Position::default(), |goal, _| {
        let free: Vec<_> = near.marbles().filter(|&hole| !goal.has(hole)).collect();
        Some(goal.with(dealer.pick(&free)?))
    })?;
    Ways::drill(DrillKind::ClearBlock, board, Position(block.0 | goal.0), goal)
}

/// `block` anywhere and either way round, unless it falls off the board.
fn place(dealer: &mut Dealer, block: Block) -> Option<Position> {
    let board = dealer.board;
    let Jump { from, over, .. } = dealer.pick(board.jumps())?;
    let (corner, along) = (board.point(from), board.point(over) - board.point(from));
    let across = board.lattice().turn(along) * dealer.pick(&[1, -1])?;
    block.iter().map(|&(a, b)| board.hole_at(corner + along * a + across * b)).collect()
}

/// Takes back jumps of the last marble alone. The cross has only about 150 such drills of each
/// length, so they come from every board with rows and columns. On those, only that marble can take
/// all the others, and it always ends in the same hole.
fn one_move(dealer: &mut Dealer, level: u32) -> Option<Drill> {
    let boards: Vec<_> = Board::all().iter().filter(|it| it.lattice() == Lattice::Square).collect();
    let board = dealer.pick(&boards)?;
    let mut marble = dealer.pick(board.jumps())?.to;
    let goal = Position::default().with(marble);
    let mut start = goal;
    for _ in 0..2 + level {
        let mut jumps = board.jumps().to_vec();
        jumps.retain(|jump| jump.to == marble && jump.can_be_taken_back(start));
        let jump = dealer.pick(&jumps)?;
        (start, marble) = (jump.flip(start), jump.from);
    }
    Ways::drill(DrillKind::OneMove, board, start, goal)
}

/// Plays the jumps that `choose` gives, until it gives none.
fn play(
    board: &'static Board,
    start: Position,
    mut choose: impl FnMut(Position) -> Option<Jump>,
) -> Option<Line> {
    let mut line = Line::new(Puzzle::anywhere(board.shape(), start));
    while let Some(Jump { from, to, .. }) = choose(line.position()) {
        line.jump(from, to).ok()?;
    }
    Some(line)
}

/// The search for every way from a start to one position.
struct Ways {
    board: &'static Board,
    goal: Position,
    is_one_move: bool,
    /// Whether each position, with the marble that must jump next, leads to the goal.
    known: FxHashMap<(Position, Option<Hole>), bool>,
    right_jumps: Vec<(Position, Jump)>,
}

impl Ways {
    fn drill(
        kind: DrillKind,
        board: &'static Board,
        start: Position,
        goal: Position,
    ) -> Option<Drill> {
        let is_one_move = kind == DrillKind::OneMove;
        let mut ways =
            Self { board, goal, is_one_move, known: FxHashMap::default(), right_jumps: Vec::new() };
        let right_jumps = ways.explore(start, None).then_some(ways.right_jumps)?;
        let solution = play(board, start, |position| {
            right_jumps.iter().find(|(from, _)| *from == position).map(|&(_, jump)| jump)
        })?;
        Some(Drill { kind, solution, right_jumps })
    }

    fn explore(&mut self, position: Position, marble: Option<Hole>) -> bool {
        let jumps_left = position.count() - self.goal.count();
        // A jump changes only three holes.
        if jumps_left == 0 || (position.0 ^ self.goal.0).count_ones() > 3 * jumps_left {
            return position == self.goal;
        }
        if let Some(&leads_to_goal) = self.known.get(&(position, marble)) {
            return leads_to_goal;
        }
        let mut leads_to_goal = false;
        for jump in self.board.legal_jumps(position) {
            if marble.is_none_or(|hole| hole == jump.from)
                && self.explore(jump.flip(position), self.is_one_move.then_some(jump.to))
            {
                self.right_jumps.push((position, jump));
                leads_to_goal = true;
            }
        }
        self.known.insert((position, marble), leads_to_goal);
        leads_to_goal
    }
}
