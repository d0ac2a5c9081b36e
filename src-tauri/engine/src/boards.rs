//! The boards, as data.

use crate::Lattice;
use crate::level::Band;

pub(crate) struct Design {
    pub name: &'static str,
    pub lattice: Lattice,
    /// The Challenge start: `o` is a marble and `.` the empty hole. At most 64 holes.
    pub diagram: &'static [&'static str],
    pub target: &'static str,
    /// Whether Easy and Standard ask for the target too, or for one marble anywhere.
    pub deals_have_target: bool,
    pub easy: Band,
    pub standard: Band,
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
        deals_have_target: true,
        easy: Band { marbles: 7..=9 },
        standard: Band { marbles: 14..=16 },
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
        deals_have_target: true,
        easy: Band { marbles: 8..=10 },
        standard: Band { marbles: 15..=17 },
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
        deals_have_target: false,
        easy: Band { marbles: 6..=7 },
        standard: Band { marbles: 10..=11 },
    },
];
