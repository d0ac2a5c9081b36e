//! Times hints on large boards and on drawn shapes, each beside its baseline.
//!
//! `cargo bench -p marble-engine --bench shapes -- PART FILE`, with a whole path, where the part is:
//! - `casual`: the positions of `tests/cases/casual-large.jsonl`. The file is the `analyse` program
//!   of another release, to compare with.
//! - `problems`: questions for `analyse` that can all be won, beside plain beams.
//! - `positions`: questions for `analyse`, each with `solvable` true or false.

#[path = "../common/figures.rs"]
mod figures;
mod plain_beams;
#[path = "../../examples/analyse/question.rs"]
#[allow(dead_code)]
mod question;

use std::error::Error;
use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;

use marble_engine::{Advice, Cancel, Hint, Line, WayBack, hint};
use serde_json::Value;

use figures::{mean, peak_memory, report, time};

const CASUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases/casual-large.jsonl");

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["casual"] => drop(time_casual_positions()?),
        ["casual", analyse] => compare_with_release(&time_casual_positions()?, analyse)?,
        ["problems", path] => time_problems(path)?,
        ["positions", path] => time_positions(path)?,
        _ => return Err("give casual, problems or positions, and a file".into()),
    }
    println!("peak memory: {}", peak_memory());
    Ok(())
}

fn lines(path: &str) -> Outcome<Vec<Line>> {
    fs::read_to_string(path)?.lines().map(|it| Ok(question::read(it.as_bytes())?.line)).collect()
}

fn timed_hints(lines: &[Line]) -> (Vec<Hint>, Vec<Duration>) {
    lines.iter().map(|line| time(|| hint(line, None, &Cancel::default()))).unzip()
}

fn time_casual_positions() -> Outcome<Vec<Duration>> {
    let (hints, times) = timed_hints(&lines(CASUAL)?);
    // As `analyse` counts them.
    let is_unknown = |hint: &&Hint| {
        matches!(
            hint.advice,
            Advice::Unknown | Advice::Lost { back: WayBack::AtMost(_) | WayBack::Unknown }
        )
    };
    let left: u32 = hints.iter().map(|hint| hint.finish.marbles()).sum();
    report("casual positions", &times);
    println!("  {left} marbles left, {} unknown", hints.iter().filter(is_unknown).count());
    Ok(times)
}

fn compare_with_release(own: &[Duration], analyse: &str) -> Outcome {
    let output = Command::new(analyse).stdin(File::open(CASUAL)?).output()?.stdout;
    let answers = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    let answers: Vec<_> = answers.collect::<Result<_, _>>()?;
    let numbers = |name| answers.iter().filter_map(move |answer: &Value| answer[name].as_u64());
    let times: Vec<_> = numbers("micros").map(Duration::from_micros).collect();
    let unknown = answers.iter().filter(|answer| answer["verdict"] == "unknown").count();
    report("the other release", &times);
    println!("  {} marbles left, {unknown} unknown", numbers("best").sum::<u64>());
    println!("ratio: {:.1}", mean(&times).div_duration_f64(mean(own)));
    Ok(())
}

fn time_problems(path: &str) -> Outcome {
    let lines = lines(path)?;
    let (hints, times) = timed_hints(&lines);
    let solved = hints.iter().filter(|hint| hint.finish.line.is_perfect()).count();
    report(&format!("{solved} of {} solved", lines.len()), &times);
    let (solved, plain): (Vec<_>, Vec<_>) =
        lines.iter().map(|line| time(|| plain_beams::solve(line.puzzle()))).unzip();
    report(&format!("plain beams, {} solved", solved.iter().filter(|&&it| it).count()), &plain);
    println!("ratio: {:.1}", mean(&plain).div_duration_f64(mean(&times)));
    Ok(())
}

fn time_positions(path: &str) -> Outcome {
    let (hints, times) = timed_hints(&lines(path)?);
    let (mut wrong, mut unknown) = (0, 0);
    for (hint, case) in hints.iter().zip(fs::read_to_string(path)?.lines()) {
        let is_solvable = serde_json::from_str::<Value>(case)?["solvable"] == true;
        match hint.advice {
            Advice::Unknown => unknown += 1,
            advice => wrong += u32::from(matches!(advice, Advice::Target { .. }) != is_solvable),
        }
    }
    report(&format!("{}: {wrong} wrong, {unknown} unknown", hints.len()), &times);
    Ok(())
}
