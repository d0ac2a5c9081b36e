//! What every dealt puzzle must be, for the tests and for `check_dailies`.

use std::collections::HashMap;

use marble_engine::internals::sweep_demanded;
use marble_engine::{Cancel, DailyKind, Entry, Lattice, Par, Puzzle, collection, daily};

use super::likeness::likeness;

/// 1 January 2026.
const FIRST_DAY_PLAYED: i32 = 20_454;

/// That it fits a phone and has a solution. Returns its par, which a search has proved.
pub fn assert_playable(puzzle @ Puzzle { shape, start, .. }: Puzzle) -> Par {
    let diagram = shape.diagram(start);
    assert!(diagram.len() <= 9 && diagram.iter().all(|row| row.len() <= 17), "{diagram:#?}");
    assert!(start.count() <= 20 && puzzle.has_a_jump(), "{diagram:#?}");
    let par = Par::search(puzzle, &Cancel::default()).unwrap_or_else(|| panic!("{diagram:#?}"));
    assert!(par.line.is_perfect(), "{diagram:#?}");
    par
}

/// That the puzzle of `day` is playable, and is what the name of its kind says.
pub fn assert_in_character(day: i32) {
    let puzzle @ Puzzle { shape, start, goal } = daily(day);
    assert_playable(puzzle);
    let is_in_character = match DailyKind::of(day).expect("a day that has a kind") {
        DailyKind::Gentle => start.count() <= 10,
        DailyKind::Shape => puzzle.board().is_none() && goal.marbles() == 1,
        DailyKind::Diagonals => shape.lattice() == Lattice::Diagonal,
        DailyKind::Star => shape.lattice() == Lattice::Triangular,
        DailyKind::Picture => goal.marbles() >= 5,
        DailyKind::Sweep => sweep_demanded(puzzle) >= Some(5),
        DailyKind::Large => shape.holes().len() >= 40,
    };
    assert!(is_in_character, "day {day}");
}

/// That none of `days` is like another, a daily of the old kind since 2026 if `with_old`, or a
/// puzzle of the collection.
pub fn assert_no_repeats(days: impl Iterator<Item = i32>, with_old: bool) {
    let old = (FIRST_DAY_PLAYED..DailyKind::FIRST_DAY).filter(|_| with_old);
    let mut seen: HashMap<_, _> = old.map(|day| (likeness(daily(day)), day.to_string())).collect();
    let listed = |entry: &Entry| (likeness(entry.puzzle()), entry.id.clone());
    seen.extend(collection().iter().map(listed));
    for day in days {
        assert_eq!(seen.insert(likeness(daily(day)), day.to_string()), None, "day {day}");
    }
}
