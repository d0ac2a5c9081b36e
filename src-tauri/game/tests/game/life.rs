//! A round's life: its clock, hints, result, and the ways to leave it.

use marble_game::Event;
use marble_game::navigation::AnyScreenIntention::Hide;
use marble_game::round::Grade;
use marble_game::statistics::Figures;
use marble_game::tasks::Task;
use marble_game::views::Verdict;

use crate::player::*;

#[test]
fn a_first_launch_opens_on_the_english_challenge() {
    let player = Player::new();
    assert_eq!(player.play().place, place(CHALLENGE));
    assert_eq!((player.marbles(), player.notice()), (32, ""));
    assert_eq!(column(&player.play().board.jumps, |jump| jump.from), ["d2", "b4", "f4", "d6"]);
}

#[test]
fn a_win_is_recorded_at_once_and_nothing_after_it_lowers_it() {
    let moves_on: [&[PlayIntention]; 2] = [&[Finish], &[Restart]];
    for buttons in moves_on {
        let mut player = Player::at(TRIANGLE);
        assert!(player.record(BRILLIANT, 30).relaunch().result().is_recorded);
        let won = player.statistics(TRIANGLE).figures;
        assert_eq!((won.rounds, won.wins, won.best_millis), (1, 1, Some(30_000)));
        while player.may().undo {
            player.send(UNDO);
        }
        player.jumps(TWO_LEFT);
        buttons.iter().for_each(|button| _ = player.send(button.clone()));
        assert_eq!(player.relaunch().statistics(TRIANGLE).figures, won);
    }
}

#[test]
fn a_round_counts_once_by_its_best_finish_and_keeps_each_best() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(TWO_LEFT).send(Finish);
    for line in [BRILLIANT, PERFECT] {
        while player.may().undo {
            player.send(UNDO);
        }
        if line == PERFECT {
            player.hint();
        }
        player.record(line, 10).send(UNDO).send(Redo);
    }
    let seen = player.relaunch().statistics(TRIANGLE);
    let Figures { rounds, wins, perfects, best_millis, fewest_moves, .. } = seen.figures;
    assert_eq!((rounds, wins, perfects, best_millis, fewest_moves), (1, 1, 1, Some(10_000), None));
    assert_eq!(
        (column(&seen.history, |row| &*row.title), seen.ranking.len()),
        (vec!["Perfect"], 1)
    );
    assert!(!player.send(Restart).may().bring_back);
}

#[test]
fn a_loss_waits_across_switches_and_kills_and_undo_takes_it_back() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(TWO_LEFT).choose("french/easy").relaunch().choose(TRIANGLE);
    assert_eq!((player.grade(), player.rounds(TRIANGLE)), (Grade::Excellent, 0));
    assert_eq!(player.twin().send(UNDO).send(Restart).rounds(TRIANGLE), 0);
    assert_eq!(player.send(Finish).rounds(TRIANGLE), 1);
    assert!(player.result().is_recorded && player.try_to(Finish).is_err());
    assert_eq!(player.send(Restart).send(UNDO).send(Restart).rounds(TRIANGLE), 1);
}

#[test]
fn three_losses_left_with_new_and_a_win_are_a_quarter() {
    let mut player = Player::at(EASY);
    let mut losses = 0;
    for turn in 0..200 {
        if player.may().jump {
            // It stops short of a win.
            if player.marbles() > 2 {
                player.nth_jump(turn)
            } else {
                player.send(NewPuzzle)
            };
        } else {
            losses += 1;
            player.send(NewPuzzle);
        }
        if losses == 3 {
            break;
        }
    }
    let seen = player.send(NewPuzzle).follow_hints().statistics(EASY);
    assert_eq!((seen.figures.rounds, seen.level.success_rate), (4, Some(0.25)));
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
    assert_eq!(player.play().rewind.as_deref(), Some("Go back 6 jumps"));
    assert_eq!(verdict(player.send(Rewind)), Verdict::Target);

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
    assert_eq!(player.result().facts, ["Undos: 3", "Hints: 1"]);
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
