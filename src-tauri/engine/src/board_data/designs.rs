//! One entry for each board.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::lattice::Lattice;

pub(crate) struct Design {
    pub name: &'static str,
    pub lattice: Lattice,
    /// The Challenge start: `o` is a marble and `.` the empty hole.
    pub diagram: &'static [&'static str],
    pub target: &'static str,
    /// It proves that the Challenge can be won, and sets its par.
    pub solution: &'static str,
    pub claim: Claim,
    /// Whether Easy and Standard ask for the target too, or for one marble anywhere.
    pub deals_have_target: bool,
    pub easy: Band,
    pub standard: Band,
    /// Made by the `make_books` example. Without one the solver is as exact, only slower.
    pub book: &'static [u8],
    /// The book's long lists, if it has any.
    pub openings: Option<&'static [u8]>,
}

/// A web app would be slow to open with these built in, so its shell supplies them later.
macro_rules! unless_downloaded {
    ($path:literal) => {
        Some(if cfg!(target_family = "wasm") { &[] } else { include_bytes!($path) })
    };
}

/// What a dealt puzzle of one level looks like on one board.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    pub marbles: RangeInclusive<u32>,
    /// The chance that a player who picks jumps at random ends with one marble.
    pub chance: RangeInclusive<f64>,
}

/// What can be said of a solution's number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// It is proved that no solution has fewer.
    Fewest,
    /// Nobody is known to have done better.
    BestKnown,
    /// A search found it, and there may well be shorter ones.
    Found,
}

/// Codes name a board by its place here, so a new one goes last. `make_puzzles` finds it a solution.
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
        claim: Claim::Fewest,
        deals_have_target: true,
        easy: Band { marbles: 7..=9, chance: 0.02..=1.0 },
        standard: Band { marbles: 14..=16, chance: 0.0002..=0.003 },
        book: include_bytes!("../../data/english.book"),
        openings: unless_downloaded!("../../data/english.openings"),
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
        claim: Claim::BestKnown,
        deals_have_target: true,
        easy: Band { marbles: 8..=10, chance: 0.02..=1.0 },
        standard: Band { marbles: 15..=17, chance: 0.0003..=0.003 },
        book: include_bytes!("../../data/french.book"),
        openings: unless_downloaded!("../../data/french.openings"),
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
        claim: Claim::Fewest,
        deals_have_target: false,
        easy: Band { marbles: 6..=7, chance: 0.15..=1.0 },
        standard: Band { marbles: 10..=11, chance: 0.01..=0.06 },
        book: &[],
        openings: None,
    },
    Design {
        name: "wiegleb",
        lattice: Lattice::Square,
        diagram: &[
            "      o o o      ",
            "      o o o      ",
            "      o o o      ",
            "o o o o o o o o o",
            "o o o o . o o o o",
            "o o o o o o o o o",
            "      o o o      ",
            "      o o o      ",
            "      o o o      ",
        ],
        target: "e5",
        solution: "c5-e5 d3-d5 f4-d4 c4-e4 a4-c4 f2-f4-d4-b4 d1-d3-f3 h4-f4-f2 g6-g4 i6-g6 f6-f4 \
                   a6-a4-c4 f8-f6-h6 d7-f7 d9-d7 d6-d8 f9-d9-d7 i4-i6-g6 f1-f3-f5 \
                   b6-b4-d4-d6-d8-f8-f6-h6-h4-f4-f6-d6 c6-e6-e4 e1-e3-e5",
        claim: Claim::Found,
        deals_have_target: true,
        easy: Band { marbles: 7..=9, chance: 0.02..=1.0 },
        standard: Band { marbles: 12..=14, chance: 0.0003..=0.003 },
        book: include_bytes!("../../data/wiegleb.book"),
        openings: None,
    },
    Design {
        name: "diamond",
        lattice: Lattice::Square,
        diagram: &[
            "        o        ",
            "      . o o      ",
            "    o o o o o    ",
            "  o o o o o o o  ",
            "o o o o o o o o o",
            "  o o o o o o o  ",
            "    o o o o o    ",
            "      o o o      ",
            "        o        ",
        ],
        target: "f2",
        solution: "f2-d2 e4-e2 e1-e3 c4-e4-e2 c6-c4 a5-c5 b4-d4 e6-c6-c4 d8-d6 e8-e6-c6 g7-e7 \
                   b6-d6 f5-f7-d7 c7-e7 h6-f6 g3-e3 g4-g6-e6-e8 e9-e7 i5-g5 d5-d7-f7 f8-f6 \
                   e2-e4-g4 h4-f4 c3-e3 c4-e4-e6-g6-g4-e4-e2 d2-f2",
        claim: Claim::Found,
        deals_have_target: true,
        easy: Band { marbles: 7..=9, chance: 0.02..=1.0 },
        standard: Band { marbles: 12..=14, chance: 0.0003..=0.003 },
        book: include_bytes!("../../data/diamond.book"),
        openings: None,
    },
    Design {
        name: "asymmetric",
        lattice: Lattice::Square,
        diagram: &[
            "    o o o      ",
            "    o o o      ",
            "    o o o      ",
            "o o o o o o o o",
            "o o o . o o o o",
            "o o o o o o o o",
            "    o o o      ",
            "    o o o      ",
        ],
        target: "d5",
        solution: "b5-d5 c3-c5 e4-c4 e2-e4 f4-d4 d5-b5 a5-c5-c3-e3 a4-c4-e4-e2 e6-e4 c7-c5 \
                   g6-e6-c6-c4 h4-f4-f6 e8-e6-g6-g4 e1-e3-e5 a6-c6 c1-c3-c5-c7-e7 c8-e8-e6-e4 \
                   h6-h4-f4-d4 d1-d3-d5",
        claim: Claim::Found,
        deals_have_target: true,
        easy: Band { marbles: 7..=9, chance: 0.02..=1.0 },
        standard: Band { marbles: 12..=14, chance: 0.0003..=0.003 },
        book: include_bytes!("../../data/asymmetric.book"),
        openings: None,
    },
    Design {
        name: "square",
        lattice: Lattice::Square,
        #[rustfmt::skip]
        diagram: &[
            "o o o o o o",
            "o o o o o o",
            "o o . o o o",
            "o o o o o o",
            "o o o o o o",
            "o o o o o o",
        ],
        target: "c3",
        solution: "c1-c3 a2-c2 a4-a2 a1-a3 a6-a4-a2 c4-a4 e1-c1-a1-a3-a5 d2-b2-b4 c6-a6-a4-c4 \
                   e6-c6 d4-d6-b6-b4 f2-d2-d4 f4-f2 f6-f4 f1-f3-f5-d5-b5-b3-d3-d5 e3-e5-c5-c3",
        claim: Claim::Found,
        deals_have_target: true,
        easy: Band { marbles: 7..=9, chance: 0.02..=1.0 },
        standard: Band { marbles: 12..=14, chance: 0.0003..=0.003 },
        book: &[],
        openings: None,
    },
    Design {
        name: "large-triangle",
        lattice: Lattice::Triangular,
        #[rustfmt::skip]
        diagram: &[
            "     .     ",
            "    o o    ",
            "   o o o   ",
            "  o o o o  ",
            " o o o o o ",
            "o o o o o o",
        ],
        target: "a1",
        solution: "c3-a1 e5-c3 d6-d4-b2 b5-d5 a1-c3-c5 a4-c4 f6-d6-d4-b4 a6-a4-c4 b6-d6-b4 \
                   a3-c3-c5-a3-a1",
        claim: Claim::Fewest,
        deals_have_target: true,
        easy: Band { marbles: 6..=8, chance: 0.1..=1.0 },
        standard: Band { marbles: 11..=12, chance: 0.002..=0.02 },
        book: &[],
        openings: None,
    },
    Design {
        name: "hexagon",
        lattice: Lattice::Triangular,
        diagram: &[
            "   o o o o   ",
            "  o o o o o  ",
            " o o o o o o ",
            "o o . o o o o",
            " o o o o o o ",
            "  o o o o o  ",
            "   o o o o   ",
        ],
        target: "e4",
        solution: "a6-c4 c3-b5 c1-c3 a4-c4-c2 a1-c1-c3 a2-a4-a6-c4-a2-c2-c4 b7-b5-c3 d7-b7 \
                   a7-c7 e2-c2-c4 g4-e2 d1-f3 d5-b5-c3 f5-d7-b7-d5 \
                   e4-g4-e2-e4-e6-c6-e4-c2-c4-e4",
        claim: Claim::Found,
        deals_have_target: true,
        easy: Band { marbles: 6..=8, chance: 0.05..=1.0 },
        standard: Band { marbles: 10..=11, chance: 0.001..=0.01 },
        book: &[],
        openings: None,
    },
];
