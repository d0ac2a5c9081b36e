//! Sketches, the boards that people own, and what is said of a full board.

use marble_engine::{
    Advice, Board, Cancel, Colouring, Goal, Lattice, OwnedBoard, Puzzle, Shape, Sketch, Symmetry,
    empty_holes_that_win, fullest_start, verdict,
};

use crate::common::board;

fn pictured() -> impl Iterator<Item = Puzzle> {
    Board::all().iter().map(Puzzle::challenge).chain(OwnedBoard::all().iter().map(|it| it.puzzle))
}

fn can_be_won(puzzle: Puzzle) -> bool {
    matches!(verdict(puzzle, &Cancel::default()), Advice::Target { jump: Some(_) })
}

#[test]
fn every_board_that_people_own_can_be_won_from_its_usual_start() {
    let sizes: Vec<_> = OwnedBoard::all().iter().map(|it| it.puzzle.shape.holes().len()).collect();
    assert_eq!(sizes, [10, 28, 36, 13, 37, 61, 16, 25, 49, 64, 32, 61, 33, 37]);
    assert_eq!(pictured().position(|puzzle| !can_be_won(puzzle)), None);
}

#[test]
fn the_triangle_of_ten_is_won_only_from_the_six_holes_on_its_sides() {
    let shape = OwnedBoard::all()[0].puzzle.shape;
    let holes = empty_holes_that_win(&shape, &Cancel::default());
    assert_eq!(shape.write_position(holes), "a2 b2 a3 c3 b4 c4");
}

#[test]
fn colours_rule_out_the_french_centre_and_never_a_start_that_wins() {
    let french = board("french");
    let centre = french.full().without(french.hole("d4").unwrap());
    assert_eq!(Colouring::ruling_out_one_marble(french, centre).unwrap().counts, [12; 3]);
    for Puzzle { shape, .. } in pictured().filter(|it| it.shape.holes().len() < 40) {
        for hole in empty_holes_that_win(&shape, &Cancel::default()).marbles() {
            assert!(Colouring::ruling_out_one_marble(&shape, shape.full().without(hole)).is_none());
        }
    }
}

#[test]
fn a_sketch_gives_its_puzzle_back_and_mirrors_about_its_middle() {
    for puzzle in pictured() {
        let mut sketch = Sketch::of(puzzle);
        let holes: Vec<_> =
            sketch.grid().into_iter().filter(|&it| sketch.at(it).is_some()).collect();
        let is_mirrored = holes.iter().all(|&it| holes.contains(&sketch.mirror_image(it)));
        assert_eq!(is_mirrored, Symmetry::all_of(&puzzle.shape).len() > 2, "{puzzle:?}");
        for lattice in Lattice::ALL.into_iter().chain([puzzle.shape.lattice()]) {
            sketch.change_lattice(lattice);
            assert_eq!(sketch.puzzle().unwrap().start, puzzle.start);
        }
        assert_eq!(sketch.puzzle(), Ok(puzzle));
    }
}

#[test]
fn the_fullest_start_can_be_won_and_fills_most_of_a_heart() {
    let rows =
        ["  o o   o o", "o o o o o o o", "o o o o o o o", "  o o o o o", "    o o o", "      o"];
    let (shape, _) = Shape::drawn(Lattice::Square, &rows).unwrap();
    for goal in ["", "d6", "b1 f1"].map(|it| Goal::on(shape.read_position(it).unwrap().marbles())) {
        let start = fullest_start(&shape, goal);
        assert!(start.count() >= 20 && can_be_won(Puzzle { shape, start, goal }), "{goal:?}");
    }
}
