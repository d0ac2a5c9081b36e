//! Times hints, and plain searches beside them, on the cases in `tests/cases`.
//!
//! `cargo bench -p marble-engine --bench hints`. Arguments after `--` narrow it: verdicts, deals,
//! finishes, games, and baselines. That of the verdicts runs only along with them.

#[path = "../tests/engine/common/cases.rs"]
mod cases;
#[path = "common/figures.rs"]
mod figures;
#[path = "../tests/engine/common/finish_cases.rs"]
mod finish_cases;

use std::env;
use std::time::Duration;

use marble_engine::{
    Board, Cancel, Hint, Level, Line, Position, Puzzle, Symmetry, advise, daily, deal, hint, par,
    review,
};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use cases::Case;
use figures::{mean, peak_memory, report, time};
use finish_cases::FinishCase;

const BASELINE_NODES: u32 = 20_000_000;
/// The baseline runs on one case in so many.
const SAMPLE_STEP: usize = 25;
/// With more marbles, the exhaustive search takes minutes and a gigabyte of memory.
const MARBLES_SEARCHED_WHOLE: u32 = 21;
/// The boards on which every hint should be instant.
const MAIN_BOARDS: [&str; 3] = ["english", "french", "triangle"];

fn main() {
    let parts: Vec<_> = env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let verdicts = wants("verdicts").then(time_verdicts);
    if wants("deals") {
        time_deals();
    }
    if wants("finishes") {
        time_finishes();
    }
    if wants("games") {
        Board::all().iter().for_each(time_aimless_games);
    }
    println!("peak memory so far: {}", peak_memory());

    if wants("baselines") {
        verdicts.inspect(|times| compare_with_baseline(times));
        compare_with_exhaustive_search();
    }
}

/// Returns the times of the English and French cases.
fn time_verdicts() -> Vec<Duration> {
    let [english, french, ..] = ["english", "french", "triangle", "french-hard"].map(|name| {
        let times: Vec<_> = Case::all(name).iter().map(time_verdict).collect();
        report(&format!("verdicts, {name}"), &times);
        times
    });
    let both = [english, french].concat();
    report("verdicts, english and french", &both);
    both
}

fn time_deals() {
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
}

fn time_verdict(case: &Case) -> Duration {
    let line = case.line();
    let (advice, time) = time(|| advise(&line, &Cancel::default()));
    case.check(advice);
    time
}

/// Times whole hints, with their best finish.
fn time_finishes() {
    let time_hint = |line: &Line| time(|| hint(line, None, &Cancel::default()));
    for name in MAIN_BOARDS {
        let times: Vec<_> = Case::all(name).iter().map(|case| time_hint(&case.line()).1).collect();
        report(&format!("whole hints, {name}"), &times);
    }
    let timed = FinishCase::all().into_iter().map(|case| {
        let (hint, time) = time_hint(&case.line());
        case.check(&hint.finish);
        (case, time, time_following(hint))
    });
    let timed: Vec<_> = timed.collect();
    for group in timed.chunk_by(|(case, ..), (next, ..)| case.board == next.board) {
        let first: Vec<_> = group.iter().map(|&(_, time, _)| time).collect();
        report(&format!("best finish, {}", group[0].0.board), &first);
        let later: Vec<_> = group.iter().flat_map(|(.., later)| later).copied().collect();
        report("  the hints that follow", &later);
    }
}

/// Plays the jump of each hint and asks again, as the app does.
fn time_following(mut last: Hint) -> Vec<Duration> {
    let (mut line, mut times) = (last.asked.clone(), Vec::new());
    while let Some(jump) = last.finish.first_jump() {
        line.jump(jump.from, jump.to).expect("a legal jump");
        let (next, time) = time(|| hint(&line, Some(&last), &Cancel::default()));
        times.push(time);
        last = next;
    }
    times
}

/// A hint in each position of games played at random, and then their reviews.
fn time_aimless_games(board: &'static Board) {
    let games = if MAIN_BOARDS.contains(&board.name()) { 30 } else { 1 };
    let (mut hints, mut reviews, mut proved) = (Vec::new(), Vec::new(), 0);
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..games {
        let mut line = Line::new(Puzzle::challenge(board));
        while !line.is_over() {
            let (hint, time) = time(|| hint(&line, None, &Cancel::default()));
            hints.push(time);
            proved += usize::from(hint.finish.is_proved);
            let jumps: Vec<_> = line.legal_jumps().collect();
            let jump = jumps[random.next_u32() as usize % jumps.len()];
            line.jump(jump.from, jump.to).expect("a legal jump");
        }
        reviews.push(time(|| review(&line, &Cancel::default())).1);
    }
    report(&format!("aimless, {board:?}, {proved}/{} proved", hints.len()), &hints);
    report("  their reviews", &reviews);
}

/// Each position is given without its past, since the plain search finds no way back.
fn compare_with_exhaustive_search() {
    let lines = FinishCase::all().into_iter().map(|case| case.line());
    let small = lines.filter(|line| line.position().count() <= MARBLES_SEARCHED_WHOLE);
    let time_both = |line: Line| {
        let (board, start) = (line.puzzle().board().expect("a named board"), line.position());
        let alone = Line::new(Puzzle { start, ..line.puzzle() });
        let (hint, own) = time(|| hint(&alone, None, &Cancel::default()));
        let (fewest, plain) = time(|| fewest(board, start, &mut FxHashSet::default()));
        assert_eq!(fewest, hint.finish.marbles());
        (own, plain)
    };
    let (own, plain): (Vec<_>, Vec<_>) = small.map(time_both).unzip();
    report(&format!("best finish, {} small positions", own.len()), &own);
    report("exhaustive search, the same", &plain);
    println!("ratio: {:.0}", mean(&plain).div_duration_f64(mean(&own)));
}

/// Visits every position that can be reached, unless it comes to one marble.
fn fewest(board: &Board, position: Position, seen: &mut FxHashSet<Position>) -> u32 {
    let mut least = position.count();
    for next in
        board.jumps().iter().filter(|jump| jump.is_legal(position)).map(|jump| jump.flip(position))
    {
        if least > 1 && seen.insert(next) {
            least = least.min(fewest(board, next, seen));
        }
    }
    least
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
    board: &'static Board,
    mirror: &'static Symmetry,
    lost: FxHashSet<Position>,
    nodes_left: u32,
}

impl Baseline {
    fn answer(line: &Line) -> Option<bool> {
        let (puzzle, board) = (line.puzzle(), line.puzzle().board()?);
        let keeps_target =
            |turn: &&Symmetry| puzzle.goal.target().is_none_or(|it| turn.hole(it) == it);
        let is_mirror = |turn: &&Symmetry| {
            board.holes().all(|hole| board.on_paper(turn.hole(hole)).1 == board.on_paper(hole).1)
        };
        let mirror = board.symmetries()[1..].iter().filter(keeps_target).find(is_mirror)?;
        let lost = FxHashSet::default();
        Self { puzzle, board, mirror, lost, nodes_left: BASELINE_NODES }.wins(line.position())
    }

    fn wins(&mut self, position: Position) -> Option<bool> {
        if self.puzzle.goal.is_met_by(position) {
            return Some(true);
        }
        let filed = position.min(self.mirror.position(position));
        if self.lost.contains(&filed) {
            return Some(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        for jump in self.board.jumps().iter().filter(|jump| jump.is_legal(position)) {
            if self.wins(jump.flip(position))? {
                return Some(true);
            }
        }
        self.lost.insert(filed);
        Some(false)
    }
}
