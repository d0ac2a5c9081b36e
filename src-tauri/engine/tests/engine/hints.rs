//! Hints, against known answers and brute force.

use std::collections::HashSet;

use marble_engine::internals::{GaveUp, Limits, Solver};
use marble_engine::{Advice, Board, Cancel, Goal, Jump, Line, Position, Puzzle, WayBack, advise};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::common::brute_force::BruteForce;
use crate::common::cases::Case;
use crate::common::{assert_hints_solve, board, hint};

fn assert_advice_is_true(line: &Line, oracle: &mut BruteForce) {
    let (position, target) = (line.position(), line.goal());
    let mut last_possible = |target| {
        let played = line.jumps().len();
        (0..=played).find(|back| oracle.truth(line.up_to(played - back).position()).reaches(target))
    };
    let truth = (last_possible(target), last_possible(Goal::Anywhere));
    let mut keeps = |jump: Option<Jump>, target| match jump {
        Some(jump) => jump.is_legal(position) && oracle.truth(jump.flip(position)).reaches(target),
        None => position.count() == 1,
    };
    let advice = hint(line);
    let exactly = |back: Option<usize>| back.map_or(WayBack::Never, WayBack::Exactly);
    let is_true = match (advice, truth) {
        (Advice::Target { jump }, (Some(0), _)) => keeps(jump, target),
        (_, (Some(0), _)) => false,
        (Advice::Elsewhere { jump, back }, (to_target, Some(0))) => {
            back == exactly(to_target) && keeps(jump, Goal::Anywhere)
        }
        (Advice::Lost { back }, (_, to_any)) => back == exactly(to_any) && to_any != Some(0),
        _ => false,
    };
    assert!(is_true, "{advice:?} after {line} from {:?}", line.puzzle());
}

#[test]
fn every_case_gets_its_verdict_hint_and_undo_count() {
    for case in ["english", "french", "french-hard", "triangle"].into_iter().flat_map(Case::all) {
        let line = case.line();
        let advice = hint(&line);
        case.check(advice);

        if let Advice::Target { jump } | Advice::Elsewhere { jump, .. } = advice {
            let goes_on = |jump: Jump| line.jumps().last().is_some_and(|last| last.to == jump.from);
            let can_go_on = line.legal_jumps().any(|jump| goes_on(jump) && case.keeps(jump));
            assert_eq!(jump.is_some_and(goes_on), can_go_on, "{advice:?} for {case:?}");
        }
    }
}

#[test]
fn every_triangle_position_is_judged_truly_for_every_target() {
    let board = board("triangle");
    let mut oracle = BruteForce::new(board);
    for bits in 0..1 << board.holes().len() {
        let start = board.holes().filter(|hole| bits >> hole.index() & 1 == 1).collect();
        for target in board.holes().map(Some).chain([None]) {
            assert_advice_is_true(
                &Line::new(Puzzle { shape: board.shape(), start, goal: Goal::on(target) }),
                &mut oracle,
            );
        }
    }
}

#[test]
fn every_jump_of_the_triangle_challenge_has_the_true_way_back() {
    let puzzle = Puzzle::challenge(board("triangle"));
    let mut oracle = BruteForce::new(&puzzle.shape);
    let (mut lines, mut seen) = (vec![Line::new(puzzle)], HashSet::from([puzzle.start]));
    while let Some(line) = lines.pop() {
        for jump in line.legal_jumps() {
            let mut longer = line.clone();
            longer.jump(jump.from, jump.to).unwrap();
            assert_advice_is_true(&longer, &mut oracle);
            lines.extend(seen.insert(longer.position()).then_some(longer));
        }
    }
    assert_eq!(seen.len(), 3016);
}

#[test]
fn following_hints_solves_each_challenge() {
    Board::all().iter().map(Puzzle::challenge).for_each(assert_hints_solve);
}

#[test]
fn a_full_board_less_any_hole_is_solved_or_refuted_as_published() {
    let published: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/cases/published.json")).unwrap();
    let board = board("french");
    let solvable = published["french_solvable_starts"]["value"].as_str().unwrap();
    for hole in board.holes() {
        let puzzle = Puzzle::full(board, hole, Goal::Anywhere);
        if board.read_position(solvable).unwrap().has(hole) {
            assert_hints_solve(puzzle);
        } else {
            assert_eq!(hint(&Line::new(puzzle)), Advice::Lost { back: WayBack::Never });
        }
    }
}

#[test]
fn a_cancelled_search_says_unknown() {
    let cancel = Cancel::default();
    cancel.clone().cancel();
    assert_eq!(advise(&Line::new(Puzzle::challenge(board("french"))), &cancel), Advice::Unknown);
}

#[test]
fn a_search_gives_up_at_its_budget_and_can_go_on_afterwards() {
    let Puzzle { shape, start, goal } = Puzzle::challenge(board("french"));
    let poor = Limits::new(10, &Cancel::default());
    assert_eq!(Solver::new(&shape, poor).win(start, goal), Err(GaveUp));

    let mut solver = Solver::new(&shape, Limits::none());
    assert_eq!(solver.win_within(10, start, goal), Err(GaveUp));
    assert!(matches!(solver.win(start, goal), Ok(Some(_))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default()
    })]

    /// Starts are made backwards from one marble, as scattered ones are nearly always lost.
    #[test]
    fn small_games_on_every_board_are_judged_truly(
        last: Index,
        other_target: Option<Option<Index>>,
        backwards in prop::collection::vec(any::<Index>(), 0..13),
        forwards in prop::collection::vec(any::<Index>(), 0..6),
    ) {
        for board in Board::all() {
            let holes: Vec<_> = board.holes().collect();
            let mut start = Position::default().with(*last.get(&holes));
            for choice in &backwards {
                let jumps: Vec<_> = board.jumps().iter().filter(|it| it.can_be_taken_back(start)).collect();
                if !jumps.is_empty() {
                    start = choice.get(&jumps).flip(start);
                }
            }
            let target = other_target.unwrap_or(Some(last)).map(|choice| *choice.get(&holes));
            let mut line = Line::new(Puzzle { shape: board.shape(), start, goal: Goal::on(target) });
            for choice in &forwards {
                if !line.is_over() {
                    let jump = *choice.get(&line.legal_jumps().collect::<Vec<_>>());
                    line.jump(jump.from, jump.to).unwrap();
                }
            }
            assert_advice_is_true(&line, &mut BruteForce::new(board));
        }
    }
}
