//! A wide beam search for solutions in few moves, on boards too large to search whole.
//!
//! A short solution ends with long moves over scattered marbles, which a beam that goes forwards
//! drops as untidy. So it also goes backwards from the last marble. With marbles and empty holes
//! swapped, that is the same game, but the jumps of a move come in the opposite order.

use std::collections::BTreeMap;

use marble_engine::internals::{Aim, Book, Regions, Tables};
use marble_engine::{Board, Jump, Line, Position, Puzzle};
use rustc_hash::FxHashMap;

/// The first puts moves before all else, and does best where the book has pagoda functions.
const ATTEMPTS: [Attempt; 4] = [
    Attempt {
        is_backwards: false,
        move_cost: 10_000,
        going_on_worth: 50,
        pair_worth: 0,
        margin_worth: 6,
    },
    Attempt {
        is_backwards: true,
        move_cost: 100,
        going_on_worth: 50,
        pair_worth: 0,
        margin_worth: 0,
    },
    Attempt {
        is_backwards: true,
        move_cost: 50,
        going_on_worth: 24,
        pair_worth: 8,
        margin_worth: 0,
    },
    Attempt {
        is_backwards: false,
        move_cost: 80,
        going_on_worth: 40,
        pair_worth: 16,
        margin_worth: 0,
    },
];

/// The shortest solution that beams of `width` positions find.
pub fn short_solution(puzzle: Puzzle, width: usize) -> Option<Line> {
    let lines = ATTEMPTS.into_iter().filter_map(|it| Beam::new(puzzle, it)?.solve(width));
    lines.min_by_key(|line| line.moves().count())
}

/// A direction, and how a beam ranks positions. All is weighed against the spread of the marbles.
#[derive(Clone, Copy)]
struct Attempt {
    is_backwards: bool,
    move_cost: i64,
    /// For a last marble that can jump again.
    going_on_worth: i64,
    /// For each pair of marbles side by side.
    pair_worth: i64,
    /// For each unit of [`Aim::margin`].
    margin_worth: i64,
}

struct Beam {
    puzzle: Puzzle,
    attempt: Attempt,
    aim: Aim,
    start: u64,
    goal: u64,
    steps: Vec<Step>,
    regions: Regions,
    /// The symmetries that keep the start and the goal.
    turns: Vec<SumOfHoles>,
    spread: SumOfHoles,
    /// The first hole of each pair of neighbours, by how far apart their numbers are.
    pairs: Vec<(usize, u64)>,
}

/// A jump, with its holes as bits.
struct Step {
    jump: Jump,
    needs: u64,
    changes: u64,
    /// It is part of the same move as a step whose `leaves` is its `enters`.
    enters: u64,
    leaves: u64,
}

#[derive(Clone, Copy)]
struct Reached {
    marbles: u64,
    moves: i64,
    /// Where the last step may have left, in that many moves.
    open: u64,
}

impl Beam {
    fn new(puzzle: Puzzle, attempt: Attempt) -> Option<Self> {
        let (board, start, target) = (puzzle.board()?, puzzle.start, puzzle.goal.target());
        let (full, last, is_backwards) =
            (bits(board.full()), 1 << target?.index(), attempt.is_backwards);
        let goal = if is_backwards { full ^ bits(start) } else { last };
        let step = |&jump: &Jump| {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| 1 << hole.index());
            let (enters, leaves) = if is_backwards { (to, from) } else { (from, to) };
            Step { jump, needs: from | over, changes: from | over | to, enters, leaves }
        };
        let turns = board.symmetries().iter().filter(|turn| {
            turn.position(start) == start && target.map(|hole| turn.hole(hole)) == target
        });
        let turns = turns.map(|it| SumOfHoles::new(board.holes().map(|h| 1 << it.hole(h).index())));
        let mut pairs = BTreeMap::<usize, u64>::new();
        for jump in board.jumps() {
            let (from, over) = (jump.from.index(), jump.over.index());
            *pairs.entry(from.abs_diff(over)).or_default() |= 1 << from.min(over);
        }
        Some(Self {
            puzzle,
            attempt,
            aim: Aim::exactly(
                &Tables::of(board),
                Position::from_bits(goal.into()),
                &Book::of(board),
            ),
            start: if is_backwards { full ^ last } else { bits(start) },
            goal,
            steps: board.jumps().iter().map(step).collect(),
            regions: Regions::new(board),
            turns: turns.collect(),
            spread: spread(board),
            pairs: pairs.into_iter().collect(),
        })
    }

    fn solve(&self, width: usize) -> Option<Line> {
        let mut layers = vec![vec![Reached { marbles: self.start, moves: 0, open: 0 }]];
        for _ in self.goal.count_ones()..self.start.count_ones() {
            layers.push(self.next_layer(layers.last()?, width));
        }
        let mut jumps = self.jumps_from_the_end(layers)?;
        if !self.attempt.is_backwards {
            jumps.reverse();
        }
        Line::of(self.puzzle, jumps).ok()
    }

    /// The best `width` positions after one more jump, up to symmetry and in order.
    fn next_layer(&self, layer: &[Reached], width: usize) -> Vec<Reached> {
        let mut next = FxHashMap::<u64, Reached>::default();
        for parent in layer {
            for step in self.steps_from(parent.marbles) {
                let moves = parent.moves + i64::from(parent.open & step.enters == 0);
                let images = self.turns.iter().map(|it| (it.of(parent.marbles ^ step.changes), it));
                let (marbles, turn) = images.min_by_key(|image| image.0).expect("the identity");
                let reached = Reached { marbles, moves, open: turn.of(step.leaves) };
                let best = next.entry(marbles).or_insert(reached);
                if moves < best.moves {
                    *best = reached;
                } else if moves == best.moves {
                    best.open |= reached.open;
                }
            }
        }
        let mut scored: Vec<_> =
            next.into_values().filter_map(|it| Some((self.cost(it)?, it))).collect();
        if scored.len() > width {
            scored.select_nth_unstable_by_key(width, |(cost, it)| (*cost, it.marbles));
        }
        let mut kept: Vec<_> = scored.iter().take(width).map(|&(_, it)| it).collect();
        kept.sort_unstable_by_key(|it| it.marbles);
        kept
    }

    fn steps_from(&self, marbles: u64) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| marbles & step.changes == step.needs)
    }

    /// Marbles far from the middle of the board, or from each other, are the hardest to clear.
    /// None if the position is proved lost.
    fn cost(&self, Reached { marbles, moves, open }: Reached) -> Option<i64> {
        let Attempt { is_backwards, move_cost, going_on_worth, pair_worth, margin_worth } =
            self.attempt;
        let position = Position::from_bits(marbles.into());
        let margin = self.aim.margin(position)?;
        let moving = self.steps_from(marbles).fold(0, |moving, step| moving | step.enters & open);
        let to_come = match is_backwards {
            // Some earlier move began in each region that has an empty hole in the real game.
            true => self.regions.count(|region| bits(region) & marbles != 0),
            false => self.regions.moves_needed(position, Position::from_bits(moving.into())),
        };
        let pairs = self.pairs.iter().map(|(gap, firsts)| marbles & marbles >> gap & firsts);
        let worth = going_on_worth * i64::from(moving != 0)
            + pair_worth * i64::from(pairs.map(u64::count_ones).sum::<u32>())
            + margin_worth * i64::from(margin);
        Some(self.spread.of(marbles) as i64 + move_cost * (moves + i64::from(to_come)) - worth)
    }

    fn jumps_from_the_end(&self, mut layers: Vec<Vec<Reached>>) -> Option<Vec<Jump>> {
        let Reached { mut marbles, mut moves, .. } =
            layers.pop()?.into_iter().find(|end| end.marbles == self.goal)?;
        let (mut jumps, mut may_leave) = (Vec::new(), u64::MAX);
        for layer in layers.iter().rev() {
            let steps = self.steps.iter().filter(|step| {
                marbles & step.changes == step.changes ^ step.needs && step.leaves & may_leave != 0
            });
            let mut ways = steps.flat_map(|step| self.turns.iter().map(move |turn| (step, turn)));
            let (step, parent) = ways.find_map(|(step, turn)| {
                let image = turn.of(marbles ^ step.changes);
                let parent = layer[layer.binary_search_by_key(&image, |it| it.marbles).ok()?];
                let is_new_move = parent.open & turn.of(step.enters) == 0;
                (parent.moves + i64::from(is_new_move) == moves).then_some((step, parent))
            })?;
            may_leave = if parent.moves == moves { step.enters } else { u64::MAX };
            (marbles, moves) = (marbles ^ step.changes, parent.moves);
            jumps.push(step.jump);
        }
        Some(jumps)
    }
}

/// No named board has more than 64 holes.
fn bits(position: Position) -> u64 {
    position.bits() as u64
}

/// Adds up a number for each marble's hole, a byte of the position at a time.
struct SumOfHoles(Vec<[u64; 256]>);

impl SumOfHoles {
    fn new(by_hole: impl Iterator<Item = u64>) -> Self {
        let sums = |values: &[u64]| {
            std::array::from_fn(|byte| {
                let marked = values.iter().enumerate().filter(|(bit, _)| byte >> bit & 1 == 1);
                marked.map(|(_, value)| value).sum()
            })
        };
        Self(Vec::from_iter(by_hole).chunks(8).map(sums).collect())
    }

    fn of(&self, marbles: u64) -> u64 {
        self.0.iter().zip(marbles.to_le_bytes()).map(|(sums, byte)| sums[usize::from(byte)]).sum()
    }
}

/// For each hole, eight times its mean squared distance from the others.
fn spread(board: &Board) -> SumOfHoles {
    SumOfHoles::new(board.holes().map(|hole| {
        let (x, y) = board.on_paper(hole);
        let others = board.holes().map(|other| board.on_paper(other));
        let sum: f32 = others.map(|(u, v)| (x - u) * (x - u) + (y - v) * (y - v)).sum();
        (8.0 * sum / board.holes().len() as f32).round() as u64
    }))
}
