//! A round's life: its clock, hints, result, and the ways to leave it.

use std::time::SystemTime;

use serde_json::json;

use crate::player::{BRILLIANT, PERFECT, Player, TRIANGLE, TWO_LEFT, column, plain};

#[test]
fn a_first_launch_opens_on_the_english_challenge() {
    let player = Player::new();
    assert_eq!(player.play()["category"], "english/challenge");
    assert_eq!((player.marbles(), player.notice()), (32, ""));
    assert_eq!(column(&player.play()["jumps"], "from"), json!(["d2", "b4", "f4", "d6"]));
}

#[test]
fn a_perfect_is_recorded_at_once_and_frozen() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(PERFECT).relaunch();
    assert_eq!(player.play()["result"]["grade"], "perfect");
    for kind in ["undo", "redo", "hint", "finish", "pause", "rewind"] {
        assert!(player.try_to(plain(kind)).is_err(), "{kind}");
    }
    assert!(!player.press("restart").may("bringBack"));
    assert_eq!((player.marbles(), player.seconds(), player.rounds(TRIANGLE)), (14, 0, 1));
}

#[test]
fn any_other_result_waits_for_finish_across_switches_and_kills() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(TWO_LEFT).choose("french/easy").relaunch().choose(TRIANGLE);
    assert_eq!(player.play()["result"]["grade"], "excellent");
    assert_eq!(player.rounds(TRIANGLE), 0);
    assert_eq!(player.press("restart").rounds(TRIANGLE), 0);
    assert_eq!(player.press("undo").press("finish").rounds(TRIANGLE), 1);
    assert!(player.try_to(plain("finish")).is_err());
}

#[test]
fn restart_records_a_win_and_undo_does_not() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.jumps(BRILLIANT).play()["result"]["grade"], "brilliant");
    assert_eq!(player.press("undo").rounds(TRIANGLE), 0);
    assert!(!player.press("redo").press("restart").may("bringBack"));
    assert_eq!(player.statistics(TRIANGLE)["figures"]["wins"], 1);
}

#[test]
fn a_new_puzzle_records_only_a_board_with_no_jump_left() {
    let mut player = Player::at("english/standard");
    let first = player.play()["jumps"][0].clone();
    assert_eq!(player.jump(&first).press("new-puzzle").rounds("english/standard"), 0);
    assert_eq!(player.play_out().press("new-puzzle").rounds("english/standard"), 1);
    assert!(player.choose(TRIANGLE).try_to(plain("new-puzzle")).is_err());
}

#[test]
fn a_fresh_undo_takes_back_restarts_even_after_a_kill() {
    let mut player = Player::at(TRIANGLE);
    player.jumps("a3-a1 c3-a3").wait(9).hint().press("undo");
    let before = player.relaunch().play().clone();
    player.press("restart").press("restart").relaunch();
    assert!(player.try_to(json!({ "type": "undo", "held": true })).is_err());
    assert_eq!(player.press("undo").relaunch().play(), &before);
    assert!(!player.press("restart").jumps("c3-a1").press("undo").may("bringBack"));
}

#[test]
fn the_same_jump_keeps_redo_and_another_clears_it() {
    let mut player = Player::at(TRIANGLE);
    player.jumps("a3-a1 c3-a3").press("undo").press("undo").relaunch();
    assert!(player.jumps("a3-a1").may("redo"));
    assert!(!player.jumps("a5-a3").may("redo"));
    assert!(!player.press("undo").press("restart").may("redo"));
}

#[test]
fn the_clock_runs_only_while_a_begun_board_is_in_view() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.wait(50).jumps("a3-a1").wait(1).seconds(), 1);
    assert_eq!(player.press("pause").wait(50).press("resume").wait(1).seconds(), 2);
    assert_eq!(player.press("hide").wait(50).seconds(), 2);
    player.send(json!({ "type": "open", "screen": { "name": "settings" } })).wait(50);
    player.visit(json!({ "name": "boards" }));
    assert_eq!(player.choose("french/challenge").wait(50).choose(TRIANGLE).seconds(), 2);
    player.now.wall = SystemTime::UNIX_EPOCH;
    assert_eq!(player.press("undo").wait(1).seconds(), 3);
    assert_eq!(player.jumps(TWO_LEFT).wait(50).press("undo").wait(1).seconds(), 4);
    player.wait(2);
    player.game.checkpoint(player.now);
    assert_eq!(player.wait(1).relaunch().seconds(), 6);
}

#[test]
fn a_rejected_intention_changes_nothing() {
    let mut player = Player::at(TRIANGLE);
    player.jumps("a3-a1").press("pause");
    let saved = player.disk.contents().files.clone();
    let jump = json!({ "type": "jump", "from": "c3", "to": "a3" });
    for intention in [jump, plain("undo"), plain("hint"), plain("restart"), plain("pause")] {
        assert!(player.try_to(intention).is_err());
    }
    assert!(player.disk.contents().files == saved);
    let off_board = json!({ "type": "jump", "from": "z9", "to": "a3" });
    assert!(player.press("resume").try_to(off_board).is_err());
}

#[test]
fn hints_give_each_verdict_and_rewind_goes_where_they_say() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.hint().play()["status"]["verdict"], "target");
    player.jumps("a3-a1 c3-a3 a4-a2 c5-a3 a2-a4 d4-b4 a5-a3 e5-c5 b5-d5 a3-c5 d5-b5").hint();
    assert_eq!(player.play()["status"]["verdict"], "lost");
    assert_eq!(player.play()["rewind"], "Go back 5 jumps");
    assert_eq!(player.press("rewind").marbles(), 8);

    player.press("restart").jumps(BRILLIANT).press("undo").hint();
    assert_eq!(player.play()["status"]["verdict"], "elsewhere");
    assert_eq!(player.press("rewind").hint().play()["status"]["verdict"], "target");
}

#[test]
fn a_hint_counts_once_in_a_position_and_not_at_all_if_overtaken() {
    let mut player = Player::at(TRIANGLE);
    player.hint().hint().jumps("a3-a1").press("undo").relaunch().hint().jumps("a3-a1");
    let job = player.press("hint").game.take_job().unwrap();
    let finding = job.run();
    player.press("undo").press("redo");
    let view = player.game.complete(finding, player.now);
    assert!(player.see(view).play()["hint"].is_null());
    player.press("undo").jumps(PERFECT);
    assert_eq!(
        player.play()["result"]["facts"],
        json!(["10 moves (fewest: 10)", "3 undone", "1 hint"])
    );
}

#[test]
fn help_stays_with_a_dealt_puzzle_but_not_with_the_full_board() {
    let mut player = Player::at(TRIANGLE);
    player.hint().press("restart").jumps(PERFECT);
    assert_eq!(column(&player.statistics(TRIANGLE)["history"], "hinted"), json!([false]));

    let first = player.choose("french/easy").play()["jumps"][0].clone();
    // The hint is asked in one round, and an earlier one is brought back.
    player.jump(&first).press("restart").hint().press("undo").play_out();
    player.press("new-puzzle").hint().press("restart").relaunch().play_out().press("new-puzzle");
    player.play_out().press("new-puzzle");
    let newest_first = column(&player.statistics("french/easy")["history"], "hinted");
    assert_eq!(newest_first, json!([false, true, true]));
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
        assert_eq!(player.choose(category).play()["result"]["grade"], "perfect", "{category}");
        let has_no_target = category.starts_with("triangle") && category != TRIANGLE;
        assert_eq!(player.play()["picture"]["target"].is_null(), has_no_target);
    }
}

#[test]
fn new_puzzles_do_not_repeat_whether_or_not_they_were_dealt_ahead() {
    let mut player = Player::at("triangle/easy");
    let mut seen = Vec::new();
    for deal in 0..20 {
        let marbles = player.play()["picture"]["marbles"].clone();
        assert!(!seen.contains(&marbles));
        seen.push(marbles);
        if deal % 2 == 0 {
            player.work();
        }
        player.press("new-puzzle");
    }
}
