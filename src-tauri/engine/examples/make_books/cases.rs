//! Hard cases for the tests: games just lost with 24 to 31 marbles, with the census's answers.

use marble_engine::{Board, Line, Puzzle};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::census::Census;

const CASES: usize = 320;

/// One JSON object a line. The censuses are of the board's target, and of one marble anywhere.
pub fn just_lost(board: &'static Board, on_target: &Census, anywhere: &Census) -> String {
    let mut random = Pcg32::seed_from_u64(1);
    let case = |number: usize| {
        let (marbles, census) = (24 + number as u32 % 8, [on_target, anywhere][number / 8 % 2]);
        let line = loop {
            if let Some(line) = lose_at(board, marbles, census, &mut random) {
                break line;
            }
        };
        let keeps = line.legal_jumps().filter(|jump| anywhere.wins(jump.flip(line.position())));
        let keep: Vec<_> = keeps.map(|jump| board.write_jump(jump)).collect();
        let (verdict, undo) = if keep.is_empty() { ("lost", 1) } else { ("elsewhere", 0) };
        let case = json!({
            "board": board.name(), "jumps": line.to_string(), "left": marbles,
            "verdict": verdict, "keep": keep.join(" "), "undo": undo,
        });
        format!("{case}\n")
    };
    (0..CASES).map(case).collect()
}

/// Plays random winning jumps and then a losing one that leaves `marbles`, if there is one.
fn lose_at(
    board: &'static Board,
    marbles: u32,
    census: &Census,
    random: &mut Pcg32,
) -> Option<Line> {
    let mut line = Line::new(Puzzle::challenge(board));
    for left in (marbles..line.position().count()).rev() {
        let mut jumps: Vec<_> = line.legal_jumps().collect();
        jumps.retain(|jump| census.wins(jump.flip(line.position())) == (left > marbles));
        let jump = jumps[random.next_u32().checked_rem(jumps.len() as u32)? as usize];
        line.jump(jump.from, jump.to).ok()?;
    }
    Some(line)
}
