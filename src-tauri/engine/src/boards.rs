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
        deals_have_target: false,
        easy: Band { marbles: 6..=7, chance: 0.15..=1.0 },
        standard: Band { marbles: 10..=11, chance: 0.01..=0.06 },
        book: &[],
    },
];
