//! The fewest marbles that can be left: in hints, the coach's marks and reviews.

use std::collections::HashSet;
use std::mem::discriminant;

use marble_engine::{
    Advice, Board, Cancel, Ending, Goal, Hint, Line, Outlook, Position, Puzzle, WayBack, can_end,
    doomed_pairs, hint, outlooks, review, stranded,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::brute_force::BruteForce;
use crate::common::finish_cases::FinishCase;

/// Plays at random until `marbles` are left, or no jump.
fn aimless(puzzle: Puzzle, marbles: u32, seed: u64) -> Line {
    let (mut line, mut random) = (Line::new(puzzle), Pcg64::seed_from_u64(seed));
    while line.position().count() > marbles && !line.is_over() {
        let jumps: Vec<_> = line.legal_jumps().collect();
        let jump = jumps[random.next_u32() as usize % jumps.len()];
        line.jump(jump.from, jump.to).expect("a legal jump");
    }
    line
}

#[test]
fn every_case_gets_a_line_at_least_as_good_as_its_own() {
    for case in FinishCase::all() {
        let finish = hint(&case.line(), None, &Cancel::default()).finish;
        case.check(&finish);
        assert!(finish.is_proved || !case.exact, "{case:?}");
    }
}

#[test]
fn hints_followed_on_every_board_end_as_promised() {
    for (seed, board) in (0..).zip(Board::all()) {
        let marbles = board.holes().len() as u32 * 2 / 3;
        let mut line = aimless(Puzzle::challenge(board), marbles, seed);
        let mut last = hint(&line, None, &Cancel::default());
        while let Some(jump) = last.finish.first_jump() {
            line.jump(jump.from, jump.to).unwrap();
            let next = hint(&line, Some(&last), &Cancel::default());
            let (promised, finish) = (&last.finish, &next.finish);
            assert!(finish.ending() <= promised.ending(), "{line}");
            assert!(!promised.is_proved || finish.marbles() == promised.marbles(), "{line}");
            last = next;
        }
        assert!(line.is_over() && line.position().count() == last.finish.marbles());
    }
}

fn stopped() -> Cancel {
    let cancel = Cancel::default();
    cancel.cancel();
    cancel
}

#[test]
fn a_search_that_gives_up_keeps_the_promise_and_claims_no_proof() {
    let line = aimless(Puzzle::challenge(crate::common::board("hexagon")), 16, 1);
    let promised = hint(&line, None, &Cancel::default()).finish;
    let alone = hint(&line, None, &stopped()).finish;
    assert!(alone.marbles() > promised.marbles() && !alone.is_proved);
    let earlier = Hint::promising(promised.line.clone());
    assert_eq!(hint(&line, Some(&earlier), &stopped()).finish.line, promised.line);
}

#[test]
fn a_lost_round_needs_no_search_for_its_way_back_after_the_first_hint() {
    let later = aimless(Puzzle::challenge(crate::common::board("wiegleb")), 20, 1);
    let first = hint(&later.up_to(later.jumps().len() - 3), None, &Cancel::default());
    let Advice::Lost { back: WayBack::AtMost(back) } = first.advice else { panic!("{first:?}") };
    assert!(hint(&later, None, &stopped()).back > Some(back + 3));
    assert_eq!(
        hint(&later, Some(&first), &stopped()).advice,
        Advice::Lost { back: WayBack::AtMost(back + 3) }
    );
}

#[test]
fn neither_the_way_back_nor_the_review_blames_a_jump_that_the_coach_starred() {
    let cancel = Cancel::default();
    // In these rounds the last winnable position takes more than a quick search.
    for seed in [3, 6, 8] {
        let line = aimless(Puzzle::challenge(crate::common::board("wiegleb")), 24, seed);
        let kept = line.jumps().len() - hint(&line, None, &cancel).back.unwrap();
        let undone = line.jumps()[kept];
        let marks = outlooks(&line.up_to(kept), undone.from, None, &cancel);
        assert!(!marks.contains(&(undone, Outlook::Target)), "{line}");
        assert!(review(&line, &cancel)[kept].ending.is_win(), "{line}");
    }
}

#[test]
fn the_way_back_from_a_loss_leads_to_the_target_and_not_only_to_one_marble() {
    let (cancel, board) = (Cancel::default(), crate::common::board("triangle"));
    let mut went_further = 0;
    for seed in 0..60 {
        let line = aimless(Puzzle::challenge(board), 1, seed);
        let Hint { advice: Advice::Lost { back: to_a_win }, back, .. } = hint(&line, None, &cancel)
        else {
            continue;
        };
        let kept = line.jumps().len() - back.unwrap();
        let reaches_target = |step| can_end(&line.up_to(step), Ending::Perfect, &cancel).unwrap();
        assert!(reaches_target(kept) && !reaches_target(kept + 1), "{line}");
        went_further += usize::from(back > to_a_win.jumps());
    }
    assert!(went_further > 5, "{went_further}");
}

/// Up to 13 marbles on any board, close enough together to have jumps.
fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    let boards = select(Board::all().iter().collect::<Vec<_>>());
    (boards, any::<Index>(), any::<u32>(), any::<Option<Index>>()).prop_map(
        |(board, first, bits, target)| {
            let holes: Vec<_> = board.holes().collect();
            let near = holes.iter().cycle().skip(first.index(holes.len())).take(22).enumerate();
            let start = near.filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &hole)| hole);
            let start = start.take(13).collect::<Position>().with(*first.get(&holes));
            Puzzle { shape: board.shape(), start, goal: Goal::on(target.map(|it| *it.get(&holes))) }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_marble_is_stranded_exactly_when_every_way_leaves_it_be(puzzle in small_puzzles()) {
        let Puzzle { shape, start, .. } = puzzle;
        let (mut layer, mut untouched) = (HashSet::from([start]), start.bits());
        while !layer.is_empty() {
            untouched = layer.iter().fold(untouched, |bits, position| bits & position.bits());
            let after = |position| shape.legal_jumps(position).map(move |jump| jump.flip(position));
            layer = layer.into_iter().flat_map(after).collect();
        }
        prop_assert_eq!(stranded(&shape, start).bits(), untouched);
    }

    #[test]
    fn a_pair_is_doomed_exactly_when_ways_reach_each_but_none_both(puzzle in small_puzzles()) {
        let Puzzle { shape, start, .. } = puzzle;
        // Each position, with the marbles that were left alone on the way to it.
        let (mut layer, mut left_alone) = (HashSet::from([(start, start.bits())]), HashSet::new());
        while !layer.is_empty() {
            left_alone.extend(layer.iter().map(|&(_, alone)| alone));
            let after = |(position, alone): (Position, u128)| {
                let next = shape.legal_jumps(position).map(move |jump| jump.flip(position));
                next.map(move |next| (next, alone & next.bits()))
            };
            layer = layer.into_iter().flat_map(after).collect();
        }
        let can_reach = |holes: &[_]| {
            left_alone.iter().any(|alone| alone & Position::from_iter(holes.to_vec()).bits() == 0)
        };
        let pairs = start.marbles().flat_map(|one| start.marbles().map(move |other| [one, other]));
        let doomed = pairs.filter(|&[one, other]| {
            one < other && can_reach(&[one]) && can_reach(&[other]) && !can_reach(&[one, other])
        });
        prop_assert_eq!(doomed_pairs(&shape, start), Vec::from_iter(doomed.map(Position::from_iter)));
    }

    /// The earlier hint may be from before or after, or from a line that went another way.
    #[test]
    fn an_earlier_hint_changes_no_answer(puzzle in small_puzzles(), stops: [(u8, bool); 2]) {
        let cancel = Cancel::default();
        let [first, line] = stops.map(|(left, way)| aimless(puzzle, u32::from(left % 14), way.into()));
        let earlier = hint(&first, None, &cancel);
        let [told, alone] = [Some(&earlier), None].map(|earlier| {
            let Hint { advice, finish, back, .. } = hint(&line, earlier, &cancel);
            let marks = line.position().marbles().flat_map(|from| outlooks(&line, from, earlier, &cancel));
            (discriminant(&advice), finish.ending(), finish.is_proved, back, Vec::from_iter(marks))
        });
        prop_assert_eq!(told, alone);
    }

    #[test]
    fn hints_marks_and_reviews_agree_with_brute_force(puzzle in small_puzzles(), seed: u64) {
        let (cancel, mut brute_force) = (Cancel::default(), BruteForce::new(&puzzle.shape));
        let mut best = |position| {
            let truth = brute_force.truth(position);
            match truth.fewest {
                _ if truth.reaches(puzzle.goal) => Ending::Perfect,
                1 => Ending::OffTarget,
                marbles => Ending::Left(marbles),
            }
        };
        let (start, at_best) = (Line::new(puzzle), best(puzzle.start));
        let finish = hint(&start, None, &cancel).finish;
        prop_assert_eq!((finish.ending(), finish.is_proved), (at_best, true));

        let marks = puzzle.start.marbles().flat_map(|from| outlooks(&start, from, None, &cancel));
        for (jump, outlook) in marks {
            let after = best(jump.flip(puzzle.start));
            let expected = match after {
                Ending::Perfect => Outlook::Target,
                Ending::OffTarget => Outlook::Elsewhere,
                _ if at_best.is_win() => Outlook::Lost,
                _ if after == at_best => Outlook::Best,
                _ => Outlook::Worse,
            };
            prop_assert_eq!(outlook, expected);
            let next = Line::new(Puzzle { start: jump.flip(puzzle.start), ..puzzle });
            prop_assert_eq!(can_end(&next, at_best, &cancel), Some(after == at_best));
        }

        let line = aimless(puzzle, 1, seed);
        for (step, prospect) in review(&line, &cancel).into_iter().enumerate() {
            let position = line.up_to(step).position();
            prop_assert_eq!((prospect.ending, prospect.is_proved), (best(position), true));
            let is_mistake = best(line.up_to(step + 1).position()) != prospect.ending;
            let mut better = line.up_to(step);
            for jump in &prospect.better {
                better.jump(jump.from, jump.to).unwrap();
            }
            let kept = (!prospect.better.is_empty()).then(|| better.ending());
            prop_assert_eq!(kept, is_mistake.then_some(prospect.ending));
        }
    }
}
