//! Drawn shapes, diagonals and patterns, as a player meets them.

use marble_game::playing::Judgement;
use marble_game::round::Grade;
use marble_game::screens::collection::Shelf;
use marble_game::screens::review::Source;
use marble_game::screens::review::{ReviewIntention, ReviewView};
use marble_game::views::{CoachMark, Verdict};

use crate::player::*;

/// Only `a1-c1 a2-c2`, in either order, makes its pattern.
const PATTERN: &str = "[square ooxx ooxx xxxx / c1 c2]";

#[test]
fn every_kind_of_puzzle_is_hinted_to_a_perfect_across_a_kill_and_shared_again() {
    for row in include_str!("../../../../tests/cases/any-board.tsv").lines() {
        let [name, code, notation] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let mut player = Player::new();
        let before = player.paste(code).follow_hint().follow_hint().play().board.picture.clone();
        assert_eq!(player.relaunch().play().board.picture, before, "{name}");
        assert_eq!(player.follow_hints().grade(), Grade::Perfect, "{name}");
        assert_eq!(player.play().board.judgement, Some(Judgement::Right));
        assert_eq!(player.code(), code);
        assert!(player.notation().starts_with(notation));
    }
}

#[test]
fn a_pattern_is_over_at_its_number_of_marbles_and_has_no_grade_but_perfect() {
    let mut player = Player::new();
    assert_says(player.paste(PATTERN).status(), "only in the gold rings");
    assert_eq!(player.play().board.picture.goal, ["c1", "c2"]);
    assert_eq!(player.jumps("a1-c1 a2-c2").grade(), Grade::Perfect);
    assert!(player.play().board.jumps.is_empty() && !player.may().hint);

    player.send(Restart).jumps("a1-a3 b1-b3");
    assert_eq!((player.grade(), player.result().title.as_str()), (Grade::None, "Not the pattern"));
    assert_eq!(player.status(), "Marbles outside the rings: 2.");
    assert!(player.try_to(jump("a3", "c3")).is_err());
}

#[test]
fn a_lost_pattern_gets_the_way_back_and_no_arrow() {
    let mut player = Player::new();
    player.paste(PATTERN).jumps("a1-a3").hint();
    assert_eq!(player.status(), "You can no longer win.");
    let board = &player.play().board;
    assert_eq!((board.status.verdict, &board.hint), (Some(Verdict::Lost), &None));
    assert_eq!(player.send(Rewind).marbles(), 4);

    let marks = &player.with_coach().send(pick_up("a1")).work().play().board.outlooks;
    let marks = column(marks, |(jump, mark)| (jump.to, *mark));
    assert_eq!(marks, [("c1", CoachMark::Target), ("a3", CoachMark::Lost)]);

    player.paste("[square ooxx ooxx xxxx / d1 d3]").hint();
    assert_eq!(player.status(), "This puzzle cannot be won.");
    assert!(!player.may().rewind);
}

#[test]
fn the_review_of_a_missed_pattern_finds_the_jump_that_lost_it() {
    let mut player = Player::new();
    player.paste(PATTERN).jumps("a1-a3 b1-b3").open(review(Source::Round)).work();
    let seen: &ReviewView = player.screen();
    assert_eq!(seen.mistakes, [0]);
    assert_says(&seen.steps[0].sentences[0], "lost the game");
    assert_eq!(seen.steps[1].best.as_ref().unwrap().text, "It cannot be won");

    player.send(ReviewIntention::OpenExercise { step: 0 });
    player.send(ReviewIntention::TryJump { from: "a2".into(), to: "c2".into() }).work();
    let exercise = player.screen::<ReviewView>().exercise.as_ref().unwrap();
    assert_eq!(exercise.board.status.text, "Yes! That keeps the best finish.");
}

#[test]
fn a_kept_pattern_is_solved_only_by_its_pattern() {
    let mut player = Player::new();
    let kept = player.keep(PATTERN);
    let tile = |player: &mut Player| player.shelf(Shelf::Kept).puzzles.remove(0).tile;
    assert!(!tile(player.choose(&kept).jumps("a1-a3 b1-b3").send(Finish)).is_solved);
    let won = tile(player.choose(&kept).send(Restart).jumps("a1-c1 a2-c2").relaunch());
    assert_eq!((won.is_solved, won.progress.as_str()), (true, "Solved"));
}

#[test]
fn a_refusal_on_a_drawn_shape_gives_its_true_reason() {
    let mut player = Player::new();
    player.paste("[diagonal oo1x oox xxx / any]");
    assert_eq!(player.play().subtitle, "Board with diagonals");
    for (from, to, words) in [("b1", "d1", "across a gap"), ("a1", "c2", "not in line")] {
        assert_says(player.send(jump(from, to)).status(), words);
        assert_eq!(player.play().board.status.reason, Some("not-in-line"));
    }
    assert_eq!(player.jump("a1", "c3").marbles(), 3);
}
