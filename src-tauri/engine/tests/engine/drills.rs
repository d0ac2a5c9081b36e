//! Drills, against plain searches that share no code with their generators.

use std::collections::{HashMap, HashSet};

use marble_engine::{Board, DRILL_LEVELS, Drill, DrillKind, Hole, Jump, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::brute_force::BruteForce;

/// Whether the marble in `hole` can take all the others.
fn sweeps(board: &Board, position: Position, hole: Hole) -> bool {
    let mut own = board.legal_jumps(position).filter(|jump| jump.from == hole);
    position.count() == 1 || own.any(|jump| sweeps(board, jump.flip(position), jump.to))
}

fn reaches(
    board: &Board,
    from: Position,
    goal: Position,
    known: &mut HashMap<Position, bool>,
) -> bool {
    if from.count() <= goal.count() {
        return from == goal;
    }
    if !known.contains_key(&from) {
        let found = board.legal_jumps(from).any(|it| reaches(board, it.flip(from), goal, known));
        known.insert(from, found);
    }
    known[&from]
}

/// Goes down every way that the drill accepts, and compares its judgement of every legal jump.
fn assert_judges_as(drill: &Drill, mut is_right: impl FnMut(Position, Jump) -> bool) {
    let (board, start) = (drill.puzzle().board().unwrap(), drill.puzzle().start);
    let mut layer = HashSet::from([start]);
    for _ in 0..drill.length() {
        for position in std::mem::take(&mut layer) {
            let accepted: HashSet<_> = drill.right_jumps(position).collect();
            let right = board.legal_jumps(position).filter(|&jump| is_right(position, jump));
            assert_eq!(accepted, right.collect(), "{}", board.write_position(position));
            assert!(!accepted.is_empty());
            layer.extend(accepted.iter().map(|jump| jump.flip(position)));
        }
    }
    assert!(drill.right_jumps(start).count() < board.legal_jumps(start).count());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 50, rng_seed: RngSeed::Fixed(1), ..Default::default()
    })]

    #[test]
    fn exactly_one_jump_wins(level in 1..=DRILL_LEVELS, seed: u64) {
        let drill = Drill::new(DrillKind::WinningJump, level, seed);
        let mut brute_force = BruteForce::new(drill.puzzle().board().unwrap());
        assert_judges_as(&drill, |from, jump| brute_force.truth(jump.flip(from)).reaches(marble_engine::Goal::Anywhere));
        let right: Vec<_> = drill.right_jumps(drill.puzzle().start).collect();
        prop_assert_eq!(&right, &drill.solution.jumps()[..1]);
        prop_assert!(drill.solution.is_perfect());
    }

    #[test]
    fn a_block_is_cleared_with_the_rest_in_place(level in 1..=DRILL_LEVELS, seed: u64) {
        let drill = Drill::new(DrillKind::ClearBlock, level, seed);
        let (board, start) = (drill.puzzle().board().unwrap(), drill.puzzle().start);
        let rest: Position = start.marbles().filter(|&hole| !drill.block().has(hole)).collect();
        prop_assert_eq!(drill.solution.position(), rest);
        prop_assert_eq!(rest.count() + drill.block().count(), start.count());
        let mut known = HashMap::new();
        assert_judges_as(&drill, |from, jump| reaches(board, jump.flip(from), rest, &mut known));
    }

    #[test]
    fn one_marble_takes_all_the_others(level in 1..=DRILL_LEVELS, seed: u64) {
        let drill = Drill::new(DrillKind::OneMove, level, seed);
        let board = drill.puzzle().board().unwrap();
        prop_assert!(drill.solution.is_perfect() && drill.solution.moves().count() == 1);
        let mut landed = HashMap::new();
        assert_judges_as(&drill, |from, jump| {
            let is_same_marble = landed.get(&from).is_none_or(|&hole| hole == jump.from);
            let is_right = is_same_marble && sweeps(board, jump.flip(from), jump.to);
            landed.extend(is_right.then_some((jump.flip(from), jump.to)));
            is_right
        });
    }
}

/// The chance that random jumps solve the drill from `position`.
fn chance(drill: &Drill, position: Position, known: &mut HashMap<Position, f64>) -> f64 {
    let puzzle = drill.puzzle();
    if (puzzle.start.count() - position.count()) as usize == drill.length() {
        return 1.0;
    }
    if !known.contains_key(&position) {
        let right = drill.right_jumps(position).map(|it| chance(drill, it.flip(position), known));
        let mean = right.sum::<f64>() / puzzle.shape.legal_jumps(position).count() as f64;
        known.insert(position, mean);
    }
    known[&position]
}

#[test]
fn every_level_is_varied_and_luck_solves_ever_fewer() {
    const SAMPLE: usize = 40;
    for kind in DrillKind::ALL {
        let luck_at = |level| {
            let sample: Vec<_> = (0..SAMPLE).map(|it| Drill::new(kind, level, it as u64)).collect();
            let starts: HashSet<_> = sample.iter().map(Drill::puzzle).collect();
            assert!(starts.len() >= 30, "{kind:?} has {} starts at level {level}", starts.len());
            let luck = |it: &Drill| chance(it, it.puzzle().start, &mut HashMap::new());
            sample.iter().map(luck).sum::<f64>() / SAMPLE as f64
        };
        let luck: Vec<_> = (1..=DRILL_LEVELS).map(luck_at).collect();
        assert!(luck.windows(4).all(|levels| levels[3] < levels[0]), "{kind:?}: {luck:?}");
    }
}

#[test]
fn a_level_out_of_range_counts_as_the_nearest() {
    for kind in DrillKind::ALL {
        assert_eq!(Drill::new(kind, 0, 1), Drill::new(kind, 1, 1));
        assert_eq!(Drill::new(kind, u32::MAX, 1), Drill::new(kind, DRILL_LEVELS, 1));
    }
}
