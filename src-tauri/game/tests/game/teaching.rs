//! What hints, the coach and par show.

use marble_engine::{Advice, Outlook};
use marble_game::tasks::{Answer, Cancel, Coach, FindHint, Task};
use marble_game::views::{CoachMark, JumpView, Verdict};

use marble_game::screens::share::Form;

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
        "The last chance to end with one marble was one jump ago. At best you can leave 2 marbles: follow \
         the arrow."
    );
    assert_eq!(player.play().board.status.verdict, Some(Verdict::Lost));
    assert!(player.may().rewind && player.play().is_helped);
    assert_says(player.hint().status(), "The last chance");

    let JumpView { from, to, .. } = player.play().board.hint.clone().unwrap();
    player.jump(from, to).hint();
    assert_eq!(player.status(), "At best you can leave 2 marbles: follow the arrow.");
    assert_eq!(player.play().rewind.as_deref(), Some("Go back 2 jumps"));
    assert_eq!(player.follow_hints().marbles(), 2);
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
        "The search could not tell if you can still win. The best way found leaves 2 marbles: follow \
         the arrow."
    );
    assert_eq!(player.play().board.status.verdict, Some(Verdict::Unknown));
    assert!(player.may().rewind && player.play().is_helped);

    let JumpView { from, to, .. } = player.play().board.hint.clone().unwrap();
    player.jump(from, to).choose(CHALLENGE).hint().choose(TRIANGLE).relaunch().send(Hint);
    let held = player.task(|task| matches!(task, Task::FindHint { .. }));
    let Task::FindHint(FindHint { line, earlier: Some(earlier) }) = held.task else {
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
        let puzzle = player.copy(Form::PuzzleCode).parse().unwrap();
        let par = marble_engine::solution(puzzle, &Default::default()).unwrap();
        let result = player.jumps(&par.line.to_string()).work().result();
        assert_says(&result.facts[0], &format!("(par {})", par.moves()));
        assert_eq!(result.praise[0].contains("cannot be done in fewer"), is_proved, "{place}");
    }
}

#[test]
fn a_dead_end_is_not_shown_as_beating_the_fewest_moves() {
    let mut player = Player::at(CHALLENGE);
    player.jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").work();
    assert_eq!(player.result().facts[0], "6 moves");
}
