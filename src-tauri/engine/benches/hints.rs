//! Times whole hints, and a plain search beside them, on the cases in `tests/cases`.
//!
//! `cargo bench -p marble-engine --bench hints`, with `-- --no-baseline` to skip the slow part.

#[path = "../tests/common/cases.rs"]
mod cases;

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, fs};

use marble_engine::{
    Advice, Board, Cancel, Level, Line, Position, Puzzle, Symmetry, advise, daily, deal, par,
};
use rustc_hash::FxHashSet;

use cases::Case;

const BASELINE_NODES: u32 = 20_000_000;
/// The baseline runs on one case in so many.
const SAMPLE_STEP: usize = 25;

fn main() {
    let [english, french, ..] = ["english", "french", "triangle", "french-hard"].map(|name| {
        let times: Vec<_> = Case::all(name).iter().map(time_hint).collect();
        report(&format!("hints, {name}"), &times);
        times
    });
    let shared = [english, french].concat();
    report("hints, english and french", &shared);
    println!("peak memory so far: {}", peak_memory().as_deref().unwrap_or("not known here"));

    for board in Board::all() {
        for level in [Level::Easy, Level::Standard] {
            let times: Vec<_> =
                (0..200).map(|seed| time(|| deal(board, level, seed, &[])).1).collect();
            report(&format!("deals, {board:?} {}", level.name()), &times);
        }
    }
    let days: Vec<_> = (0..700).map(|day| time(|| daily(day))).collect();
    report("daily puzzles", &days.iter().map(|&(_, time)| time).collect::<Vec<_>>());
    let par_time = |&(puzzle, _): &(Puzzle, _)| time(|| par(puzzle, &Cancel::default())).1;
    report("their pars", &days.iter().map(par_time).collect::<Vec<_>>());
    report("hints that reach the limit", &times_at_the_limit());
    println!("peak memory so far: {}", peak_memory().as_deref().unwrap_or("not known here"));

    if !env::args().any(|argument| argument == "--no-baseline") {
        compare_with_baseline(&shared);
    }
}

fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (black_box(work()), began.elapsed())
}

fn time_hint(case: &Case) -> Duration {
    let line = case.line();
    let (advice, time) = time(|| advise(&line, &Cancel::default()));
    case.check(advice);
    time
}

/// Along an aimless game on the largest board.
fn times_at_the_limit() -> Vec<Duration> {
    let mut line = Line::new(Puzzle::challenge(Board::named("wiegleb").expect("a known board")));
    let mut times = Vec::new();
    while let Some(jump) = line.legal_jumps().nth(line.legal_jumps().count() / 2) {
        line.jump(jump.from, jump.to).expect("a legal jump");
        let (advice, time) = time(|| advise(&line, &Cancel::default()));
        times.extend(matches!(advice, Advice::Unknown | Advice::LostSince { .. }).then_some(time));
    }
    times
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}

fn report(name: &str, times: &[Duration]) {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let [median, p99, worst] = [50, 99, 100].map(|at| sorted[(times.len() * at).div_ceil(100) - 1]);
    let mean = mean(times);
    println!(
        "{name:30} mean {mean:9.2?}  median {median:9.2?}  p99 {p99:9.2?}  worst {worst:9.2?}"
    );
}

fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
}

fn compare_with_baseline(solver: &[Duration]) {
    let cases = ["english", "french"].into_iter().flat_map(Case::all).step_by(SAMPLE_STEP);
    let (answers, baseline): (Vec<_>, Vec<_>) =
        cases.map(|case| case.line()).map(|line| time(|| Baseline::answer(&line))).unzip();
    report("baseline, on the sample", &baseline);
    println!(
        "unanswered: {} of {}",
        answers.iter().filter(|it| it.is_none()).count(),
        answers.len()
    );
    let sample: Vec<_> = solver.iter().copied().step_by(SAMPLE_STEP).collect();
    let ratio = |times| mean(&baseline).div_duration_f64(mean(times));
    println!(
        "ratio: {:.0} on the sample, {:.0} against all the hints",
        ratio(&sample),
        ratio(solver)
    );
}

/// Depth-first in a fixed order, with a set of lost positions up to mirror. It only says whether
/// the target can be reached, which is less than a hint says.
struct Baseline {
    puzzle: Puzzle,
    mirror: &'static Symmetry,
    lost: FxHashSet<Position>,
    nodes_left: u32,
}

impl Baseline {
    fn answer(line: &Line) -> Option<bool> {
        let puzzle = line.puzzle();
        let keeps_target = |turn: &&Symmetry| puzzle.target.is_none_or(|it| turn.hole(it) == it);
        let is_mirror = |turn: &&Symmetry| {
            puzzle.board.holes().all(|hole| {
                puzzle.board.on_paper(turn.hole(hole)).1 == puzzle.board.on_paper(hole).1
            })
        };
        let mirror = puzzle.board.symmetries()[1..].iter().filter(keeps_target).find(is_mirror)?;
        let lost = FxHashSet::default();
        Self { puzzle, mirror, lost, nodes_left: BASELINE_NODES }.wins(line.position())
    }

    fn wins(&mut self, position: Position) -> Option<bool> {
        if self.puzzle.is_solved_by(position) {
            return Some(true);
        }
        let filed = position.min(self.mirror.position(position));
        if self.lost.contains(&filed) {
            return Some(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        for jump in self.puzzle.board.legal_jumps(position) {
            if self.wins(jump.flip(position))? {
                return Some(true);
            }
        }
        self.lost.insert(filed);
        Some(false)
    }
}
