//! Times the deals of the daily puzzles and the new shapes, their pars, and hints in them and in
//! the path.
//!
//! `scripts/bench puzzles`, or `cargo bench -p marble-engine --bench puzzles`

#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "common/figures.rs"]
mod figures;

use std::time::Duration;

use marble_engine::{
    Advice, Cancel, DailyKind, NEW_SHAPE_LEVELS, Puzzle, collection, daily, find_daily, hint,
    new_shape, par, path,
};

use figures::{report, time};

const WEEKS: i32 = 104;
const SEEDS: u32 = 40;

fn main() {
    let entries = path().iter().flat_map(|chapter| &chapter.puzzles);
    let on_path: Vec<_> = entries.map(|&index| collection()[index].puzzle()).collect();
    report("the path, hints", &time_hints(&on_path));

    let mut dailies = Vec::new();
    for (first, kind) in (DailyKind::FIRST_DAY..).zip(DailyKind::ALL) {
        let timed = (0..WEEKS).map(|week| time(|| daily(first + 7 * week)));
        let (puzzles, times): (Vec<_>, Vec<_>) = timed.unzip();
        report(&format!("dailies, deals of {}", kind.name()), &times);
        dailies.extend(puzzles);
    }
    report("dailies, pars", &time_pars(&dailies));
    report("dailies, hints", &time_hints(&dailies));
    let days = || (DailyKind::FIRST_DAY..DailyKind::FIRST_DAY + 730).rev();
    let finding = dailies.iter().step_by(13).map(|&it| time(|| find_daily(it, days())).1);
    report("dailies, finding the day", &finding.collect::<Vec<_>>());

    let seeds = (0..SEEDS * NEW_SHAPE_LEVELS).map(|seed| (1 + seed / SEEDS, u64::from(seed)));
    let (shapes, times): (Vec<_>, Vec<_>) =
        seeds.map(|(level, seed)| time(|| new_shape(level, seed))).unzip();
    report("new shapes, deals", &times);
    report("new shapes, pars", &time_pars(&shapes));
    report("new shapes, hints", &time_hints(&shapes));
}

fn time_pars(puzzles: &[Puzzle]) -> Vec<Duration> {
    puzzles.iter().map(|&puzzle| time(|| par(puzzle, &Cancel::default())).1).collect()
}

/// Whole hints after each wrong jump that is open at any step of a solution in par.
fn time_hints(puzzles: &[Puzzle]) -> Vec<Duration> {
    let (cancel, mut times) = (Cancel::default(), Vec::new());
    for &puzzle in puzzles {
        let solution = par(puzzle, &cancel).expect("a par").line;
        for line in (0..solution.jumps().len()).map(|step| solution.up_to(step)) {
            for line in line.legal_jumps().map(|jump| line.then(&[jump])) {
                let (hint, time) = time(|| hint(&line, None, &cancel));
                assert_ne!(hint.advice, Advice::Unknown, "{}", line.notation());
                times.extend((!matches!(hint.advice, Advice::Target { .. })).then_some(time));
            }
        }
    }
    times
}
