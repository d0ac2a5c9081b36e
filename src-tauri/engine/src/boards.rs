//! The boards, as data.

use crate::Lattice;
use crate::level::Band;

pub(crate) struct Design {
    pub name: &'static str,
    pub lattice: Lattice,
    /// The Challenge start: `o` is a marble and `.` the empty hole. At most 64 holes.
    pub diagram: &'static [&'static str],
    pub target: &'static str,
    /// The shortest solution known, and whether none can be shorter.
    pub solution: &'static str,
    pub is_shortest: bool,
    /// Whether Easy and Standard ask for the target too, or for one marble anywhere.
    pub deals_have_target: bool,
    pub easy: Band,
    pub standard: Band,
    /// Made by the `make_books` example. Without one the solver is as exact, only slower.
    pub book: &'static [u8],
}

pub(crate) static DESIGNS: &[Design] = &[
    Design {
        name: "english",
        lattice: Lattice::Square,
        diagram: &[
            "    o o o    ",
            "    o o o    ",
            "o o o o o o o",
            "o o o . o o o",
            "o o o o o o o",
            "    o o o    ",
            "    o o o    ",
        ],
        target: "d4",
        // E. Bergholt, 1912; proved shortest by J. Beasley, 1964.
        solution: "b4-d4 c6-c4 a5-c5 d5-b5 f5-d5 e7-e5 e4-e6 c7-e7-e5 c3-c5 c1-c3 \
                   e2-e4-e6-c6-c4-c2 a3-a5-c5-e5 g3-e3 d3-f3 g5-g3-e3 e1-c1-c3 \
                   b3-d3-f3-f5-d5-d3 d2-d4",
        is_shortest: true,
        deals_have_target: true,
        easy: Band { marbles: 7..=9, chance: 0.02..=1.0 },
        standard: Band { marbles: 14..=16, chance: 0.0002..=0.003 },
        book: include_bytes!("../data/english.book"),
    },
    Design {
        name: "french",
        lattice: Lattice::Square,
        diagram: &[
            "    o o o    ",
            "  o o . o o  ",
            "o o o o o o o",
            "o o o o o o o",
            "o o o o o o o",
            "  o o o o o  ",
            "    o o o    ",
        ],
        target: "d6",
        // Found by beam search.
        solution: "b2-d2 c4-c2 c1-c3 e4-c4-c2 e1-c1-c3 e2-c2-c4 a3-c3 g4-e4-e2 f6-f4 g3-e3 \
                   d5-f5 g5-e5 f2-d2-d4 b5-d5-f5-f3-d3-b3 c7-c5 a5-a3-c3 d7-d5-b5-b3-d3-d5 \
                   e7-e5-c5 c4-c6 b6-d6",
        is_shortest: false,
        deals_have_target: true,
        easy: Band { marbles: 8..=10, chance: 0.02..=1.0 },
        standard: Band { marbles: 15..=17, chance: 0.0003..=0.003 },
        book: include_bytes!("../data/french.book"),
    },
    Design {
        name: "triangle",
        lattice: Lattice::Triangular,
        #[rustfmt::skip]
        diagram: &[
            "    .    ",
            "   o o   ",
            "  o o o  ",
            " o o o o ",
            "o o o o o",
        ],
        target: "a1",
        // OEIS A120422.
        solution: "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3 d4-b2 a4-a2 a1-a3-c3-a1",
        is_shortest: true,
        deals_have_target: false,
        easy: Band { marbles: 6..=7, chance: 0.15..=1.0 },
        standard: Band { marbles: 10..=11, chance: 0.01..=0.06 },
        book: &[],
    },
];
