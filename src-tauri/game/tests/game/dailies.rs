//! The streak, and what Home, a result and the calendar say of it.

use marble_game::calendar::{Day, DayState, StreakView};
use marble_game::navigation::AnyScreenIntention::{Hide, Show};
use marble_game::screens::home::HomeView;
use marble_game::screens::statistics::StatisticsView;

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
    let counts = player.visit::<StatisticsView>(statistics("dailies", 0)).counts;
    assert_eq!(counts[2..], [("streak", days), ("longest-streak", longest)]);
    assert!(on_result.is_none_or(|streak| streak == home.days));
    home.remark
}

fn solve(player: &mut Player, date: &str) {
    let jumps = player.choose(&format!("daily/{date}")).solve_elsewhere();
    assert!(player.jumps(&jumps).result().streak.is_some());
}

fn january(day: usize) -> String {
    format!("2027-01-{day:02}")
}

#[test]
fn a_month_with_a_day_made_up_a_day_lost_and_travel_both_ways() {
    let fly_to = |player: &mut Player, hours: i16| {
        player.send(Show { utc_offset_minutes: Some(hours * 60) });
    };
    // Noon on Friday 1 January.
    let mut player = Player::new();
    player.wait(7 * DAY);
    assert_says(&assert_streak(&mut player, 0, 0, "ooooo--"), "starts a streak");
    for day in 1..=7 {
        solve(&mut player, &january(day));
        assert_eq!(player.status() == "7 days in a row!", day == 7);
        player.wait(DAY);
    }

    // The 8th is missed, and made up on the 9th after that day's own.
    assert_says(&assert_streak(&mut player, 7, 7, "SSSSo--"), "keep your streak");
    assert_eq!(player.calendar().yesterday, None);
    assert_says(&assert_streak(player.wait(DAY), 7, 7, "SSSSoo-"), "yesterday’s puzzle");
    solve(&mut player, &january(9));
    assert_streak(&mut player, 7, 7, "SSSSoS-");
    assert_eq!(
        player.calendar().yesterday.unwrap().place,
        player.result().next.clone().unwrap().place
    );
    solve(&mut player, &january(8));
    assert_says(&assert_streak(&mut player, 9, 9, "SSSSSS-"), "within 12 h");

    // The 10th is begun at 23:30, and is still in progress at 00:10.
    player.wait(DAY + 11 * HOUR + 1800).choose("daily/2027-01-10").nth_jump(0).send(UNDO);
    assert_streak(player.wait(2400).relaunch(), 9, 9, "o------");
    solve(&mut player, &january(10));
    solve(&mut player, &january(11));

    // The 12th is lost, and solved too late on the 14th.
    player.wait(3 * DAY + 12 * HOUR);
    assert_says(&assert_streak(&mut player, 0, 11, "Sooo---"), "starts a streak");
    solve(&mut player, &january(12));
    assert_says(player.status(), "Too late");
    (13..=14).for_each(|day| solve(&mut player, &january(day)));
    assert_streak(&mut player, 2, 11, "SLSS---");

    // East of Greenwich it is the 15th already, and over the date line the 14th again.
    fly_to(&mut player, 13);
    solve(&mut player, &january(15));
    fly_to(&mut player, -10);
    assert_streak(&mut player, 3, 11, "SLSSS--");

    // At midnight on the 15th, a flight west over the date line skips the whole of the 16th.
    player.wait(DAY + 21 * HOUR + 2940);
    fly_to(player.wait(120), 14);
    assert_says(&assert_streak(&mut player, 3, 11, "SLSSSoo"), "yesterday’s puzzle");
    (16..=17).for_each(|day| solve(&mut player, &january(day)));
    for day in 18..=31 {
        solve(player.wait(DAY), &january(day));
    }
    assert_streak(&mut player, 19, 19, "SSSSSSS");

    let calendar = player.calendar();
    assert_eq!(letters(&calendar.days), format!("{}L{}", "S".repeat(11), "S".repeat(19)));
    assert_eq!((calendar.solved, &calendar.streak.marks[..]), (31, &["7 days".to_owned()][..]));
    assert!(
        calendar.days.iter().all(|day| day.stars.solid >= 2 && day.tries.as_ref().unwrap().0 == 1)
    );
    let stars = calendar.days.iter().map(|day| day.stars.count).sum();
    let seen: StatisticsView = player.visit(STATISTICS);
    assert_eq!(seen.counts[..2], [("days-solved", 31), ("stars", stars)]);
    assert_eq!((seen.level, player.history("dailies").len()), (None, 31));
}

#[test]
fn solving_a_friends_daily_a_day_ahead_never_lowers_the_streak() {
    let mut player = Player::new();
    for date in ["2026-12-26", "2026-12-27", "2026-12-28"] {
        solve(player.wait(DAY), date);
    }
    let mut friend = Player::new();
    let code = friend.wait(5 * DAY).choose("daily/2026-12-30").code();
    player.wait(DAY).paste(&code).follow_hints();
    assert_streak(&mut player, 3, 3, "SoS----");
    solve(&mut player, "2026-12-29");
    assert_streak(&mut player, 5, 5, "SSS----");
}

#[test]
fn a_day_counts_until_the_end_of_the_next() {
    for (seconds, state) in [(36 * HOUR - 1, DayState::Solved), (36 * HOUR, DayState::SolvedLate)] {
        let mut player = Player::new();
        solve(player.wait(seconds), "2026-12-25");
        assert_eq!(player.calendar().days[24].state, state);
    }
}

#[test]
fn home_leads_back_to_the_round_last_played_and_to_free_play() {
    let to_continue = |player: &mut Player| {
        column(&player.visit::<HomeView>(HOME).to_continue, |tile| tile.place.to_string())
    };
    let mut player = Player::at(TRIANGLE);
    assert_eq!(to_continue(&mut player), [TRIANGLE]);
    assert_eq!(to_continue(player.play_freely(SIX_MARBLES)), ["free"]);
    assert_eq!(to_continue(player.choose(CHALLENGE)), [CHALLENGE, "free"]);
    assert_eq!(to_continue(player.choose("free").follow_hints().choose(TODAY)), [""; 0]);
}

#[test]
fn on_a_new_day_a_solved_daily_gives_way_to_todays_and_nothing_else_does() {
    const NEXT: &str = "daily/2026-12-26";
    let come_back = |player: &mut Player| {
        player.send(Hide).wait(DAY).send(Show { utc_offset_minutes: None }).work().play().place
    };
    assert_eq!(come_back(Player::at(TODAY).follow_hints()), place(NEXT));
    assert_eq!(come_back(Player::at(TODAY).nth_jump(0)), place(TODAY));
    assert_eq!(come_back(Player::at(TRIANGLE).jumps(PERFECT)), place(TRIANGLE));

    let mut at_home = Player::at(TODAY);
    at_home.follow_hints().open(HOME).send(Hide).wait(DAY).send(Show { utc_offset_minutes: None });
    assert_eq!(at_home.work().close().play().place, place(NEXT));

    // Today's round is in the log, which a launch usually leaves for later.
    let mut player = Player::new();
    let marbles = player.wait(DAY).choose(NEXT).nth_jump(0).marbles();
    player.choose(TODAY).follow_hints().send(Hide).send(Show { utc_offset_minutes: None });
    assert_eq!(player.play().place, place(TODAY), "sharing a result leaves it there");
    assert_eq!((player.relaunch().play().place, player.marbles()), (place(NEXT), marbles));
    assert_eq!(player.follow_hints().wait(DAY).relaunch().play().place, place("daily/2026-12-27"));
}
