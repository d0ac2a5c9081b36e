//! The rules, against published counts and solutions.

use std::collections::{BTreeSet, HashMap};

use marble_engine::{Board, Line, NotationError, Position, Puzzle, Refusal};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::common::board;

fn published() -> Value {
    serde_json::from_str(include_str!("../../../../tests/cases/published.json"))
        .expect("valid JSON")
}

/// How many positions each of the first `count` layers has, once `fold` has merged the alike.
fn layers(board: &'static Board, count: usize, fold: impl Fn(Position) -> Position) -> Vec<Value> {
    let mut layer = vec![Puzzle::challenge(board).start];
    let mut sizes = vec![1.into()];
    while sizes.len() < count {
        let after = |&position| board.legal_jumps(position).map(move |jump| jump.flip(position));
        layer = layer.iter().flat_map(after).map(&fold).collect();
        layer.sort_unstable();
        layer.dedup();
        sizes.push(layer.len().into());
    }
    sizes
}

#[test]
fn the_first_dozen_english_layers_have_the_published_sizes() {
    let cross = board("english");
    let counts = &published()["english_from_d4"];
    let first_dozen = |series: &str| counts[series]["values"].as_array().unwrap()[..12].to_vec();
    assert_eq!(layers(cross, 12, |position| position), first_dozen("positions_after_n_jumps"));
    assert_eq!(
        layers(cross, 12, |position| cross.canonical(position)),
        first_dozen("positions_after_n_jumps_up_to_symmetry")
    );
}

#[test]
fn the_triangle_has_the_published_numbers_of_solutions() {
    let puzzle = Puzzle::challenge(board("triangle"));
    let mut ways = HashMap::from([(puzzle.start, 1_u64)]);
    for _ in 1..puzzle.start.count() {
        for (position, count) in std::mem::take(&mut ways) {
            for jump in puzzle.shape.legal_jumps(position) {
                *ways.entry(jump.flip(position)).or_default() += count;
            }
        }
    }
    assert_eq!(ways.values().sum::<u64>(), 29_760);
    assert_eq!(ways[&puzzle.shape.read_position("a1").unwrap()], 6_816);
}

#[test]
fn published_lines_replay_to_their_end_in_their_moves() {
    for case in published()["lines"].as_array().unwrap() {
        let puzzle = Puzzle::challenge(board(case["board"].as_str().unwrap()));
        let line = Line::read(puzzle, case["jumps"].as_str().unwrap()).unwrap();
        assert!(line.is_over());
        assert_eq!(line.is_perfect(), !case["to"].is_null());
        assert_eq!(case["moves"], line.moves().count());
        assert_eq!(case["jumps"], line.to_string());
    }
}

#[test]
fn boards_have_their_holes_jumps_and_symmetries() {
    for (name, counts) in
        [("english", (33, 76, 8)), ("french", (37, 92, 8)), ("triangle", (15, 36, 6))]
    {
        let board = board(name);
        assert_eq!((board.holes().len(), board.jumps().len(), board.symmetries().len()), counts);
    }
}

#[test]
fn the_first_reason_that_holds_is_given() {
    let too_far = |over_two_marbles| Refusal::TooFar { over_two_marbles };
    for (name, marbles, from, to, refusal) in [
        ("english", "d4", "d2", "d4", Refusal::NoMarble),
        ("english", "c3 d4", "c3", "d4", Refusal::Occupied),
        ("english", "d4", "d4", "d4", Refusal::Occupied),
        ("english", "c3", "c3", "d4", Refusal::Diagonal),
        ("english", "c3 d4", "c3", "e5", Refusal::Diagonal),
        ("english", "c2", "c2", "d4", Refusal::NotInLine),
        ("english", "d3", "d3", "d4", Refusal::TooShort),
        ("english", "d1 d2", "d1", "d4", too_far(false)),
        ("english", "d1 d2 d3", "d1", "d4", too_far(true)),
        ("english", "d2", "d2", "d4", Refusal::NothingToJump),
        ("triangle", "b3", "b3", "a1", Refusal::NotInLine),
        ("triangle", "a3", "a3", "b2", Refusal::NotInLine),
        ("triangle", "b2", "b2", "a1", Refusal::TooShort),
        ("triangle", "d4 c3 b2", "d4", "a1", too_far(true)),
    ] {
        let board = board(name);
        let position = board.read_position(marbles).unwrap();
        let outcome = board.check(position, board.hole(from).unwrap(), board.hole(to).unwrap());
        assert_eq!(outcome, Err(refusal), "{name}: {from}-{to} among {marbles}");
    }
}

#[test]
fn a_bad_line_says_which_jump_fails_and_why() {
    let read = |jumps| Line::read(Puzzle::challenge(board("english")), jumps).unwrap_err();
    assert_eq!(read("d2-d4 d1-d3").to_string(), "jump 2 (d1-d3) is refused: nothing-to-jump");
    assert_eq!(read("a1-d4"), NotationError::UnknownHole("a1".into()));
    assert_eq!(read("d2"), NotationError::NotAJump("d2".into()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_pair_of_holes_is_a_listed_jump_or_refused_never_both(bits: u64) {
        for board in Board::all() {
            let position: Position = board.holes().filter(|hole| bits >> hole.index() & 1 == 1).collect();
            let listed: BTreeSet<_> =
                board.legal_jumps(position).map(|jump| (jump.from, jump.over, jump.to)).collect();
            let accepted: BTreeSet<_> = board
                .holes()
                .flat_map(|from| board.holes().map(move |to| (from, to)))
                .filter_map(|(from, to)| Some((from, board.check(position, from, to).ok()?.over, to)))
                .collect();
            prop_assert_eq!(listed, accepted);
        }
    }

    #[test]
    fn any_line_reads_back_from_its_notation_and_undoes_to_its_start(choices: Vec<usize>) {
        for board in Board::all() {
            let puzzle = Puzzle::challenge(board);
            let mut line = Line::new(puzzle);
            for choice in &choices {
                let jumps: Vec<_> = line.legal_jumps().collect();
                if let Some(jump) = jumps.get(choice % jumps.len().max(1)) {
                    line.jump(jump.from, jump.to).unwrap();
                }
            }
            prop_assert_eq!(&Line::read(puzzle, &line.to_string()).unwrap(), &line);
            prop_assert_eq!(line.up_to(0).position(), puzzle.start);
        }
    }
}
