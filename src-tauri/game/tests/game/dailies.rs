//! The streak, and what Home, a result and the calendar say of it.

use marble_game::calendar::{Day, DayState, StreakView};
use marble_game::navigation::AnyScreenIntention::Show;
use marble_game::screens::home::HomeView;
use marble_game::screens::overview::OverviewView;

use crate::player::*;

const HOUR: u64 = 3600;

/// A letter a day: solved, late, begun, open, or still to come.
fn letters(days: &[Day]) -> String {
    let letter = |day: &Day| match day.state {
        DayState::Solved => 'S',
        DayState::SolvedLate => 'L',
        DayState::Begun => 'b',
        DayState::Open => 'o',
        DayState::Closed => '-',
    };
    days.iter().map(letter).collect()
}

/// Every screen that shows the streak agrees on it. Returns the remark that goes with it.
#[track_caller]
fn assert_streak(player: &mut Player, days: usize, longest: usize, week: &str) -> String {
    let on_result = player.close().play().result.clone().and_then(|result| result.streak);
    let home: StreakView = player.visit::<HomeView>(HOME).streak;
    assert_eq!((home.days, home.longest, letters(&home.week).as_str()), (days, longest, week));
    assert_eq!(player.calendar().streak, home);
    assert_eq!(player.visit::<OverviewView>(OVERVIEW).streak, home);
    assert!(on_result.is_none_or(|streak| streak == home));
    home.remark
}

fn solve(player: &mut Player, date: &str) {
    let jumps = player.choose(&format!("daily/{date}")).solve_elsewhere();
    assert!(player.jumps(&jumps).result().streak.is_some());
}

/// Plays the first move, waits, and plays the rest.
fn solve_slowly(player: &mut Player, date: &str, seconds: u64) {
    let jumps = player.choose(&format!("daily/{date}")).solve_elsewhere();
    let (first, rest) = jumps.split_once(' ').unwrap();
    player.jumps(first).wait(seconds).relaunch().jumps(rest);
}

#[test]
fn a_week_with_a_missed_day_a_late_solve_a_midnight_and_a_journey() {
    // From noon on Friday 25 December to noon on Monday 28.
    let mut player = Player::new();
    player.wait(3 * DAY);
    assert_says(&assert_streak(&mut player, 0, 0, "o------"), "start a streak");
    assert!(!player.play().is_today_solved);
    solve(&mut player, "2026-12-28");
    assert!(player.play().is_today_solved);
    assert_says(&assert_streak(&mut player, 1, 1, "S------"), "in under 12 hours");

    // Tuesday's is begun at 23:30 and solved at 00:20.
    player.wait(DAY + 11 * HOUR + 1800);
    assert_says(&assert_streak(&mut player, 1, 1, "So-----"), "keep your streak");
    solve_slowly(&mut player, "2026-12-29", 3000);
    assert_eq!(player.result().remark, None);
    assert_streak(&mut player, 2, 2, "SSo----");

    // Wednesday's is missed, and solved on Thursday.
    player.wait(DAY + 8 * HOUR);
    assert_says(&assert_streak(&mut player, 0, 2, "SSoo---"), "Everyone misses a day");
    solve(&mut player, "2026-12-30");
    assert_says(player.result().remark.as_ref().unwrap(), "does not add to the streak");
    assert_eq!(player.result().next.as_ref().unwrap().place, place("daily/2026-12-31"));
    solve(&mut player, "2026-12-31");
    assert_streak(&mut player, 1, 2, "SSLS---");

    // At 20:20 the player lands nine hours to the east, where it is Friday, and then flies back.
    player.wait(12 * HOUR).send(Show { utc_offset_minutes: Some(540) });
    solve(&mut player, "2027-01-01");
    assert_says(&assert_streak(&mut player, 2, 2, "SSLSS--"), "in under 19 hours");
    player.send(Show { utc_offset_minutes: Some(0) });
    assert_streak(&mut player, 2, 2, "SSLSS--");

    player.wait(2 * DAY);
    solve(&mut player, "2027-01-02");
    player.wait(DAY).choose("daily/2027-01-03").nth_jump(0);
    assert_streak(player.relaunch(), 3, 3, "SSLSSSb");
    let calendar = player.calendar();
    assert_eq!((calendar.solved, letters(&calendar.days[..5]).as_str()), (6, "SSb--"));
}

#[test]
fn the_hour_after_midnight_is_only_for_a_round_begun_before_it() {
    let state_after = |begun_after: u64, taking: u64| {
        let mut player = Player::new();
        solve_slowly(player.wait(begun_after), "2026-12-25", taking);
        player.calendar().days[24].state
    };
    let midnight = 12 * HOUR;
    assert_eq!(state_after(midnight - 1, HOUR), DayState::Solved);
    assert_eq!(state_after(midnight - 1, HOUR + 1), DayState::SolvedLate);
    assert_eq!(state_after(midnight, 60), DayState::SolvedLate);
    assert_eq!(state_after(midnight - 60, DAY + 120), DayState::SolvedLate);
}

#[test]
fn home_lists_the_rounds_to_continue_the_latest_first_and_each_once() {
    let mut player = Player::new();
    player.nth_jump(0).wait(DAY).choose(TRIANGLE).nth_jump(0);
    player.choose("daily/2026-12-26").nth_jump(0).choose("collection/1").nth_jump(0);
    player.choose("collection/cross").follow_hints().choose("french/challenge");
    let home: HomeView = player.visit(HOME);
    assert_eq!(column(&home.to_continue, |tile| tile.place), [TRIANGLE, CHALLENGE].map(place));
    assert_eq!(home.today.place, place("daily/2026-12-26"));
    assert_eq!(home.next_puzzle.unwrap().place, place("collection/1"));
    assert_eq!(home.next_lesson.unwrap().place, place("lesson/first-jump"));
}
