//! Makes the path's own puzzles, the same on every run, and prints how each measures up. Given the
//! ids of chapters, it makes only those again.
//!
//! `cargo run --release -p marble-engine --example make_path`

mod plan;
#[path = "../common/qualities.rs"]
mod qualities;

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use marble_engine::dealing::{
    CasualPlayer, PATH_PREFIX, Random, Recipe, is_quick_to_search, unmatched_marbles,
};
use marble_engine::internals::{Limits, Solver, StoredPar, sweep_demanded};
use marble_engine::{Cancel, Goal, Par, Position, Puzzle, collection};

use qualities::{has_needless_diagonals, spread, wrong_starts};

const DEALS: u64 = 250;
const ROUNDS: u32 = 1000;
/// How many of those rounds the casual player should win in the puzzles of a chapter. Each is
/// won more often than the next number says, which leaves room for the next puzzle.
const WINS: [u32; 11] = [800, 450, 300, 200, 130, 85, 55, 35, 20, 10, 1];
const LEAST_SPREAD: f64 = 0.5;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted_chapters: Vec<_> = std::env::args().skip(1).collect();
    let mut rows = String::new();
    let mut add = |chapter: &str, id: &str, puzzle: Puzzle| -> Result<u32, String> {
        let par = Par::search(puzzle, &Cancel::default()).ok_or(format!("{id} has no par"))?;
        let wins = CasualPlayer::new(puzzle).wins(ROUNDS);
        println!(
            "{id:14} {:2} marbles, par {:2}, {wins:4} wins, {:3.0}% of starts win, {:3}% go wrong",
            puzzle.start.count(),
            par.moves(),
            100.0 * share_of_starts_that_win(puzzle),
            wrong_starts(puzzle)
        );
        let row = StoredPar { section: &format!("{PATH_PREFIX}{chapter}"), id, par }.write();
        rows += &format!("{row}\n");
        Ok(wins)
    };
    for (id, puzzle) in plan::blocks()? {
        add("blocks", &id, puzzle)?;
    }
    for (chapter, puzzles) in plan::CHAPTERS {
        let is_kept =
            !wanted_chapters.is_empty() && !wanted_chapters.iter().any(|it| it == chapter);
        let mut wins_before = ROUNDS + 1;
        for (place, planned) in puzzles.into_iter().enumerate() {
            let id = planned.0;
            let best = match collection().iter().find(|entry| is_kept && entry.id == id) {
                Some(entry) => Some(entry.puzzle()),
                None => best_deal(&plan::recipes(planned)?, place, wins_before),
            };
            wins_before = add(chapter, id, best.ok_or(format!("no deal will do for {id}"))?)?;
        }
    }
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/path.tsv"), rows)?)
}

/// The deal with the fewest faults, of those that are harder than the puzzle before.
fn best_deal(recipes: &[Recipe], place: usize, wins_before: u32) -> Option<Puzzle> {
    let deals =
        |&recipe: &Recipe| (0..DEALS).filter_map(move |it| recipe.deal(&mut Random::new(it)));
    let deals: BTreeSet<_> = recipes.iter().flat_map(deals).collect();
    let mut judged = Vec::new();
    // The first has too few marbles to reach far, and a pattern decides where they are.
    let is_spread =
        |it: &Puzzle| place == 0 || it.goal.marbles() > 1 || spread(*it) >= LEAST_SPREAD;
    for puzzle in deals.into_iter().filter(is_spread) {
        let wins = CasualPlayer::new(puzzle).wins(ROUNDS);
        if (WINS[place + 1] + 1..wins_before).contains(&wins) && is_quick_to_search(puzzle) {
            judged.push((faults(puzzle, wins, WINS[place]), puzzle));
        }
    }
    judged.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    let sweep = recipes[0].sweep;
    let mut best_first = judged.into_iter().map(|(_, puzzle)| puzzle);
    best_first.find(|&puzzle| {
        !has_needless_diagonals(puzzle) && (sweep == 0 || sweep_demanded(puzzle) == Some(sweep))
    })
}

fn faults(puzzle: Puzzle, wins: u32, wanted: u32) -> f64 {
    let ratio = f64::from(wins.max(wanted) + 1) / f64::from(wins.min(wanted) + 1);
    // A chapter's first puzzle is there to teach.
    let wrong_wanted: u32 = if wanted == WINS[0] { 0 } else { 50 };
    let pattern = if let Goal::Pattern(holes) = puzzle.goal { holes } else { Position::default() };
    3.0 * (ratio - 1.0)
        + 0.5 * f64::from((pattern & puzzle.start).count())
        + 3.0 * f64::from(unmatched_marbles(puzzle).min(2))
        + 5.0 * f64::from(wrong_wanted.saturating_sub(wrong_starts(puzzle))) / 50.0
        + 2.0 * share_of_starts_that_win(puzzle)
        + 4.0 * (1.0 - spread(puzzle))
}

fn share_of_starts_that_win(Puzzle { shape, start, goal }: Puzzle) -> f64 {
    let mut solver = Solver::new(&shape, Limits::none());
    let winning = shape.legal_jumps(start).filter(|jump| !solver.is_lost(jump.flip(start), goal));
    winning.count() as f64 / shape.legal_jumps(start).count() as f64
}
