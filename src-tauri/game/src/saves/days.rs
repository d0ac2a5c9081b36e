//! The daily puzzles that were solved, as they are written. Every launch reads them all, so days in
//! a row that went alike share a key: `2026-12-01/09` is the first nine days of that month.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::format::Flaw;
use crate::profile::SolvedDay;

pub type SavedDays = BTreeMap<String, SolvedDay>;

pub fn write(days: &BTreeMap<Date, SolvedDay>) -> SavedDays {
    let days: Vec<_> = days.iter().map(|(&date, &solved)| (date, solved)).collect();
    let runs = days.chunk_by(|(date, solved), (next, next_solved)| {
        solved == next_solved && next.day() > 1 && date.tomorrow().is_ok_and(|it| it == *next)
    });
    let entry = |run: &[(Date, SolvedDay)]| match *run {
        [(first, solved), .., (last, _)] => (format!("{first}/{:02}", last.day()), solved),
        _ => (run[0].0.to_string(), run[0].1),
    };
    runs.map(entry).collect()
}

pub fn read(saved: SavedDays) -> Result<BTreeMap<Date, SolvedDay>, Flaw> {
    let mut days = Vec::new();
    for (key, solved) in saved {
        let (first, last_day) = read_key(&key).ok_or(Flaw::Damaged)?;
        for day in first.day()..=last_day {
            let date = Date::new(first.year(), first.month(), day).map_err(|_| Flaw::Damaged)?;
            days.push((date, solved));
        }
    }
    Ok(BTreeMap::from_iter(days))
}

fn read_key(key: &str) -> Option<(Date, i8)> {
    let Some((first, last_day)) = key.split_once('/') else {
        return key.parse().ok().map(|date: Date| (date, date.day()));
    };
    let (first, last_day): (Date, i8) = (first.parse().ok()?, last_day.parse().ok()?);
    (first.day() < last_day).then_some((first, last_day))
}
