//! Adds weeks to the table of daily puzzles, until it has as many as the argument says. It never
//! changes a week that is there, so a run can be stopped at any time.
//!
//! `cargo run --release -p marble-engine --example make_dailies -- 523`

#[path = "common/likeness.rs"]
mod likeness;
#[path = "common/qualities.rs"]
mod qualities;

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use marble_engine::dealing::{CasualPlayer, is_quick_to_search, unmatched_marbles};
use marble_engine::internals::sweep_demanded;
use marble_engine::{Cancel, DailyKind, Entry, Par, Puzzle, collection, daily};

use likeness::likeness;
use qualities::{has_needless_diagonals, spread, wrong_starts};

/// 1 January 2026.
const FIRST_DAY_PLAYED: i32 = 20_454;
const ROUNDS: u32 = 200;
/// After so many attempts, a start need not have a tempting wrong jump.
const TEMPTING_ATTEMPTS: u32 = 80;
/// After so many, it need not be symmetric.
const SYMMETRIC_ATTEMPTS: u32 = 300;
const LEAST_SPREAD: f64 = 0.45;
/// The fewest holes of a picture that start empty.
const HOLES_TO_FILL: u32 = 2;
/// In so many rounds of a hundred, a tempting first jump should lose.
const WRONG_STARTS: u32 = 20;
const MOST_ATTEMPTS: u32 = 5000;
/// A weekday does not have the same board twice within so many weeks.
const WEEKS_APART: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let weeks = std::env::args().nth(1).ok_or("give the number of weeks")?.parse()?;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/dailies.tsv");
    let mut rows = fs::read_to_string(&path)?;
    let weeks_made = rows.lines().count() as u32;
    let mut earlier: Vec<_> = (FIRST_DAY_PLAYED..DailyKind::FIRST_DAY).map(daily).collect();
    for (week, row) in (0..).zip(rows.lines()) {
        for (kind, cell) in DailyKind::ALL.into_iter().zip(row.split('\t')) {
            earlier.extend(kind.attempt(week, cell.parse()?));
        }
    }
    let taken = collection().iter().map(Entry::puzzle).chain(earlier.iter().copied());
    let mut taken: HashSet<_> = taken.map(likeness).collect();
    for week in weeks_made..weeks {
        let mut cells = Vec::new();
        for kind in DailyKind::ALL {
            let is_new = |puzzle: Puzzle| {
                let mut recent = earlier.iter().rev().take(7 * WEEKS_APART).skip(6).step_by(7);
                recent.all(|it| it.shape != puzzle.shape) && !taken.contains(&likeness(puzzle))
            };
            let (attempt, puzzle) = (0..MOST_ATTEMPTS)
                .filter_map(|attempt| Some((attempt, kind.attempt(week, attempt)?)))
                .find(|&(attempt, it)| is_new(it) && will_do(kind, it, attempt))
                .ok_or(format!("no attempt will do for {kind:?} in week {week}"))?;
            taken.insert(likeness(puzzle));
            earlier.push(puzzle);
            cells.push(attempt.to_string());
        }
        rows += &(cells.join("\t") + "\n");
        fs::write(&path, &rows)?;
    }
    Ok(())
}

/// The quickest checks come first.
fn will_do(kind: DailyKind, puzzle: Puzzle, attempt: u32) -> bool {
    let looks_right = match kind {
        DailyKind::Picture => (puzzle.goal.holes() - puzzle.start).count() >= HOLES_TO_FILL,
        _ => {
            spread(puzzle) >= LEAST_SPREAD
                && (attempt >= SYMMETRIC_ATTEMPTS || unmatched_marbles(puzzle) == 0)
        }
    };
    looks_right
        && wins_wanted(kind).contains(&CasualPlayer::new(puzzle).wins(ROUNDS))
        && !has_needless_diagonals(puzzle)
        && is_quick_to_search(puzzle)
        && match kind {
            DailyKind::Sweep => sweep_demanded(puzzle) >= Some(DailyKind::SWEEP_JUMPS),
            _ => {
                (attempt >= TEMPTING_ATTEMPTS
                    || kind == DailyKind::Gentle
                    || wrong_starts(puzzle) >= WRONG_STARTS)
                    && Par::search(puzzle, &Cancel::default()).is_some()
            }
        }
}

/// Of [`ROUNDS`].
fn wins_wanted(kind: DailyKind) -> RangeInclusive<u32> {
    match kind {
        DailyKind::Gentle => 60..=150,
        DailyKind::Shape | DailyKind::Diagonals => 10..=60,
        DailyKind::Picture => 4..=80,
        DailyKind::Star | DailyKind::Sweep => 4..=50,
        DailyKind::Large => 1..=14,
    }
}
