//! What hints, the coach and par show.

use marble_engine::{Advice, Outlook};
use marble_game::tasks::{Answer, Cancel, Coach, FindHint, Task};
use marble_game::views::{CoachMark, JumpView, Verdict};

use crate::player::*;

/// On the triangle. Its last jump loses the game.
const LOST: &str = "a3-a1 c3-a3 a4-a2 c5-a3 a2-a4 d4-b4 a5-a3";

#[test]
fn the_coach_is_off_at_first_and_then_marks_the_jumps_of_the_marble_in_hand() {
    let mut player = Player::at(TRIANGLE);
    assert!(player.try_to(pick_up("a3")).is_err());
    let marks = &player.with_coach().send(pick_up("a3")).work().play().board.outlooks;
    assert_eq!(marks, &[(JumpView { from: "a3", over: "a2", to: "a1" }, CoachMark::Target)]);
}

#[test]
fn in_a_lost_position_the_coach_still_tells_the_best_jumps_from_the_others() {
    let mut player = Player::new();
    player.paste("[english e1 c3 d3 f3 a5 / d4]").with_coach();
    let play = player.send(pick_up("c3")).work().send(pick_up("d3")).work().play();
    assert_eq!(
        column(&play.board.outlooks, |(_, mark)| *mark),
        [CoachMark::Best, CoachMark::Worse]
    );
}

#[test]
fn a_mark_that_cannot_tell_is_shown_and_is_no_help() {
    let mut player = Player::at(TRIANGLE);
    let held = player.with_coach().send(pick_up("a3")).task(|it| matches!(it, Task::Coach { .. }));
    let Task::Coach(Coach { line, .. }) = held.task else { unreachable!() };
    let marks = vec![(line.legal_jumps().next().unwrap(), Outlook::Unknown)];
    let play = player.answer(held.id, Some(Answer::Coach(marks))).play();
    assert_eq!((play.board.outlooks[0].1, play.is_helped), (CoachMark::Unknown, false));
}

#[test]
fn in_a_lost_position_a_hint_says_how_few_can_be_left_and_keeps_to_that() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(LOST).hint();
    assert_eq!(
        player.status(),
        "You cannot win from here. The dotted way ends with 2 marbles, the fewest possible."
    );
    assert_eq!(player.play().board.status.verdict, Some(Verdict::Lost));
    assert!(player.may().rewind && player.play().is_helped && player.play().board.is_hint_losing);

    let JumpView { from, to, .. } = player.play().board.hint.clone().unwrap();
    assert_eq!(player.jump(from, to).play().rewind, None);
    assert_eq!(player.hint().play().rewind.as_deref(), Some("Go back 3 jumps"));
    assert_eq!(player.follow_hints().marbles(), 2);

    // The offer is still on the result.
    assert_eq!(player.result().title, "One marble too many");
    assert_eq!(player.send(Rewind).marbles(), 9);
    assert_eq!(player.play().board.mistake.as_ref().map(|it| (it.from, it.to)), Some(("d4", "b4")));
    assert_eq!(player.hint().play().board.status.verdict, Some(Verdict::Target));
    assert!(!player.play().board.is_hint_losing && !player.may().rewind);
}

#[test]
fn a_hint_stays_until_the_position_changes() {
    for place in [TRIANGLE, "lesson/stranding"] {
        let mut player = Player::at(place);
        let hint = player.follow_hint().hint().play().board.hint.clone();
        let JumpView { from, over, to } = hint.clone().unwrap();
        assert_eq!(player.send(jump(from, over)).play().board.hint, hint);
        assert_eq!(player.open(HELP).close().play().board.hint, hint);
        assert_eq!(player.choose(CHALLENGE).hint().choose(place).work().play().board.hint, hint);
        assert_eq!(player.relaunch().work().play().board.hint, hint);
        assert_eq!(player.jump(from, to).work().play().board.hint, None);
        assert_eq!(player.send(Restart).work().play().board.hint, None);
    }
}

#[test]
fn a_finish_that_is_not_proved_is_worded_as_found_and_outlives_a_relaunch() {
    let mut player = Player::at(TRIANGLE);
    let held = player.jumps(LOST).send(Hint).task(|task| matches!(task, Task::FindHint { .. }));
    let Task::FindHint(FindHint { line, .. }) = held.task else { unreachable!() };
    let mut hint = marble_engine::hint(&line, None, &Cancel::default());
    (hint.advice, hint.finish.is_proved) = (Advice::Unknown, false);
    assert_eq!(
        player.answer(held.id, Some(Answer::FindHint(hint))).status(),
        "The search stopped before finding a win. The best way found leaves 2 marbles."
    );
    assert_eq!(player.play().board.status.verdict, Some(Verdict::Unknown));
    assert!(player.may().rewind && player.play().is_helped);

    let JumpView { from, to, .. } = player.play().board.hint.clone().unwrap();
    player.jump(from, to).choose(CHALLENGE).hint().choose(TRIANGLE).relaunch().send(Hint);
    let held = player.task(|task| matches!(task, Task::FindHint { .. }));
    let Task::FindHint(FindHint { line, earlier: Some(earlier), .. }) = held.task else {
        panic!("no promise")
    };
    assert_eq!(earlier.finish.rest_after(&line).unwrap().marbles(), 2);
}

#[test]
fn the_result_gives_par_and_says_fewest_only_of_what_is_proved() {
    for (place, is_proved) in [
        (CHALLENGE, true),
        (TRIANGLE, true),
        ("french/challenge", false),
        ("wiegleb/challenge", false),
        ("collection/pyramid", true),
        ("french/standard", true),
        ("daily/2026-12-20", true),
    ] {
        let mut player = Player::at(place);
        let puzzle = player.code().parse().unwrap();
        let par = marble_engine::solution(puzzle, &Default::default()).unwrap();
        assert_eq!(player.jumps(&par.line.to_string()).work().play().par, Some(par.moves()));
        let claims = ["no way is shorter", "unbeatable"];
        assert_eq!(claims.iter().any(|it| player.status().contains(it)), is_proved, "{place}");
    }
}

#[test]
fn a_hint_says_when_a_puzzle_could_never_be_won() {
    let mut player = Player::new();
    player.paste("[english d2 d3 g4 / d4]").hint();
    assert_says(player.status(), "cannot be won");
    assert!(player.play().board.is_hint_losing && !player.may().rewind);
}
