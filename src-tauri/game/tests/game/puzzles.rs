//! Daily puzzles, the collection, and pasting.

use marble_game::Event;
use marble_game::calendar::DayState;
use marble_game::navigation::Address;
use marble_game::navigation::AnyScreenIntention::{Choose, Show};
use marble_game::round::{Grade, Place};
use marble_game::screens::collection::CollectionIntention::Discard;
use marble_game::screens::collection::{CollectionAddress, Shelf};
use marble_game::screens::daily::{DailyAddress, DailyView};
use marble_game::screens::review::ReviewIntention::Practise;
use marble_game::screens::review::Source;

use marble_game::screens::my_board::MyBoardIntention;
use marble_game::screens::open::{OpenIntention, OpenView};
use marble_game::screens::solution::{SolutionIntention, SolutionView};

use crate::player::*;

const TOMORROW: &str = "daily/2026-12-26";

#[test]
fn the_streak_counts_days_solved_in_time() {
    let mut player = Player::at(TODAY);
    let seen = player.follow_hints().choose("daily/2026-12-23").follow_hints().calendar();
    assert_eq!((seen.streak.days, seen.solved, seen.days[24].stars.solid), (1, 2, 0));
    assert_eq!(
        column(&seen.days[22..26], |day| day.state),
        [DayState::SolvedLate, DayState::Open, DayState::Solved, DayState::Closed]
    );
    assert!(player.try_to(Choose { place: place(TOMORROW) }).is_err());

    assert_eq!(player.wait(DAY).relaunch().calendar().streak.days, 1);
    assert_eq!(player.choose(TOMORROW).follow_hints().calendar().streak.days, 2);
    assert_eq!(player.wait(3 * DAY).calendar().streak.days, 0);
    assert_eq!(player.rounds("english/standard") + player.rounds(CHALLENGE), 0);
}

#[test]
fn midnight_travel_and_a_changed_date_lose_nothing() {
    let mut player = Player::at(TODAY);
    let position = player.follow_hint().play().board.picture.clone();
    player.wait(DAY).choose(TOMORROW).follow_hints().relaunch();
    assert_eq!(player.choose(TODAY).play().board.picture, position);

    // West, to where it is still the 25th.
    player.send(Show { utc_offset_minutes: Some(-13 * 60) });
    assert_eq!(player.follow_hints().calendar().streak.days, 2);

    player.now.unix_millis -= 400 * DAY as i64 * 1000;
    assert_eq!(player.relaunch().choose(TOMORROW).calendar().solved, 2);
}

#[test]
fn the_daily_screen_turns_over_at_midnight() {
    let mut player = Player::new();
    player.wait(DAY / 2 - 3).open(CALENDAR).wait(2).feed(Event::Tick);
    assert_eq!(player.screen::<DailyView>().today.place, place(TODAY));
    let DailyView { today, days, .. } = player.wait(2).feed(Event::Tick).work().screen();
    assert_eq!(today.place, place(TOMORROW));
    assert!(!today.picture.marbles.is_empty());
    assert_eq!(column(&days[24..26], |day| day.is_today), [false, true]);
}

#[test]
fn the_collection_keeps_a_round_for_each_puzzle_and_the_best_result() {
    let cross = |player: &mut Player| player.shelf(Shelf::Figures).puzzles.remove(0).tile.progress;
    let mut player = Player::new();
    player.jumps("d2-d4").choose("collection/plus").jumps("d3-d1").choose("collection/cross");
    assert_eq!(cross(player.jumps("d3-d1 d5-d3 d3-f3").send(Finish)), "Best: 3 marbles");
    player.send(Restart).jumps("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4");
    assert_eq!(player.result().next.as_ref().unwrap().place, place("collection/plus"));
    player.send(Restart).follow_hints().choose("collection/plus").relaunch();
    assert_eq!(cross(&mut player), "In par");
    assert_eq!((player.marbles(), player.choose(CHALLENGE).marbles()), (8, 31));
    assert_eq!(player.rounds(CHALLENGE), 0);
}

#[test]
fn one_marble_off_the_target_counts_at_once_in_the_collection_and_in_a_kept_puzzle() {
    let mut player = Player::new();
    let kept = player.keep(THREE_MARBLES);
    for (place, jumps, shelf) in [
        ("collection/cross", "d3-b3 d5-d3 e3-c3 b3-d3-d1", Shelf::Figures),
        (&kept, "d2-d4 c4-e4", Shelf::Kept),
    ] {
        assert_eq!(player.choose(place).jumps(jumps).grade(), Grade::Brilliant);
        assert!(player.result().is_recorded && !player.may().finish && player.may().undo);
        assert!(player.choose(CHALLENGE).relaunch().shelf(shelf).puzzles[0].tile.is_solved);
    }
}

#[test]
fn a_kept_puzzle_is_kept_once_and_removed_with_its_round() {
    let mut player = Player::new();
    let place = place(&player.keep(THREE_MARBLES));
    player.keep(THREE_MARBLES);
    assert_eq!(column(&player.relaunch().shelf(Shelf::Kept).puzzles, |it| it.tile.place), [place]);
    player.send(Choose { place }).jumps("d2-d4").open(shelf(Shelf::Kept)).send(Discard { place });
    assert_eq!(player.relaunch().shelf(Shelf::Kept).puzzles, []);
    assert!(player.play().place != place && player.try_to(Choose { place }).is_err());
}

#[test]
fn a_pasted_solution_opens_at_its_start_and_a_half_played_round_at_its_end() {
    let solution = Player::at(TRIANGLE).jumps(PERFECT).notation();
    let mut player = Player::at(TRIANGLE);
    let before = player.jumps("c3-a1").play().clone();
    let seen: &SolutionView = player.paste(&solution).screen();
    assert_eq!(
        (seen.played, seen.length, seen.outgoing.clone().unwrap().jumps),
        (0, 13, Some(solution))
    );
    assert_eq!((player.close().play().round, player.marbles()), (before.round, 13));

    assert_eq!(player.paste("[triangle] a3-a1 c3-a3").marbles(), 12);
    player.send(Restart).jumps(PERFECT);
    assert_eq!((player.rounds(TRIANGLE), player.choose(TRIANGLE).marbles()), (0, 13));
}

#[test]
fn a_paste_is_shown_before_it_opens_and_a_doubt_is_asked_about() {
    let mut player = Player::new();
    let text = "d4-d2 f3-d3, then e1 down".to_owned();
    player.send(OPEN).send(OpenIntention::Read { text });
    let paste = player.screen::<OpenView>().paste.clone().unwrap();
    assert_eq!(column(&paste.readings, |it| &*it.board), ["French board", "English cross"]);
    assert_says(&paste.readings[1].start, "32 marbles");
    assert_says(&paste.readings[1].jumps, "Jumps played: 2");
    assert_says(&paste.left_out.unwrap(), "e1");
    assert_eq!(player.twin().marbles(), 32);
    assert!(player.try_to(OpenIntention::OpenReading { reading: 2 }).is_err());
    assert_eq!(player.send(OpenIntention::OpenReading { reading: 1 }).marbles(), 30);
}

#[test]
fn a_pasted_daily_or_puzzle_of_the_collection_opens_as_itself() {
    for name in [TODAY, "collection/plus"] {
        let code = Player::at(name).code();
        let message = format!("Try it! https://example.org/#{code}");
        assert_eq!(Player::new().paste(&message).play().place, place(name));
    }
}

#[test]
fn a_bad_paste_says_why_and_changes_nothing() {
    let mut player = Player::new();
    let before = player.play().clone();
    for (text, words) in [
        ("d2-d4 f3-d3 d1-d3", "Jump 3 (d1-d3) is refused. That hole is taken."),
        ("hello", "No puzzle was found"),
        ("MS1-0000", "mistyped"),
        ("[english d4 / d4]", "has no jump"),
        (&"d2-d4 ".repeat(4000), "over 20 kB"),
    ] {
        assert_says(player.paste(text).work().message(), words);
        assert_eq!(player.close().play(), &before);
    }
}

#[test]
fn nothing_that_the_page_could_send_about_these_screens_causes_a_panic() {
    let last_page = CollectionAddress { shelf: Some(Shelf::Kept), page: u32::MAX };
    let intentions: [(Wrapped, bool); 18] = [
        (Choose { place: Place::Free }.into(), false),
        (Choose { place: place("daily/-009999-01-01") }.into(), true),
        (Practise { step: 0 }.into(), false),
        (touch("d4").into(), false),
        (Address::Daily(DailyAddress { months_back: u16::MAX }).into(), true),
        (Address::Collection(last_page).into(), true),
        (shelf(Shelf::Chapter(8)).into(), false),
        (Discard { place: Place::Free }.into(), false),
        (review(Source::Result { key: "0".parse().unwrap() }).into(), false),
        (SETUP.into(), true),
        (touch("z9").into(), false),
        (MyBoardIntention::Play.into(), false),
        (MyBoardIntention::Fill.into(), false),
        (MyBoardIntention::Undo.into(), false),
        (solution("[english d4 / d4]").into(), true),
        (SolutionIntention::Learn.into(), false),
        (solution(THREE_MARBLES).into(), true),
        (SolutionIntention::GoTo { played: usize::MAX }.into(), false),
    ];
    let mut player = Player::new();
    // The history is not read at this launch until a screen needs it.
    player.relaunch();
    for (index, (intention, is_taken)) in intentions.into_iter().enumerate() {
        assert_eq!(player.try_to(intention).is_ok(), is_taken, "{index}");
        player.work();
    }
    assert_eq!(player.relaunch().notice(), "");
}

#[test]
fn on_a_board_too_large_to_search_a_lost_game_still_offers_a_way_back() {
    let mut player = Player::at("wiegleb/challenge");
    while player.may().jump {
        player.nth_jump(player.play().board.jumps.len() / 2);
    }
    assert_says(player.hint().status(), "no longer win");
    assert_eq!(player.send(Rewind).follow_hints().marbles(), 1);
}
