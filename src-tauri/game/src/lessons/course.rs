//! The lessons, as data. Their words are in `teaching.ftl`.

use super::lesson::{Guidance, Lesson, Step};

const fn step(words: &'static str, block: &'static str, jumps: &'static str) -> Step {
    Step { words, jumps, block, marked: "" }
}

impl Step {
    const fn marking(self, marked: &'static str) -> Self {
        Self { marked, ..self }
    }
}

/// The English cross, cleared by two threes, three sixes and an L.
const CROSS: &[Step] = &[
    step("cross-three", "e2 e3 e4", "f4-d4 e2-e4 d4-f4").marking("f4"),
    step("cross-three-again", "c5 d5 e5", "e6-e4 c5-e5 e4-e6").marking("e6"),
    step("cross-right-arm", "f3 f4 f5 g3 g4 g5", "g3-e3 g5-g3 d3-f3 g3-e3 f5-f3-d3").marking("d3"),
    step("cross-bottom-arm", "c6 d6 e6 c7 d7 e7", "c7-c5 e7-c7 c4-c6 c7-c5 e6-c6-c4").marking("c4"),
    step("cross-left-arm", "a3 a4 a5 b3 b4 b5", "a5-c5 b3-b5 c4-c6 a3-a5-c5 c6-c4").marking("c4"),
    step("cross-ell", "c1 d1 e1 c2 c3 c4", "d3-b3 c1-c3 e1-c1 c4-c2 c1-c3 b3-d3").marking("d3"),
    step("cross-last", "", "d2-d4"),
];

const CROSS_GUIDED: Lesson = Lesson {
    id: "cross-guided",
    board: "english",
    marbles_and_target: None,
    guidance: Guidance::EveryJump,
    steps: CROSS,
};

/// The solution of the English cross that can be learnt by heart.
pub fn cross_by_blocks() -> &'static Lesson {
    &CROSS_GUIDED
}

/// So many teach a newcomer the jump, the chain and the target.
pub const FIRST_LESSONS: usize = 3;

pub static LESSONS: &[Lesson] = &[
    Lesson {
        id: "first-jump",
        board: "english",
        marbles_and_target: Some(("e2 e3 f4", "d4")),
        guidance: Guidance::EveryJump,
        steps: &[step("first-jump", "", "e2-e4"), step("second-jump", "", "f4-d4")],
    },
    Lesson {
        id: "chains",
        board: "english",
        marbles_and_target: Some(("b3 c3 e3 d4 f4 e5", "d3")),
        guidance: Guidance::EveryJumpOfOneMove,
        steps: &[step("chain", "", "b3-d3-f3-f5-d5-d3")],
    },
    Lesson {
        id: "target",
        board: "english",
        marbles_and_target: Some(("b3 c3 d2", "d4")),
        guidance: Guidance::FirstJump,
        steps: &[step("target", "", "b3-d3 d2-d4")],
    },
    Lesson {
        id: "stranding",
        board: "english",
        marbles_and_target: Some(("e1 d2 e2 f4 f5", "d4")),
        guidance: Guidance::None,
        steps: &[step("stranding", "", "e1-e3 f5-f3-d3 d2-d4")],
    },
    Lesson {
        id: "three",
        board: "english",
        marbles_and_target: Some(("b3 c3 c4 c5", "b3")),
        guidance: Guidance::EveryJump,
        steps: &[
            step("three-out", "c3 c4 c5", "b3-d3").marking("b3"),
            step("three-fill", "c3 c4 c5", "c5-c3").marking("b3"),
            step("three-back", "c3 c4 c5", "d3-b3").marking("b3"),
        ],
    },
    Lesson {
        id: "six",
        board: "english",
        marbles_and_target: Some(("b3 c3 c4 c5 d3 d4 d5", "b3")),
        guidance: Guidance::EveryJump,
        steps: &[step("six", "c3 c4 c5 d3 d4 d5", "c3-e3 c5-c3 b3-d3 e3-c3 d5-d3-b3").marking("b3")],
    },
    Lesson {
        id: "arm",
        board: "english",
        marbles_and_target: Some(("d3 f3 f4 f5 g3 g4 g5", "d3")),
        guidance: Guidance::EveryJump,
        steps: &[step("arm", "f3 f4 f5 g3 g4 g5", "g3-e3 g5-g3 d3-f3 g3-e3 f5-f3-d3").marking("d3")],
    },
    Lesson {
        id: "ell",
        board: "english",
        marbles_and_target: Some(("c3 d3 e3 c4 b5 c5 c6", "b5")),
        guidance: Guidance::EveryJump,
        steps: &[
            step("ell", "c3 d3 e3 c4 c5 c6", "b5-d5 c3-c5 e3-c3 c6-c4 c3-c5 d5-b5").marking("b5")
        ],
    },
    Lesson {
        id: "triangle",
        board: "triangle",
        marbles_and_target: None,
        guidance: Guidance::EveryJump,
        steps: &[
            step("triangle-open", "", "a3-a1 c3-a3"),
            step("triangle-right", "", "e5-c3 b2-d4").marking("e5"),
            step("triangle-left", "", "c5-c3 a5-c5 d5-b5-b3").marking("a5"),
            step("triangle-gather", "", "d4-b2 a4-a2"),
            step("triangle-sweep", "", "a1-a3-c3-a1"),
        ],
    },
    CROSS_GUIDED,
    Lesson {
        id: "cross-alone",
        board: "english",
        marbles_and_target: None,
        guidance: Guidance::None,
        steps: CROSS,
    },
];
