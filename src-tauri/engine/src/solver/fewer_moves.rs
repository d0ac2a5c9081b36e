//! The search that proves the stored pars of large puzzles. It goes breadth first, a jump at a
//! time, and keeps for each position the fewest moves that reach it.

use rustc_hash::FxHashMap;

use super::aim::Aim;
use super::regions::Regions;
use super::tables::Tables;
use crate::rules::{Jump, Line, Position, Puzzle};

#[derive(Clone, Copy)]
struct Reached {
    position: Position,
    /// The marbles that may have jumped last, in that many moves. Any way that takes a move more
    /// can do no better than to start a new move here.
    moving: Position,
    moves: u32,
}

/// The shortest solution of at most `most_moves` that goes only through positions for which
/// `may_win` holds. If it holds for all that can be won, then no solution is shorter, and `None`
/// proves that there is none. The puzzle must have a target.
pub fn solution_within(
    puzzle: Puzzle,
    most_moves: u32,
    may_win: impl Fn(Position) -> bool,
) -> Option<Line> {
    let Puzzle { shape, start, goal } = puzzle;
    let (tables, regions) = (Tables::of(&shape), Regions::new(&shape));
    let pagodas = Aim::exactly(&tables, goal.target()?.into(), &tables.book).pagodas;
    let moving = Position::default();
    let mut layers = vec![vec![Reached { position: start, moving, moves: 0 }]];
    let mut next = FxHashMap::<Position, (u32, Position)>::default();
    for _ in 1..start.count() {
        for parent in layers.last()? {
            let Some(slack) = pagodas.slack(parent.position) else { continue };
            for index in tables.jumps.legal(parent.position) {
                let jump = tables.jumps.all[index];
                let (position, moves) = (jump.flip(parent.position), parent.moves_after(jump));
                let moving = Position::default().with(jump.to);
                if pagodas.allows(&slack, index)
                    && moves + regions.moves_needed(position, moving) <= most_moves
                    && may_win(position)
                {
                    let best = next.entry(position).or_insert((moves, moving));
                    if moves < best.0 {
                        *best = (moves, moving);
                    } else if moves == best.0 {
                        best.1 = best.1.with(jump.to);
                    }
                }
            }
        }
        let reached = |(position, (moves, moving)): (Position, (u32, Position))| {
            let able = tables.jumps.legal_jumps(position).map(|jump| jump.from);
            let moving = moving & able.collect();
            Reached { position, moving, moves }
        };
        let mut layer: Vec<_> = next.drain().map(reached).collect();
        layer.retain(|it| it.moves + regions.moves_needed(it.position, it.moving) <= most_moves);
        layer.shrink_to_fit();
        layer.sort_unstable_by_key(|reached| reached.position);
        layers.push(layer);
    }
    trace_back(puzzle, layers)
}

impl Reached {
    fn moves_after(&self, jump: Jump) -> u32 {
        self.moves + u32::from(!self.moving.has(jump.from))
    }
}

fn trace_back(puzzle: Puzzle, mut layers: Vec<Vec<Reached>>) -> Option<Line> {
    let mut here = layers.pop()?.into_iter().find(|end| puzzle.goal.is_met_by(end.position))?;
    let mut backwards: Vec<Jump> = Vec::new();
    for layer in layers.iter().rev() {
        // A move that goes on from here must have come in by the same marble.
        let landing = backwards.last().map(|next| next.from).filter(|&hole| here.moving.has(hole));
        let mut jumps = puzzle.shape.jumps().into_iter().filter(|jump| {
            jump.can_be_taken_back(here.position) && landing.is_none_or(|hole| hole == jump.to)
        });
        let (jump, parent) = jumps.find_map(|jump| {
            let place = layer.binary_search_by_key(&jump.flip(here.position), |it| it.position);
            Some((jump, layer[place.ok()?])).filter(|(_, it)| it.moves_after(jump) == here.moves)
        })?;
        backwards.push(jump);
        here = parent;
    }
    Line::of(puzzle, backwards.into_iter().rev()).ok()
}
