//! Drawn shapes, diagonals and patterns: their rules, and the solver against brute force.

use std::collections::{BTreeSet, HashMap};

use marble_engine::{
    Advice, Cancel, Claim, Ending, Goal, Hole, Jump, Lattice, Line, Outlook, Position, Proof,
    Puzzle, Refusal, Shape, ShapeError, Symmetry, WayBack, hint, outlooks, par, review, solution,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::common::shapes::{any_puzzle, any_shape, played};
use crate::common::{assert_hints_solve, board};

fn drawn(lattice: Lattice, rows: &[&str]) -> Puzzle {
    let (shape, start) = Shape::drawn(lattice, rows).unwrap();
    Puzzle::anywhere(shape, start)
}

/// From the distances on paper alone.
fn jumps_by_geometry(shape: &Shape) -> BTreeSet<[Hole; 3]> {
    let reach = if shape.lattice() == Lattice::Diagonal { 1.5 } else { 1.1 };
    let pairs = shape.holes().flat_map(|from| shape.holes().map(move |over| [from, over]));
    let jump = |[from, over]: [Hole; 2]| {
        let [(x, y), (u, v)] = [from, over].map(|hole| shape.on_paper(hole));
        let is_behind = |&hole: &Hole| {
            let (p, q) = shape.on_paper(hole);
            (p + x - 2.0 * u).hypot(q + y - 2.0 * v) < 0.01
        };
        (from != over && (u - x).hypot(v - y) < reach).then_some(())?;
        Some([from, over, shape.holes().find(is_behind)?])
    };
    pairs.filter_map(jump).collect()
}

/// Tries every jump, with no solver.
struct BruteForce {
    goal: Goal,
    jumps: Vec<Jump>,
    endings: HashMap<Position, Ending>,
    moves: HashMap<(Position, Option<Hole>), Option<usize>>,
}

impl BruteForce {
    fn new(Puzzle { shape, goal, .. }: Puzzle) -> Self {
        Self { goal, jumps: shape.jumps(), endings: HashMap::new(), moves: HashMap::new() }
    }

    fn legal(&self, position: Position) -> Vec<Jump> {
        self.jumps.iter().copied().filter(|jump| jump.is_legal(position)).collect()
    }

    fn best(&mut self, position: Position) -> Ending {
        if let Some(&known) = self.endings.get(&position) {
            return known;
        }
        let later = self.legal(position).into_iter().map(|jump| self.best(jump.flip(position)));
        let best = later.min().into_iter().fold(self.goal.ending(position), Ending::min);
        *self.endings.entry(position).or_insert(best)
    }

    fn fewest_moves(&mut self, position: Position, moving: Option<Hole>) -> Option<usize> {
        if self.goal.is_met_by(position) {
            return Some(0);
        }
        if let Some(&known) = self.moves.get(&(position, moving)) {
            return known;
        }
        let moves = self.legal(position).into_iter().filter_map(|jump| {
            let rest = self.fewest_moves(jump.flip(position), Some(jump.to))?;
            Some(rest + usize::from(moving != Some(jump.from)))
        });
        let fewest = moves.min();
        *self.moves.entry((position, moving)).or_insert(fewest)
    }

    fn way_back(&mut self, line: &Line, to: Ending) -> WayBack {
        let played = line.jumps().len();
        let back = (0..=played).find(|back| self.best(line.up_to(played - back).position()) <= to);
        back.map_or(WayBack::Never, WayBack::Exactly)
    }
}

/// Small shapes that are nearly full, and those of up to 128 holes with few marbles.
fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    prop_oneof![3 => any_puzzle(5, 11), 1 => any_puzzle(12, 7)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_shape_has_the_jumps_that_its_drawing_shows(shape in any_shape(9), bits: u128) {
        let listed = shape.jumps().into_iter().map(|jump| [jump.from, jump.over, jump.to]);
        prop_assert_eq!(BTreeSet::from_iter(listed), jumps_by_geometry(&shape));

        let position = Position::from_bits(bits) & shape.full();
        let pairs = position.marbles().flat_map(|from| shape.holes().map(move |to| (from, to)));
        let accepted: Vec<_> = pairs.filter_map(|(from, to)| shape.check(position, from, to).ok()).collect();
        prop_assert_eq!(accepted.len(), shape.legal_jumps(position).count());
        prop_assert!(accepted.iter().all(|jump| shape.legal_jumps(position).any(|it| it == *jump)));
        for turn in Symmetry::all_of(&shape) {
            prop_assert!(accepted.iter().all(|&jump| turn.jump(jump).is_legal(turn.position(position))));
        }
    }

    #[test]
    fn a_shape_reads_back_from_its_diagram_and_its_holes_from_their_names(puzzle in any_puzzle(16, 9)) {
        let Puzzle { shape, start, .. } = puzzle;
        prop_assert_eq!(Shape::drawn(shape.lattice(), &shape.diagram(start)), Ok((shape, start)));
        prop_assert_eq!(shape.read_position(&shape.write_position(shape.full())), Ok(shape.full()));
    }

    #[test]
    fn verdicts_finishes_and_ways_back_agree_with_brute_force(puzzle in small_puzzles(), choices: [Index; 5], jumps in 0..6_usize) {
        let (line, mut truth) = (played(puzzle, &choices[..jumps]), BruteForce::new(puzzle));
        let (hint, best) = (hint(&line, None, &Cancel::default()), truth.best(line.position()));
        let jump = hint.finish.first_jump();
        let expected = match best {
            Ending::Perfect => Advice::Target { jump },
            Ending::OffTarget => Advice::Elsewhere { jump, back: truth.way_back(&line, Ending::Perfect) },
            _ => Advice::Lost { back: truth.way_back(&line, Ending::OffTarget) },
        };
        prop_assert_eq!((hint.advice, hint.finish.ending(), hint.finish.is_proved), (expected, best, true));
        prop_assert!(best != Ending::Missed || jump.is_none());
        prop_assert!(best != Ending::Perfect || Proof::find(line.shape(), line.position(), line.goal()).is_none());
    }

    #[test]
    fn pars_agree_with_brute_force(puzzle in small_puzzles()) {
        let found = par(puzzle, &Cancel::default());
        prop_assert!(found.iter().all(|par| par.line.is_perfect() && par.claim == Claim::Fewest));
        let fewest = BruteForce::new(puzzle).fewest_moves(puzzle.start, None);
        prop_assert_eq!(found.map(|par| par.moves()), fewest);
    }

    #[test]
    fn the_coach_and_the_review_agree_with_brute_force(puzzle in small_puzzles(), choices: [Index; 12]) {
        let (cancel, mut truth) = (Cancel::default(), BruteForce::new(puzzle));
        let (start, at_best) = (Line::new(puzzle), truth.best(puzzle.start));
        for (jump, outlook) in puzzle.start.marbles().flat_map(|from| outlooks(&start, from, None, &cancel)) {
            let expected = match truth.best(jump.flip(puzzle.start)) {
                Ending::Perfect => Outlook::Target,
                Ending::OffTarget => Outlook::Elsewhere,
                after if after == Ending::Missed || at_best.is_win() => Outlook::Lost,
                after if after == at_best => Outlook::Best,
                _ => Outlook::Worse,
            };
            prop_assert_eq!(outlook, expected);
        }
        let line = played(puzzle, &choices);
        for (step, prospect) in review(&line, &cancel).into_iter().enumerate() {
            let here = line.up_to(step);
            prop_assert_eq!((prospect.ending, prospect.is_proved), (truth.best(here.position()), true));
            let is_mistake = truth.best(line.up_to(step + 1).position()) != prospect.ending;
            let better = Line::of(puzzle, [here.jumps(), &prospect.better].concat()).unwrap();
            let kept = (!prospect.better.is_empty()).then(|| better.ending());
            prop_assert_eq!(kept, is_mistake.then_some(prospect.ending));
        }
    }
}

#[test]
fn hints_solve_large_shapes_diagonals_and_patterns() {
    for row in include_str!("../../../../tests/cases/any-board.tsv").lines() {
        let [_, code, notation] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let line = Line::read_code(code).unwrap();
        assert_eq!((line.code(), line.notation()), (code.to_owned(), notation.to_owned()));
        assert_hints_solve(line.puzzle());
    }
}

#[test]
fn a_shape_with_no_jump_gets_every_answer() {
    for rows in [&["o"][..], &["."], &["o o"], &["o   o", "", "o   ."]] {
        let (puzzle, cancel) = (drawn(Lattice::Diagonal, rows), Cancel::default());
        for goal in [Goal::Anywhere, Goal::on(puzzle.shape.holes())] {
            let line = Line::new(Puzzle { goal, ..puzzle });
            assert!(line.is_over() && !line.puzzle().has_a_jump());
            assert_eq!(hint(&line, None, &cancel).finish.ending(), line.ending());
            assert_eq!(review(&line, &cancel).len(), 1);
            assert_eq!(solution(line.puzzle(), &cancel).is_some(), line.is_perfect());
        }
    }
}

#[test]
fn a_line_for_a_pattern_is_over_once_it_has_so_few_marbles() {
    let Puzzle { shape, start, .. } = drawn(Lattice::Square, &["o o . o . ."]);
    let ending = |pattern| {
        let goal = Goal::Pattern(shape.read_position(pattern).unwrap());
        let line = Line::read(Puzzle { shape, start, goal }, "a1-c1").unwrap();
        (line.is_over(), line.ending())
    };
    assert_eq!(ending("c1 d1"), (true, Ending::Perfect));
    assert_eq!(ending("a1 d1"), (true, Ending::Missed));
}

#[test]
fn no_jump_is_read_after_the_end_of_a_pattern() {
    let (shape, start) = Shape::drawn(Lattice::Square, &["o o . o ."]).unwrap();
    let goal = Goal::on(["c1", "d1"].map(|name| shape.hole(name).unwrap()));
    let read = |jumps| Line::read(Puzzle { shape, start, goal }, jumps);
    assert!(read("a1-c1").unwrap().is_perfect());
    assert!(read("a1-c1-e1").unwrap_err().to_string().contains(Refusal::RoundOver.code()));
}

#[test]
fn a_number_in_brackets_is_no_drawing() {
    let cross = Puzzle::challenge(board("english"));
    let pasted = marble_engine::Pasted::read("[diagonal 2] d2-d4", cross).unwrap();
    assert_eq!(pasted.readings, [Line::read(cross, "d2-d4").unwrap()]);
}

#[test]
fn refusals_tell_the_truth_about_gaps_and_diagonals() {
    let rows = ["o o   . .", "o o o . .", ". . . . ."];
    for (lattice, from, to, outcome) in [
        (Lattice::Square, "b1", "d1", Err(Refusal::AcrossGap)),
        (Lattice::Square, "a1", "e1", Err(Refusal::AcrossGap)),
        (Lattice::Square, "a1", "c3", Err(Refusal::Diagonal)),
        (Lattice::Diagonal, "a1", "c3", Ok("b2")),
        (Lattice::Diagonal, "a2", "b3", Err(Refusal::TooShort)),
        (Lattice::Diagonal, "a1", "b3", Err(Refusal::NotInLine)),
    ] {
        let Puzzle { shape, start, .. } = drawn(lattice, &rows);
        let jump = shape.check(start, shape.hole(from).unwrap(), shape.hole(to).unwrap());
        assert_eq!(jump.map(|jump| shape.hole_name(jump.over)), outcome, "{from}-{to}");
    }
    assert_eq!(Refusal::AcrossGap.code(), "not-in-line");
}

#[test]
fn a_drawing_of_a_named_board_is_that_board_whatever_its_margin() {
    let rows = ["", "       o", "      o o", "     o o o  ", "    o o o o", "   o o o o .", " "];
    assert_eq!(drawn(Lattice::Triangular, &rows).board(), Some(board("triangle")));
    let cross = board("english").diagram(Position::default());
    assert_eq!(Shape::drawn(Lattice::Square, &cross).unwrap().0, board("english").shape());
    assert_ne!(Shape::drawn(Lattice::Diagonal, &cross).unwrap().0, board("english").shape());
}

#[test]
fn a_drawing_that_is_no_shape_says_why() {
    let block = |rows, columns| vec!["o ".repeat(columns); rows];
    assert_eq!(Shape::drawn(Lattice::Square, &block(8, 16)).unwrap().0.holes().len(), 128);
    for (lattice, rows, error) in [
        (Lattice::Square, block(0, 0), ShapeError::NoHole),
        (Lattice::Square, block(10, 13), ShapeError::TooManyHoles),
        (Lattice::Square, block(17, 1), ShapeError::TooLong),
        (Lattice::Square, block(1, 17), ShapeError::TooLong),
        (Lattice::Square, vec!["o o".into(), " o".into()], ShapeError::OutOfLine(2)),
        (Lattice::Triangular, block(2, 2), ShapeError::OutOfLine(2)),
        (Lattice::Square, vec!["o x".into()], ShapeError::UnknownSymbol('x')),
    ] {
        assert_eq!(Shape::drawn(lattice, &rows), Err(error));
    }
}
