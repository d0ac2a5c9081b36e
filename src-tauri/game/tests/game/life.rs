//! A round's life: its clock, hints, result, and the ways to leave it.

use marble_game::Event;
use marble_game::navigation::AnyScreenIntention::Hide;
use marble_game::round::Grade;
use marble_game::tasks::Task;
use marble_game::views::Verdict;

use crate::player::*;

#[test]
fn a_first_launch_opens_on_the_english_challenge() {
    let player = Player::new();
    assert_eq!(player.play().place, place(CHALLENGE));
    assert_eq!(player.play().category.to_string(), CHALLENGE);
    assert_eq!((player.marbles(), player.notice()), (32, ""));
    assert_eq!(column(&player.play().board.jumps, |jump| jump.from), ["d2", "b4", "f4", "d6"]);
}

#[test]
fn a_perfect_is_recorded_at_once_and_frozen() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.jumps(PERFECT).relaunch().grade(), Grade::Perfect);
    for intention in [UNDO, Redo, Hint, Finish, Pause, Rewind] {
        assert!(player.try_to(intention.clone()).is_err(), "{intention:?}");
    }
    assert!(!player.send(Restart).may().bring_back);
    assert_eq!((player.marbles(), player.seconds(), player.rounds(TRIANGLE)), (14, 0, 1));
}

#[test]
fn any_other_result_waits_for_finish_across_switches_and_kills() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(TWO_LEFT).choose("french/easy").relaunch().choose(TRIANGLE);
    assert_eq!((player.grade(), player.rounds(TRIANGLE)), (Grade::Excellent, 0));
    assert_eq!(player.send(Restart).rounds(TRIANGLE), 0);
    assert_eq!(player.send(UNDO).send(Finish).rounds(TRIANGLE), 1);
    assert!(player.result().is_recorded && player.try_to(Finish).is_err());
}

#[test]
fn restart_records_a_win_and_says_so_and_undo_does_not() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.jumps(BRILLIANT).grade(), Grade::Brilliant);
    assert_eq!(player.send(UNDO).rounds(TRIANGLE), 0);
    assert!(!player.send(Redo).send(Restart).may().bring_back);
    assert_says(player.status(), "Your win is recorded");
    assert_eq!(player.statistics(TRIANGLE).figures.wins, 1);
}

#[test]
fn a_new_puzzle_records_only_a_win() {
    const STANDARD: &str = "english/standard";
    let mut player = Player::at(STANDARD);
    assert_eq!(player.nth_jump(0).send(NewPuzzle).rounds(STANDARD), 0);
    while player.marbles() > 2 {
        player.follow_hint();
    }
    // The last jump can be made the other way, which misses the target.
    let off_target = player.play().board.jumps.iter().position(|jump| jump.to != "d4").unwrap();
    assert_eq!(player.nth_jump(off_target).grade(), Grade::Brilliant);
    assert_says(player.send(NewPuzzle).status(), "Your win is recorded");
    assert_eq!(player.rounds(STANDARD), 1);
    assert!(player.choose(TRIANGLE).try_to(NewPuzzle).is_err());
}

#[test]
fn a_fresh_undo_takes_back_restarts_even_after_a_kill() {
    let mut player = Player::at(TRIANGLE);
    player.jumps("a3-a1 c3-a3").wait(9).hint().send(UNDO);
    let before = player.relaunch().play().clone();
    player.send(Restart).send(Restart).relaunch();
    assert!(player.try_to(HELD_UNDO).is_err());
    assert_eq!(player.send(UNDO).relaunch().play(), &before);
    assert!(!player.send(Restart).jumps("c3-a1").send(UNDO).may().bring_back);
}

#[test]
fn the_same_jump_keeps_redo_and_another_clears_it() {
    let mut player = Player::at(TRIANGLE);
    player.jumps("a3-a1 c3-a3").send(UNDO).send(UNDO).relaunch();
    assert!(player.jumps("a3-a1").may().redo);
    assert!(!player.jumps("a5-a3").may().redo);
    assert!(!player.send(UNDO).send(Restart).may().redo);
}

#[test]
fn the_clock_runs_only_while_a_begun_board_is_in_view() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.wait(50).jumps("a3-a1").wait(1).seconds(), 1);
    assert_eq!(player.send(Pause).wait(50).send(Resume).wait(1).seconds(), 2);
    assert_eq!(player.send(Hide).wait(50).seconds(), 2);
    player.open(SETTINGS).wait(50).open(HOME).close();
    assert_eq!(player.choose("french/challenge").wait(50).choose(TRIANGLE).seconds(), 2);
    player.now.unix_millis = 0;
    assert_eq!(player.send(UNDO).wait(1).seconds(), 3);
    assert_eq!(player.jumps(TWO_LEFT).wait(50).send(UNDO).wait(1).seconds(), 4);
    assert_eq!(player.wait(2).feed(Event::Tick).wait(1).relaunch().seconds(), 6);
}

#[test]
fn a_rejected_intention_changes_nothing() {
    let mut player = Player::at(TRIANGLE);
    let saved = player.jumps("a3-a1").send(Pause).disk.files.clone();
    for intention in [jump("c3", "a3"), UNDO, Hint, Restart, Pause] {
        assert!(player.try_to(intention).is_err());
    }
    assert!(player.feed(Event::Tick).disk.files == saved);
    assert!(player.send(Resume).try_to(jump("z9", "a3")).is_err());
    assert!(player.open(HOME).try_to(jump("c3", "a3")).is_err());
}

#[test]
fn hints_give_each_verdict_and_rewind_goes_where_they_say() {
    let verdict = |player: &mut Player| player.hint().play().board.status.verdict.unwrap();
    let mut player = Player::at(TRIANGLE);
    assert_eq!(verdict(&mut player), Verdict::Target);
    player.jumps("a3-a1 c3-a3 a4-a2 c5-a3 a2-a4 d4-b4 a5-a3 e5-c5 b5-d5 a3-c5 d5-b5");
    assert_eq!(verdict(&mut player), Verdict::Lost);
    assert_eq!(player.play().rewind.as_deref(), Some("Go back 5 jumps"));
    assert_eq!(player.send(Rewind).marbles(), 8);

    assert_eq!(verdict(player.send(Restart).jumps(BRILLIANT).send(UNDO)), Verdict::Elsewhere);
    assert_eq!(verdict(player.send(Rewind)), Verdict::Target);
}

#[test]
fn a_hint_counts_once_in_a_position_and_not_at_all_if_overtaken() {
    let mut player = Player::at(TRIANGLE);
    player.hint().hint().jumps("a3-a1").send(UNDO).relaunch().hint().jumps("a3-a1");
    let late = player.send(Hint).task(|task| matches!(task, Task::FindHint { .. }));
    assert_eq!(player.send(UNDO).send(Redo).run_task(late).play().board.hint, None);
    player.send(UNDO).jumps(PERFECT);
    assert_eq!(player.result().facts, ["10 moves (par 10)", "3 undos", "1 hint"]);
}

#[test]
fn help_stays_with_a_dealt_puzzle_but_not_with_the_full_board() {
    let helped = |player: &mut Player, category| {
        column(&player.statistics(category).history, |row| row.is_helped)
    };
    let mut player = Player::at(TRIANGLE);
    assert_eq!(helped(player.hint().send(Restart).jumps(PERFECT), TRIANGLE), [false]);

    // The hint is asked in one round, and an earlier one is brought back.
    player.choose("french/easy").nth_jump(0).send(Restart).hint().send(UNDO);
    player.play_out().finish_if_offered().send(NewPuzzle);
    player.hint().send(Restart).relaunch().play_out().finish_if_offered().send(NewPuzzle);
    player.play_out().finish_if_offered();
    assert_eq!(helped(&mut player, "french/easy"), [false, true, true]);
}

#[test]
fn every_board_and_level_is_solved_by_its_hints_and_keeps_its_round() {
    let mut player = Player::new();
    let boards = ["english", "french", "triangle"];
    let categories = boards
        .map(|board| ["easy", "standard", "challenge"].map(|level| format!("{board}/{level}")));
    for category in categories.as_flattened() {
        player.choose(category).follow_hints();
    }
    player.relaunch();
    for category in categories.as_flattened() {
        assert_eq!(player.choose(category).grade(), Grade::Perfect, "{category}");
        let has_no_target = category.starts_with("triangle") && category != TRIANGLE;
        assert_eq!(player.play().board.picture.goal.is_empty(), has_no_target);
    }
}

#[test]
fn new_puzzles_do_not_repeat_whether_or_not_they_were_dealt_ahead() {
    let mut player = Player::at("triangle/easy");
    let mut seen = Vec::new();
    for deal in 0..20 {
        let marbles = player.play().board.picture.marbles.clone();
        assert!(!seen.contains(&marbles));
        seen.push(marbles);
        if deal % 2 == 0 {
            player.work();
        }
        player.send(NewPuzzle);
    }
}
