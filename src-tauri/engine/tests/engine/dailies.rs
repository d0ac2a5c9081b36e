//! The daily puzzles that have a kind for each weekday.

use marble_engine::{DailyKind, daily, find_daily};

use crate::common::assert_hints_solve;
use crate::common::checks::{assert_in_character, assert_no_repeats};

/// Monday 25 January 2027.
const FIRST_DAY: i32 = 20_843;

/// Over ten years, and of every weekday in turn.
fn sample() -> impl Iterator<Item = i32> {
    (FIRST_DAY..FIRST_DAY + 3653).step_by(88)
}

#[test]
fn each_weekday_has_its_kind_from_the_first_monday_on() {
    let names =
        (FIRST_DAY - 1..FIRST_DAY + 8).map(|day| DailyKind::of(day).map_or("-", DailyKind::name));
    let names = names.collect::<Vec<_>>().join(" ");
    assert_eq!(names, "- gentle shape diagonals star picture sweep large gentle");
}

#[test]
fn a_sample_is_in_character_and_solved_by_hints() {
    sample().for_each(assert_in_character);
    sample().map(daily).for_each(assert_hints_solve);
}

#[test]
fn the_first_half_year_repeats_nothing() {
    assert_no_repeats(FIRST_DAY..FIRST_DAY + 26 * 7, false);
}

#[test]
fn a_date_always_has_the_same_puzzle() {
    let week: Vec<_> = (FIRST_DAY..FIRST_DAY + 7).map(|day| daily(day).code()).collect();
    assert_eq!(
        week,
        [
            "MS2-1C08-0H7E-ZZQG-0W74-0C0G-ACNC-MBH0",
            "MS2-1W08-0SGW-VZZW-ZRBG-03X3-X000-04BP-QFVV-Z8",
            "MS2-1C08-4A7Z-ZQRG-34KW-180G-96E2-00K0",
            "MS2-2008-ASGY-VZQZ-XWVS-03WT-A400-000G-CQZJ-0510",
            "MS2-2800-HR3W-3SP0-02R5-0R3G-P30J-30CH-T7GZ-1T5W-008",
            "MS2-1M08-0HGW-SVZY-Y0SX-RBKG-0089-8N87-ND0",
            "MS2-1W08-0NQZ-FZVZ-ZZR3-QTTM-600G-0487-Z67R-9R"
        ]
    );
    let later: String = sample().map(|day| daily(day).code()).collect();
    let attempts = include_str!("../../data/dailies.tsv").lines().take(523).collect::<Vec<_>>();
    assert_eq!(
        [later, attempts.join(" ")].map(|it| crc32fast::hash(it.as_bytes())),
        [3_269_211_274, 322_065_438]
    );
}

#[test]
fn the_first_and_the_last_day_of_all_have_a_puzzle() {
    assert_eq!(DailyKind::of(i32::MIN), None);
    assert!(daily(i32::MIN).has_a_jump());
    (i32::MAX - 6..=i32::MAX).for_each(assert_in_character);
}

#[test]
fn each_kind_is_found_among_two_years_of_days() {
    let days = || (FIRST_DAY..FIRST_DAY + 730).rev();
    for day in FIRST_DAY..FIRST_DAY + 7 {
        assert_eq!(find_daily(daily(day), days()), Some(day));
    }
    assert_eq!(find_daily(daily(FIRST_DAY + 730), days()), None);
}
