//! The lessons, and the solutions that are easy to remember, as data. Their words are in
//! `teaching.ftl`.

use std::sync::LazyLock;

use marble_engine::{Board, Goal, Line, Puzzle};

use super::lesson::{Demand, Guidance, Lesson, Step};

/// So many teach a newcomer the jump, the chain and the target.
pub const FIRST_LESSONS: usize = 3;

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    use Guidance::{EveryJump, FirstJump};
    vec![
        lesson(
            "first-jump",
            on_the_cross("e2 e3 f4", "d4"),
            EveryJump,
            &[step("first-jump", "", "e2-e4"), step("second-jump", "", "f4-d4")],
        ),
        Lesson {
            demand: Demand::OneMove,
            ..lesson(
                "chains",
                on_the_cross("b3 c3 e3 d4 f4 e5", "d3"),
                EveryJump,
                &[step("chain", "", "b3-d3-f3-f5-d5-d3")],
            )
        },
        lesson(
            "target",
            on_the_cross("b3 c3 d2", "d4"),
            FirstJump,
            &[step("target", "", "b3-d3 d2-d4")],
        ),
        lesson(
            "stranding",
            on_the_cross("e1 d2 e2 f4 f5", "d4"),
            Guidance::None,
            &[step("stranding", "", "e1-e3 f5-f3-d3 d2-d4")],
        ),
        lesson("three", on_the_cross("b3 c3 c4 c5", "b3"), EveryJump, THREE),
        lesson("six", on_the_cross("b3 c3 c4 c5 d3 d4 d5", "b3"), EveryJump, SIX),
        lesson("arm", on_the_cross("d3 f3 f4 f5 g3 g4 g5", "d3"), EveryJump, ARM),
        lesson("ell", on_the_cross("c3 d3 e3 c4 b5 c5 c6", "b5"), EveryJump, ELL),
        lesson("triangle", challenge("triangle"), EveryJump, TRIANGLE),
        lesson("cross-guided", challenge("english"), EveryJump, CROSS),
        lesson("cross-alone", challenge("english"), Guidance::None, CROSS),
    ]
});

pub(super) static EASY_SOLUTIONS: LazyLock<[Lesson; 3]> = LazyLock::new(|| {
    [("english", CROSS), ("french", FRENCH), ("triangle", TRIANGLE)]
        .map(|(board, steps)| lesson(board, challenge(board), Guidance::EveryJump, steps))
});

const THREE: &[WrittenStep] = &[
    step("three-out", "c3 c4 c5", "b3-d3").marking("b3"),
    step("three-fill", "c3 c4 c5", "c5-c3").marking("b3"),
    step("three-back", "c3 c4 c5", "d3-b3").marking("b3"),
];
const SIX: &[WrittenStep] =
    &[step("six", "c3 c4 c5 d3 d4 d5", "c3-e3 c5-c3 b3-d3 e3-c3 d5-d3-b3").marking("b3")];
const ARM: &[WrittenStep] =
    &[step("arm", "f3 f4 f5 g3 g4 g5", "g3-e3 g5-g3 d3-f3 g3-e3 f5-f3-d3").marking("d3")];
const ELL: &[WrittenStep] =
    &[step("ell", "c3 d3 e3 c4 c5 c6", "b5-d5 c3-c5 e3-c3 c6-c4 c3-c5 d5-b5").marking("b5")];

/// Two threes, three sixes and an L.
const CROSS: &[WrittenStep] = &[
    stage("three", "e2 e3 e4", "f4-d4 e2-e4 d4-f4").marking("f4"),
    stage("three", "c5 d5 e5", "e6-e4 c5-e5 e4-e6").marking("e6"),
    stage("arm", "f3 f4 f5 g3 g4 g5", "g3-e3 g5-g3 d3-f3 g3-e3 f5-f3-d3").marking("d3"),
    stage("arm", "c6 d6 e6 c7 d7 e7", "c7-c5 e7-c7 c4-c6 c7-c5 e6-c6-c4").marking("c4"),
    stage("arm", "a3 a4 a5 b3 b4 b5", "a5-c5 b3-b5 c4-c6 a3-a5-c5 c6-c4").marking("c4"),
    stage("ell", "c1 d1 e1 c2 c3 c4", "d3-b3 c1-c3 e1-c1 c4-c2 c1-c3 b3-d3").marking("d3"),
    stage("finish", "", "d2-d4"),
];

/// After four jumps, it goes round the board by a three and an L, three times.
const FRENCH: &[WrittenStep] = &[
    stage("opening", "", "b2-d2 c4-c2 a3-c3 c2-c4"),
    stage("three", "d2 d3 d4", "e2-c2 d4-d2 c2-e2"),
    stage("ell", "c1 d1 e1 e2 e3 e4", "f3-d3 e1-e3 c1-e1 e4-e2 e1-e3 d3-f3"),
    stage("three", "f2 f3 f4", "g4-e4 f2-f4 e4-g4"),
    stage("ell", "g3 g4 d5 e5 f5 g5", "e6-e4 g5-e5 g3-g5 d5-f5 g5-e5 e4-e6"),
    stage("three", "d6 e6 f6", "d7-d5 f6-d6 d5-d7"),
    stage("ell", "c4 c5 c6 c7 d7 e7", "b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 d5-b5"),
    stage("finish", "", "a4-c4 a5-c5 c4-c6 b6-d6"),
];

const TRIANGLE: &[WrittenStep] = &[
    stage("opening", "", "a3-a1 c3-a3"),
    stage("right-corner", "", "e5-c3 b2-d4").marking("e5"),
    stage("left-corner", "", "c5-c3 a5-c5 d5-b5-b3").marking("a5"),
    stage("gather", "", "d4-b2 a4-a2"),
    stage("sweep", "", "a1-a3-c3-a1"),
];

/// A [`Step`], with its holes by name.
struct WrittenStep {
    words: &'static str,
    name: Option<&'static str>,
    block: &'static str,
    jumps: &'static str,
    marked: &'static str,
}

const fn step(words: &'static str, block: &'static str, jumps: &'static str) -> WrittenStep {
    WrittenStep { words, name: None, block, jumps, marked: "" }
}

/// A step that has a name, which is that of its words too.
const fn stage(name: &'static str, block: &'static str, jumps: &'static str) -> WrittenStep {
    WrittenStep { name: Some(name), ..step(name, block, jumps) }
}

impl WrittenStep {
    const fn marking(self, marked: &'static str) -> Self {
        Self { marked, ..self }
    }
}

fn lesson(id: &'static str, puzzle: Puzzle, guidance: Guidance, written: &[WrittenStep]) -> Lesson {
    let holes = |names| puzzle.shape.read_position(names).expect("a lesson's holes");
    let step = |&WrittenStep { words, name, block, jumps, marked }| {
        let jumps = jumps.matches('-').count();
        Step { words, name, jumps, block: holes(block), marked: holes(marked) }
    };
    let jumps: Vec<_> = written.iter().map(|step| step.jumps).collect();
    let model = Line::read(puzzle, &jumps.join(" ")).expect("a lesson's jumps");
    Lesson {
        id,
        model,
        guidance,
        demand: Demand::Nothing,
        steps: written.iter().map(step).collect(),
    }
}

fn challenge(board: &str) -> Puzzle {
    Puzzle::challenge(Board::named(board).expect("a lesson's board"))
}

fn on_the_cross(marbles: &str, target: &str) -> Puzzle {
    let shape = challenge("english").shape;
    let start = shape.read_position(marbles).expect("a lesson's marbles");
    Puzzle { shape, start, goal: Goal::on(shape.hole(target)) }
}
