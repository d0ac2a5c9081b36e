//! Runs the hint and best-finish cases, deals, daily puzzles and drills natively, and prints each
//! task as a line of JSON with its answer and its time. The web app's tests and benchmark run the
//! same tasks as WebAssembly. Given a number N, it runs one task in N. Any further arguments are
//! files of questions for `analyse`, each of which is one more group of hints.

#[path = "../../engine/examples/analyse/question.rs"]
#[allow(dead_code)]
mod question;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use marble_engine::{Board, DRILL_LEVELS, DrillKind, Level, Line};
use marble_game::round::{Category, Place};
use marble_game::tasks::{Cancel, Deal, FindHint, Task};
use serde_json::json;

const SEEDS: u64 = 10;
const DAYS: usize = 70;

fn main() -> Result<(), Box<dyn Error>> {
    let step = std::env::args().nth(1).map_or(Ok(1), |number| number.parse())?;
    all_tasks()?.iter().step_by(step).for_each(|(group, task)| run(group, task));
    Ok(())
}

/// Each with the name of its group.
fn all_tasks() -> Result<Vec<(String, Task)>, Box<dyn Error>> {
    let mut tasks = Vec::new();
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases");
    for name in ["hints-english", "hints-french", "hints-triangle", "best-finish"] {
        for line in lines(&cases.join(name).with_extension("jsonl"))? {
            let group = match name {
                "best-finish" => {
                    format!("{name}-{}", line.puzzle().board().map_or("", Board::name))
                }
                _ => name.to_owned(),
            };
            tasks.push((group, FindHint { line, earlier: None, solutions: Vec::new() }.into()));
        }
    }
    for row in fs::read_to_string(cases.join("any-board.tsv"))?.lines() {
        let line = Line::read_code(row)?;
        tasks.push((
            "any-board".into(),
            FindHint { line, earlier: None, solutions: Vec::new() }.into(),
        ));
    }
    for path in std::env::args().skip(2).map(PathBuf::from) {
        let group = path.file_stem().unwrap_or_default().to_string_lossy();
        for line in lines(&path)? {
            tasks.push((
                group.to_string(),
                FindHint { line, earlier: None, solutions: Vec::new() }.into(),
            ));
        }
    }
    let deal = |place, seed: u64| -> Result<Task, Box<dyn Error>> {
        let level = (place == Place::Endless).then_some(seed as u32 + 1);
        Ok(Deal { place, seed: seed.to_string().parse()?, recent: Vec::new(), level }.into())
    };
    for board in Board::all() {
        for level in [Level::Easy, Level::Standard] {
            for seed in 0..SEEDS {
                tasks.push(("deals".into(), deal(Place::Level(Category { board, level }), seed)?));
            }
        }
    }
    for seed in 0..SEEDS {
        tasks.push(("new-shapes".into(), deal(Place::Endless, seed)?));
    }
    // Across the day on which each weekday got its own kind.
    for date in jiff::civil::date(2026, 12, 28).series(jiff::Span::new().days(1)).take(DAYS) {
        tasks.push(("dailies".into(), deal(Place::Daily(date), 0)?));
    }
    for kind in DrillKind::ALL {
        for (level, seed) in
            (1..=DRILL_LEVELS).flat_map(|it| (0..SEEDS).map(move |seed| (it, seed)))
        {
            let (place, seed) = (Place::Drill(kind), seed.to_string().parse()?);
            let deal = Deal { place, seed, recent: Vec::new(), level: Some(level) };
            tasks.push(("drills".into(), deal.into()));
        }
    }
    Ok(tasks)
}

fn lines(path: &Path) -> Result<Vec<Line>, Box<dyn Error>> {
    fs::read_to_string(path)?.lines().map(|it| Ok(question::read(it.as_bytes())?.line)).collect()
}

fn run(group: &str, task: &Task) {
    let began = Instant::now();
    let answer = task.run(&Cancel::default(), &mut |_| {});
    let millis = began.elapsed().as_secs_f64() * 1000.0;
    println!("{}", json!({ "group": group, "task": task, "answer": answer, "millis": millis }));
}
