//! Drills, against plain searches that share no code with their generators.

use std::collections::{HashMap, HashSet};

use marble_engine::{Board, DRILL_LEVELS, DrillKind, Goal, Hole, Jump, Line, Position, Puzzle};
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

fn right_jumps(kind: DrillKind, line: &Line) -> Vec<Jump> {
    let is_one_move = kind == DrillKind::OneMove;
    let is_right = |&jump: &Jump| {
        let line = line.then(&[jump]);
        (!is_one_move || line.moves().count() == 1)
            && line.can_reach(line.goal().holes(), is_one_move)
    };
    line.legal_jumps().filter(is_right).collect()
}

/// Goes down every way that the drill accepts, and compares its judgement of every legal jump.
fn assert_judges_as(kind: DrillKind, drill: Puzzle, mut is_right: impl FnMut(&Line, Jump) -> bool) {
    let (mut open, mut seen) = (vec![Line::new(drill)], HashSet::new());
    assert!(right_jumps(kind, &open[0]).len() < open[0].legal_jumps().count());
    while let Some(line) = open.pop() {
        let accepted = right_jumps(kind, &line);
        assert_eq!(accepted, Vec::from_iter(line.legal_jumps().filter(|&it| is_right(&line, it))));
        assert_eq!(accepted.is_empty(), line.is_perfect(), "{}", line.notation());
        let next = accepted.iter().map(|&jump| line.then(&[jump]));
        open.extend(next.filter(|it| seen.insert(it.position())));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 50, rng_seed: RngSeed::Fixed(1), ..Default::default()
    })]

    #[test]
    fn exactly_one_jump_wins(level in 1..=DRILL_LEVELS, seed: u64) {
        let drill = DrillKind::WinningJump.deal(level, seed, &[]);
        let mut brute_force = BruteForce::new(drill.board().unwrap());
        assert_judges_as(DrillKind::WinningJump, drill, |line, jump| {
            brute_force.truth(jump.flip(line.position())).reaches(Goal::Anywhere)
        });
        prop_assert_eq!(right_jumps(DrillKind::WinningJump, &Line::new(drill)).len(), 1);
    }

    #[test]
    fn a_block_is_cleared_with_the_rest_in_place(level in 1..=DRILL_LEVELS, seed: u64) {
        let drill = DrillKind::ClearBlock.deal(level, seed, &[]);
        let (board, rest, mut known) = (drill.board().unwrap(), drill.goal.holes(), HashMap::new());
        prop_assert!((rest - drill.start).is_empty());
        assert_judges_as(DrillKind::ClearBlock, drill, |line, jump| {
            reaches(board, jump.flip(line.position()), rest, &mut known)
        });
    }

    #[test]
    fn one_marble_takes_all_the_others(level in 1..=DRILL_LEVELS, seed: u64) {
        let drill = DrillKind::OneMove.deal(level, seed, &[]);
        assert_judges_as(DrillKind::OneMove, drill, |line, jump| {
            line.jumps().last().is_none_or(|last| last.to == jump.from)
                && sweeps(drill.board().unwrap(), jump.flip(line.position()), jump.to)
        });
    }
}

/// The chance that random jumps solve the drill from the end of `line`.
fn chance(kind: DrillKind, line: &Line, known: &mut HashMap<Position, f64>) -> f64 {
    if line.is_perfect() {
        return 1.0;
    }
    if !known.contains_key(&line.position()) {
        let right = right_jumps(kind, line).into_iter();
        let sum: f64 = right.map(|jump| chance(kind, &line.then(&[jump]), known)).sum();
        known.insert(line.position(), sum / line.legal_jumps().count() as f64);
    }
    known[&line.position()]
}

#[test]
fn every_level_is_varied_and_luck_solves_ever_fewer() {
    const SAMPLE: usize = 40;
    for kind in DrillKind::ALL {
        let luck_at = |level| {
            let sample: Vec<_> = (0..SAMPLE).map(|it| kind.deal(level, it as u64, &[])).collect();
            let starts: HashSet<_> = sample.iter().collect();
            assert!(starts.len() >= 30, "{kind:?} has {} starts at level {level}", starts.len());
            let luck = |&it: &Puzzle| chance(kind, &Line::new(it), &mut HashMap::new());
            sample.iter().map(luck).sum::<f64>() / SAMPLE as f64
        };
        let luck: Vec<_> = (1..=DRILL_LEVELS).map(luck_at).collect();
        assert!(luck.windows(4).all(|levels| levels[3] < levels[0]), "{kind:?}: {luck:?}");
    }
}

#[test]
fn a_level_out_of_range_counts_as_the_nearest_and_a_recent_start_is_avoided() {
    for kind in DrillKind::ALL {
        let first = kind.deal(1, 1, &[]);
        assert_eq!(kind.deal(0, 1, &[]), first);
        assert_eq!(kind.deal(u32::MAX, 1, &[]), kind.deal(DRILL_LEVELS, 1, &[]));
        assert_ne!(kind.deal(1, 1, &[first.start]).start, first.start);
    }
}
