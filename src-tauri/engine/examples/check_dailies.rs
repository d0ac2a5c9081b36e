//! Checks ten years of daily puzzles: each is of its kind, has a proved par, and repeats none.
//!
//! `cargo run --release -p marble-engine --example check_dailies`

#[path = "common/checks.rs"]
mod checks;
#[path = "common/likeness.rs"]
mod likeness;

use marble_engine::DailyKind;

const DAYS: i32 = 3653;

fn main() {
    let days = DailyKind::FIRST_DAY..DailyKind::FIRST_DAY + DAYS;
    checks::assert_no_repeats(days.clone(), true);
    days.for_each(checks::assert_in_character);
    println!("{DAYS} daily puzzles are of their kind, have a proved par and repeat no other");
}
