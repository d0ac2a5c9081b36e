//! Searches and deals: few at a time, stopped when unwanted, and harmless when late or failed.

use marble_game::Event;
use marble_game::navigation::AnyScreenIntention::SetUp;
use marble_game::navigation::AnyScreenIntention::{Hide, Retry};
use marble_game::saves::WriteOutcome;
use marble_game::tasks::{MOST_TASKS, Task};
use marble_game::views::Verdict;

use crate::player::*;

fn is_deal(task: &Task) -> bool {
    matches!(task, Task::Deal { .. })
}

fn is_coach(task: &Task) -> bool {
    matches!(task, Task::Coach { .. })
}

fn is_hint(task: &Task) -> bool {
    matches!(task, Task::FindHint { .. })
}

fn wanted(player: &Player) -> usize {
    player.tasks.iter().filter(|held| !held.is_stopped).count()
}

/// Sends New, and leaves it waiting for its deal.
fn ask_for_a_puzzle(player: &mut Player) -> &mut Player {
    assert!(player.feed(Wrapped::from(NewPuzzle).event()).view().is_waiting);
    player
}

#[test]
fn searches_do_not_pile_up_however_many_marbles_are_picked_up() {
    let mut player = Player::at("wiegleb/challenge");
    while player.marbles() > 16 {
        player.follow_hint();
    }
    let mut marbles = column(&player.with_coach().play().board.jumps, |jump| jump.from);
    marbles.sort();
    marbles.dedup();
    assert!(marbles.len() > MOST_TASKS);
    for asks_for_a_hint in [false, true] {
        if asks_for_a_hint {
            player.close().send(Hint);
        }
        for marble in marbles.repeat(7) {
            assert!(player.send(pick_up(marble)).tasks.len() <= MOST_TASKS);
        }
        let play = player.work().play();
        assert_eq!(play.board.hint.is_some(), asks_for_a_hint);
        assert!(!play.board.outlooks.is_empty());
        assert!(play.board.outlooks.iter().all(|(jump, _)| Some(&jump.from) == marbles.last()));
    }
}

#[test]
fn the_search_for_a_marble_is_stopped_once_it_is_put_down_and_its_answer_is_dropped() {
    for next in [pick_up("c3"), PlayIntention::Coach { from: None }, jump("a3", "a1"), Pause] {
        let mut player = Player::at(TRIANGLE);
        let first = player.with_coach().send(pick_up("a3")).task(is_coach);
        assert!(player.send(next).task(|task| *task == first.task).is_stopped);
        let play = player.run_task(first).play();
        assert!(play.board.outlooks.is_empty() && !play.is_helped);
    }
}

#[test]
fn leaving_a_screen_stops_its_searches_and_their_answers_are_no_help() {
    for ask in [Wrapped::from(Hint), solution("[triangle]").into(), SETUP.into()] {
        let mut player = Player::at(TRIANGLE);
        player.send(SetUp { puzzle: Some(puzzle(SIX_MARBLES)) });
        assert_eq!(wanted(player.send(ask)), 1);
        assert_eq!(wanted(player.send(SETTINGS)), 0);
        let late = player.task(|_| true);
        let play = player.close().run_task(late).play();
        assert!(play.board.hint.is_none() && !play.is_helped);
    }
}

#[test]
fn my_board_shows_no_verdict_of_an_earlier_position() {
    let mut player = Player::new();
    let late = player.set_up("[english d2 d3 d5 / any]").task(|_| true);
    assert_eq!(player.send(touch("d5")).run_task(late).setup().verdict, None);
    assert_eq!(player.work().setup().verdict, Some(Verdict::Target));
}

#[test]
fn a_hint_goes_ahead_of_the_work_that_can_wait() {
    let mut player = Player::at(EASY);
    assert_eq!(wanted(&player), MOST_TASKS);
    let deal = player.send(Hint).task(is_deal);
    assert!(deal.is_stopped);
    let hint = player.answer(deal.id, None).task(is_hint);
    assert!(player.run_task(hint).play().board.hint.is_some());
}

#[test]
fn a_new_puzzle_waits_for_its_deal_even_while_the_app_is_hidden() {
    let mut player = Player::at(EASY);
    let before = player.nth_jump(0).play().round;
    ask_for_a_puzzle(&mut player).feed(Wrapped::from(Hide).event());
    assert_eq!(player.play().round, before);
    assert_ne!(player.work().play().round, before);
    assert!(!player.view().is_waiting && player.may().bring_back);
}

#[test]
fn a_failed_deal_is_not_retried_unasked_and_leaves_nothing_waiting() {
    let mut player = Player::at(EASY);
    let (before, deal) = (player.play().round, player.task(is_deal));
    player.answer(deal.id, None).feed(Event::Tick);
    assert!(!player.tasks.iter().any(|held| is_deal(&held.task)));

    let deal = ask_for_a_puzzle(&mut player).task(is_deal);
    assert!(!player.answer(deal.id, None).view().is_waiting);
    assert!(player.view().failure.is_some());
    assert_eq!(player.play().round, before);
    assert_ne!(player.send(NewPuzzle).play().round, before);
}

#[test]
fn a_search_that_fails_is_said_to_on_every_screen_and_can_be_tried_again() {
    for ask in [Wrapped::from(Hint), solution("[triangle]").into(), SETUP.into()] {
        let mut player = Player::at(TRIANGLE);
        player.send(SetUp { puzzle: Some(puzzle(SIX_MARBLES)) });
        let is_searching = |player: &Player| format!("{:?}", player.view()).contains("Searching…");
        assert!(is_searching(player.send(ask)));
        let failed = player.task(|_| true);
        player.answer(failed.id, None).feed(Event::Tick);
        assert_says(player.view().failure.as_ref().unwrap(), "search failed");
        assert!(!is_searching(&player) && player.tasks.is_empty());

        assert!(is_searching(player.send(Retry)));
        assert!(!is_searching(player.work()) && player.view().failure.is_none());
    }
}

#[test]
fn a_hint_whose_search_failed_is_no_help_and_can_be_asked_for_again() {
    let mut player = Player::at(TRIANGLE);
    let failed = player.send(Hint).task(is_hint);
    assert!(!player.answer(failed.id, None).play().is_helped);
    assert!(player.hint().play().board.hint.is_some());
}

#[test]
fn another_tasks_failure_does_not_drop_an_intention_that_waits() {
    let mut player = Player::at(EASY);
    let (before, par) = (player.play().round, player.task(|task| !is_deal(task)));
    assert!(ask_for_a_puzzle(&mut player).answer(par.id, None).view().is_waiting);
    assert_ne!(player.work().play().round, before);
}

#[test]
fn a_reply_that_nothing_asked_for_changes_nothing() {
    let mut player = Player::at(TRIANGLE);
    let before = player.jumps("a3-a1").play().clone();
    assert!(player.try_to_feed(Event::Written { outcome: WriteOutcome::Done }).is_err());
    assert!(player.try_to_feed(Event::Read { files: Vec::new() }).is_err());
    player.answer(99, None).feed(Event::TaskProgressed { id: 99, percent: 50 });
    assert_eq!(player.feed(Event::FilePicked { text: "?".into() }).play(), &before);
}
