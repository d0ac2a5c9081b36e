//! The coach, the review, short proofs and par.

use std::collections::HashMap;

use crate::common::board;
use crate::common::brute_force::BruteForce;
use crate::common::cases::Case;
use marble_engine::{
    Board, Cancel, Claim, Ending, Goal, Hole, Level, Line, Outlook, Position, Proof, Puzzle, deal,
    outlooks, par, review,
};
use serde_json::Value;

fn cases() -> impl Iterator<Item = Case> {
    ["english", "french", "triangle"].into_iter().flat_map(Case::all)
}

#[test]
fn the_coachs_best_marks_are_exactly_the_right_hints() {
    for case in cases().filter(|case| case.verdict != "lost") {
        let line = case.line();
        let marbles = line.position().marbles();
        let marks: Vec<_> =
            marbles.flat_map(|from| outlooks(&line, from, None, &Cancel::default())).collect();
        let best = marks.iter().map(|&(_, outlook)| outlook).min();
        for (jump, outlook) in marks {
            assert_ne!(outlook, Outlook::Unknown);
            assert_eq!(
                Some(outlook) == best && outlook <= Outlook::Elsewhere,
                case.keeps(jump),
                "{case:?}"
            );
        }
    }
}

#[test]
fn the_review_names_the_losing_jump_and_a_better_one() {
    for case in cases().step_by(3) {
        let line = case.line();
        let prospects = review(&line, &Cancel::default());
        let jumps_back = prospects.iter().rev().position(|it| it.ending.is_win());
        assert_eq!(jumps_back, case.undo, "{case:?}");
        let last_chance = prospects.iter().rposition(|it| it.ending == Ending::Perfect).unwrap();
        assert_eq!(last_chance == line.jumps().len(), case.verdict == "target", "{case:?}");
        if let Some(&played) = line.jumps().get(last_chance) {
            let before = line.up_to(last_chance);
            let keeps_target = |jump: marble_engine::Jump| {
                let marks = outlooks(&before, jump.from, None, &Cancel::default());
                marks.contains(&(jump, Outlook::Target))
            };
            assert!(keeps_target(prospects[last_chance].better[0]) && !keeps_target(played));
        }
    }
}

#[test]
fn short_proofs_are_found_and_never_condemn_a_position_that_can_be_won() {
    let (cross, french) = (board("english"), board("french"));
    let find = |board: &'static Board, position, target| {
        Proof::find(board, position, Goal::on(board.hole(target)))
    };
    let marbles = |text| cross.read_position(text).unwrap();
    let empty_centre = french.full().without(french.hole("d4").unwrap());
    assert_eq!(
        find(french, empty_centre, ""),
        Some(Proof::Class { last_holes: Position::default() })
    );
    let last_holes = marbles("d1 a4 d4 g4 d7");
    assert_eq!(
        find(cross, Puzzle::challenge(cross).start, "c3"),
        Some(Proof::Class { last_holes })
    );
    assert_eq!(find(cross, marbles("d2 c3 d3 e3 d4 d5"), "d4"), None);
    assert_eq!(
        find(cross, marbles("d1 a4 d7"), "d4"),
        Some(Proof::Stranded(cross.hole("d1").unwrap()))
    );

    let triangle = board("triangle");
    let mut brute_force = BruteForce::new(triangle);
    for bits in 1..1_u32 << 15 {
        let position = triangle.holes().filter(|hole| bits >> hole.index() & 1 == 1).collect();
        for target in [None, triangle.hole("a1")].map(Goal::on) {
            let is_proved_lost = Proof::find(triangle, position, target).is_some();
            assert!(!(is_proved_lost && brute_force.truth(position).reaches(target)));
        }
    }
}

/// Tries every jump, with no solver.
fn fewest_moves(
    puzzle: Puzzle,
    (position, moving): (Position, Option<Hole>),
    known: &mut HashMap<(Position, Option<Hole>), Option<usize>>,
) -> Option<usize> {
    if puzzle.goal.is_met_by(position) {
        return Some(0);
    }
    if let Some(&moves) = known.get(&(position, moving)) {
        return moves;
    }
    let moves = puzzle.shape.legal_jumps(position).filter_map(|jump| {
        let rest = fewest_moves(puzzle, (jump.flip(position), Some(jump.to)), known)?;
        Some(rest + usize::from(moving != Some(jump.from)))
    });
    let moves = moves.min();
    known.insert((position, moving), moves);
    moves
}

fn par_of(puzzle: Puzzle) -> (usize, bool) {
    let par = par(puzzle, &Cancel::default()).expect("a par");
    assert!(par.line.is_perfect() && par.line.puzzle() == puzzle);
    (par.moves(), par.claim == Claim::Fewest)
}

#[test]
fn par_agrees_with_brute_force() {
    let dealt = |name, level| (0..15).map(move |seed| deal(board(name), level, seed, &[]));
    let puzzles = dealt("english", Level::Easy).chain(dealt("french", Level::Easy));
    let puzzles = puzzles
        .chain(dealt("triangle", Level::Standard))
        .chain(dealt("english", Level::Standard).take(3));
    for puzzle in puzzles.chain([Puzzle::challenge(board("triangle"))]) {
        let expected = fewest_moves(puzzle, (puzzle.start, None), &mut HashMap::new());
        assert_eq!(par_of(puzzle), (expected.unwrap(), true));
    }
}

#[test]
fn par_has_its_published_values_and_says_which_are_proved() {
    for (name, expected) in
        [("english", (18, true)), ("triangle", (10, true)), ("french", (20, false))]
    {
        assert_eq!(par_of(Puzzle::challenge(board(name))), expected);
    }
    let published: Value =
        serde_json::from_str(include_str!("../../../../tests/cases/published.json")).unwrap();
    let cross = Puzzle::challenge(board("english"));
    for (figure, moves) in
        [("cross", 5), ("plus", 6), ("fireplace", 8), ("pyramid", 8), ("arrow", 9)]
    {
        let start =
            cross.shape.read_position(published["english_figures"][figure].as_str().unwrap());
        assert_eq!(par_of(Puzzle { start: start.unwrap(), ..cross }), (moves, true), "{figure}");
    }
    let dead_end = Line::read(cross, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").unwrap();
    assert_eq!(par(Puzzle { start: dead_end.position(), ..cross }, &Cancel::default()), None);
}
