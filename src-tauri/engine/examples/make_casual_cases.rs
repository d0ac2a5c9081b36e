//! Prints positions from casual games on the five large boards, as questions for `analyse`. The
//! argument is the seed, by default that of `tests/cases/casual-large.jsonl`.
//!
//! `cargo run --release -p marble-engine --example make_casual_cases`

use std::error::Error;

use marble_engine::{Board, Jump, Line, Puzzle};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

const BOARDS: [&str; 5] = ["wiegleb", "diamond", "asymmetric", "square", "hexagon"];
const CASES_A_BOARD: usize = 32;
/// The player looks at so many jumps, and makes the one that leaves the most jumps to play.
const JUMPS_LOOKED_AT: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut random = Pcg32::seed_from_u64(seed);
    for name in BOARDS {
        let board = Board::named(name).ok_or("no such board")?;
        for case in 0..CASES_A_BOARD {
            // From a fifth of the way through a game to four fifths.
            let jumps = board.holes().len() * (20 + 60 * case / CASES_A_BOARD) / 100;
            let mut games = std::iter::repeat_with(|| play(board, jumps, &mut random));
            let line = games.find(|line| !line.is_over()).ok_or("the games never end")?;
            println!("{}", json!({ "board": name, "jumps": line.to_string() }));
        }
    }
    Ok(())
}

fn play(board: &'static Board, jumps: usize, random: &mut Pcg32) -> Line {
    let mut line = Line::new(Puzzle::challenge(board));
    while line.jumps().len() < jumps && !line.is_over() {
        let legal: Vec<_> = line.legal_jumps().collect();
        let seen = (0..JUMPS_LOOKED_AT).map(|_| legal[random.next_u32() as usize % legal.len()]);
        let choices_after = |jump: &Jump| board.legal_jumps(jump.flip(line.position())).count();
        let jump = seen.max_by_key(choices_after).expect("a jump");
        line.jump(jump.from, jump.to).expect("a legal jump");
    }
    line
}
