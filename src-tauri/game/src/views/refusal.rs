//! Why a jump was refused.

use marble_engine::{Board, Lattice, Refusal};

use crate::wording::{Language, say};

pub fn refusal_text(refusal: Refusal, board: &Board, language: Language) -> String {
    let variant = match refusal {
        Refusal::TooFar { over_two_marbles: true } => "-two-marbles",
        Refusal::NotInLine if board.lattice() == Lattice::Triangular => "-triangular",
        _ => "",
    };
    say!(language, format!("refusal-{}{variant}", refusal.code()))
}
