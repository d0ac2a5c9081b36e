//! The collection, the boards' Challenges and the daily puzzles before they had kinds.

#[path = "../../examples/make_puzzles/full_boards.rs"]
mod full_boards;

use std::collections::{BTreeSet, HashSet};

use marble_engine::internals::{Classes, chance_of_winning};
use marble_engine::{
    Advice, Board, Cancel, Claim, Entry, Goal, Line, Par, Puzzle, Section, WayBack, collection,
    daily, solution,
};
use serde_json::Value;

use crate::common::brute_force::BruteForce;
use crate::common::{assert_hints_solve, board, hint};

/// 25 December 2026, a Friday.
const CHRISTMAS: i32 = 20_812;

fn section(section: Section) -> impl Iterator<Item = &'static Entry> {
    collection().iter().filter(move |entry| entry.section == section)
}

fn published() -> Value {
    serde_json::from_str(include_str!("../../../../tests/cases/published.json")).expect("JSON")
}

#[test]
fn every_entry_and_every_challenge_has_a_solution_that_hints_follow() {
    let challenges = Board::all().iter().map(Puzzle::challenge);
    for puzzle in collection().iter().map(Entry::puzzle).chain(challenges) {
        let Par { line, .. } = Par::stored(puzzle).unwrap();
        assert!(Line::read(puzzle, &line.to_string()).unwrap().is_perfect(), "{line}");
    }
    collection().iter().map(Entry::puzzle).for_each(assert_hints_solve);
    let sizes: Vec<_> = Board::all().iter().map(|board| board.holes().len()).collect();
    assert_eq!(sizes, [33, 37, 15, 45, 41, 39, 36, 21, 37]);
}

#[test]
fn an_id_always_stands_for_the_same_puzzle() {
    let ids: HashSet<_> = collection().iter().map(|entry| &entry.id).collect();
    assert_eq!(ids.len(), collection().len());
    let fingerprint = |entries: &[Entry]| {
        let row = |entry: &Entry| format!("{} {}\n", entry.id, entry.puzzle().code());
        (entries.len(), crc32fast::hash(entries.iter().map(row).collect::<String>().as_bytes()))
    };
    let (others, on_path) = collection().split_at(169);
    assert_eq!([others, on_path].map(fingerprint), [(169, 1_689_327_989), (65, 1_404_188_157)]);
}

#[test]
fn the_figures_are_the_traditional_ones() {
    let figures = &published()["english_figures"];
    assert_eq!(section(Section::Figures).count(), 6);
    for entry in section(Section::Figures) {
        let Puzzle { shape: board, start, goal } = entry.puzzle();
        assert_eq!(figures[&entry.id], board.write_position(start));
        assert_eq!(goal.target(), board.hole("d4"));
    }
}

#[test]
fn each_full_board_problem_is_either_in_the_collection_or_proved_impossible() {
    for (name, solvable) in [("english", 21), ("french", 10), ("triangle", 12)] {
        let listed = section(Section::FullBoards).map(Entry::puzzle);
        let listed: Vec<_> = listed.filter(|puzzle| puzzle.board() == Some(board(name))).collect();
        let (found, others): (Vec<_>, Vec<_>) = full_boards::candidates(board(name))
            .into_iter()
            .map(|(_, it)| it)
            .partition(|it| listed.contains(it));
        assert_eq!((found.len(), listed.len()), (solvable, solvable));
        for Puzzle { shape, start, goal } in others {
            assert!(!BruteForce::new(&shape).truth(start).reaches(goal));
        }
    }
}

#[test]
fn the_french_board_has_its_sixteen_solvable_starts() {
    let french = board("french");
    let starts =
        section(Section::FullBoards).map(Entry::puzzle).filter(|it| it.board() == Some(french));
    let empty = starts.filter_map(|puzzle| french.holes().find(|&hole| !puzzle.start.has(hole)));
    let images = empty.flat_map(|hole| french.symmetries().iter().map(move |turn| turn.hole(hole)));
    assert_eq!(
        published()["french_solvable_starts"]["value"],
        french.write_position(images.collect())
    );
}

#[test]
fn the_diamond_has_no_solution_from_its_centre() {
    let diamond = board("diamond");
    let start = diamond.full().without(diamond.hole("e5").unwrap());
    assert_eq!(Classes::new(diamond).last_holes(start).count(), 0);
    let line = Line::new(Puzzle::anywhere(diamond.shape(), start));
    assert_eq!(hint(&line), Advice::Lost { back: WayBack::Never });
}

#[test]
fn the_originals_are_symmetric_grow_harder_and_have_proved_pars() {
    let mut easier = 1.0;
    for entry in section(Section::Originals) {
        let (board, start) = (entry.puzzle().board().unwrap(), entry.puzzle().start);
        let chance = chance_of_winning(board, start, 1.0).unwrap();
        assert!(chance < easier, "{}", entry.id);
        easier = chance;
        assert!(board.symmetries()[1..].iter().any(|turn| turn.position(start) == start));
        assert_eq!(entry.par.claim, Claim::Fewest);
    }
}

#[test]
fn dailies_before_2027_are_solvable_varied_and_harder_through_the_week() {
    let mondays = (CHRISTMAS + 3 - 7 * 50..CHRISTMAS).step_by(7 * 5);
    let mut starts = BTreeSet::new();
    for monday in mondays {
        let week: Vec<_> = (monday..monday + 7).map(daily).collect();
        let chances = week.iter().map(|it| chance_of_winning(&it.shape, it.start, 1.0).unwrap());
        assert!(chances.is_sorted_by(|earlier, later| earlier >= later), "{monday}");
        week.iter().copied().for_each(assert_hints_solve);
        starts.extend(week.iter().map(|puzzle| puzzle.code()));
    }
    assert_eq!(starts.len(), 10 * 7);
}

#[test]
fn a_date_always_has_the_same_puzzle() {
    let days = [-1, 0, 1, 2, 3, 4, 5, 6, 30].map(|later| daily(CHRISTMAS + later));
    assert_eq!(
        days,
        [
            "MS1-04FG-0A1J-02FG-JKJ9-H0E0",
            "MS1-0080-07G2-RWRG-1E15-K0JG",
            "MS1-04FG-0W50-VP3G-1XB2-6HYG",
            "MS1-0080-153C-6ZM0-0F80-17G0",
            "MS1-0080-0G10-MGC0-0DES-AYK0",
            "MS1-04FG-0G0R-JN10-GHYB-1K10",
            "MS1-0080-0D20-5Y80-06WE-367G",
            "MS1-04FG-0R50-3V40-S3Y2-DBR0",
            "MS2-1000-1EBW-GWR0-008G-9ND1-3KG"
        ]
        .map(|code| code.parse().unwrap())
    );
}

#[test]
fn a_solution_is_found_for_a_start_too_large_for_par() {
    let cross = Puzzle::challenge(board("english"));
    let start = Line::read(cross, "d2-d4 f3-d3").unwrap().position();
    let found = solution(Puzzle { start, ..cross }, &Cancel::default()).unwrap();
    assert!(found.line.is_perfect() && found.claim == Claim::Found);
    let elsewhere = Puzzle { start, goal: Goal::on(cross.shape.hole("c3")), ..cross };
    assert_eq!(solution(elsewhere, &Cancel::default()), None);
}

#[test]
fn a_daily_puzzle_gives_its_day_and_any_other_puzzle_none() {
    let days = || 20_790..20_860;
    for day in days() {
        assert_eq!(marble_engine::find_daily(daily(day), days()), Some(day));
    }
    assert_eq!(marble_engine::find_daily(daily(20_000), days()), None);
}
