//! The stored pars, and the search that proves them.

use marble_engine::internals::solution_within;
use marble_engine::{
    Cancel, Claim, Goal, Level, Line, Par, Puzzle, Symmetry, WastedMove, collection, deal,
    wasted_move,
};
use serde::Deserialize;

use crate::common::board;

fn full_board(name: &str, empty: &str, last: &str) -> Puzzle {
    let board = board(name);
    Puzzle::full(board, board.hole(empty).expect("a hole"), Goal::on(board.hole(last)))
}

fn stored(puzzle: Puzzle) -> (usize, Claim) {
    let par = Par::stored(puzzle).expect("a stored par");
    assert!(par.line.is_perfect() && par.line.puzzle() == puzzle);
    (par.moves(), par.claim)
}

#[test]
fn the_pars_of_the_cross_and_the_large_triangle_are_proved() {
    let on_cross = collection().iter().filter(|entry| entry.id.starts_with("english-"));
    let (moves, claims): (Vec<_>, Vec<_>) = on_cross.map(|entry| stored(entry.puzzle())).unzip();
    assert_eq!(
        moves,
        [16, 16, 17, 16, 18, 17, 18, 18, 16, 15, 16, 19, 17, 17, 15, 16, 16, 16, 17, 17, 18]
    );
    assert_eq!(claims, [Claim::Fewest; 21]);
    let diamond = collection().iter().find(|entry| entry.id == "diamond").unwrap();
    assert_eq!(stored(diamond.puzzle()), (8, Claim::Fewest));
    assert_eq!(stored(Puzzle::challenge(board("large-triangle"))), (10, Claim::Fewest));
}

#[test]
fn a_mirror_image_has_the_same_par_and_any_last_hole_the_least() {
    for entry in collection() {
        let puzzle = entry.puzzle();
        for turn in Symmetry::all_of(&puzzle.shape) {
            let goal = Goal::on(turn.position(puzzle.goal.holes()).marbles());
            let image = Puzzle { start: turn.position(puzzle.start), goal, ..puzzle };
            assert_eq!(stored(image).0, entry.par.moves());
        }
    }
    assert_eq!(stored(full_board("english", "d4", "anywhere")), (17, Claim::Fewest));
}

#[derive(Debug, Deserialize)]
struct ShortLine {
    board: String,
    vacancy: String,
    target: String,
    moves: usize,
    jumps: String,
}

#[test]
fn the_pars_match_or_beat_the_short_lines_from_elsewhere() {
    for text in include_str!("../../../../tests/cases/shorter-lines.jsonl").lines() {
        let case: ShortLine = serde_json::from_str(text).unwrap();
        let puzzle = full_board(&case.board, &case.vacancy, &case.target);
        let line = Line::read(puzzle, &case.jumps).unwrap();
        assert!(line.is_perfect() && line.moves().count() == case.moves, "{case:?}");
        assert!(stored(puzzle).0 <= case.moves, "{case:?}");
    }
}

#[test]
fn the_search_for_large_puzzles_agrees_with_the_one_for_small() {
    let dealt = |name| (0..8).map(move |seed| deal(board(name), Level::Standard, seed, &[]));
    let puzzles = ["english", "square", "large-triangle", "hexagon"].into_iter().flat_map(dealt);
    let triangles = collection()
        .iter()
        .map(|it| it.puzzle())
        .filter(|it| it.board() == Some(board("triangle")));
    for puzzle in puzzles.chain(triangles) {
        let fewest = Par::search(puzzle, &Cancel::default()).unwrap().moves() as u32;
        let within = |most| {
            let line = solution_within(puzzle, most, |_| true)?;
            line.is_perfect().then(|| line.moves().count() as u32)
        };
        assert_eq!([fewest - 1, fewest, 99].map(within), [None, Some(fewest), Some(fewest)]);
    }
}

/// By trying every way on from `line`.
fn fewest_moves_after(line: &Line) -> Option<usize> {
    let ways = line.legal_jumps().filter_map(|jump| fewest_moves_after(&line.then(&[jump])));
    line.is_perfect().then(|| line.moves().count()).or_else(|| ways.min())
}

#[test]
fn the_wasted_move_is_the_first_after_which_no_way_is_in_par() {
    let (cancel, mut wasted) = (Cancel::default(), 0);
    for entry in collection().iter().filter(|entry| entry.puzzle().start.count() <= 8) {
        // Of the jumps that still win, it takes the last.
        let mut line = Line::new(entry.puzzle());
        while !line.is_over() {
            let ways = line.legal_jumps().map(|jump| line.then(&[jump]));
            line = ways.filter(|way| fewest_moves_after(way).is_some()).last().unwrap();
        }
        let fewest = |step| fewest_moves_after(&line.up_to(step)).unwrap();
        let expected = (0..line.jumps().len()).find(|&step| fewest(step + 1) > entry.par.moves());
        let found = wasted_move(&line, &cancel);
        assert_eq!(found.as_ref().map(|it| it.step), expected, "{line}");
        if let Some(WastedMove { step, with_it, in_par }) = found {
            assert_eq!(
                (with_it.up_to(step + 1), in_par.up_to(step)),
                (line.up_to(step + 1), line.up_to(step))
            );
            assert_eq!(
                [with_it, in_par].map(|it| it.moves().count()),
                [fewest(step + 1), entry.par.moves()]
            );
            wasted += 1;
        }
    }
    assert!(wasted > 5, "{wasted}");
}
