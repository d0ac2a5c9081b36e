//! A round is helped if Hint or the coach was used in it, or it began with jumps already played.

use marble_game::screens::review::ReviewView;
use marble_game::screens::review::Source::Round;
use marble_game::screens::solution::SolutionIntention::{GoTo, PlayFromHere};
use marble_game::screens::solution::SolutionView;
use marble_game::tasks::Task;

use crate::player::*;

/// Whether the one win at the triangle's Challenge is kept from best times and from exports.
fn is_win_helped(player: &mut Player) -> bool {
    let seen = player.relaunch().statistics(TRIANGLE);
    assert_eq!(seen.figures.wins, 1);
    let signs = [
        player.play().is_helped,
        seen.history[0].is_helped,
        seen.figures.best_millis.is_none(),
        seen.ranking.is_empty(),
        !player.share_as("Me").contains("perfect"),
    ];
    assert_eq!(signs, [signs[0]; 5]);
    signs[0]
}

#[test]
fn a_hint_and_the_coach_are_help_and_the_board_shows_it() {
    let helps: [fn(&mut Player) -> &mut Player; 2] =
        [Player::hint, |player| player.with_coach().send(pick_up("c3")).work()];
    let (first, rest) = PERFECT.split_once(' ').unwrap();
    for help in helps {
        let mut player = Player::at(TRIANGLE);
        assert!(!player.jumps(first).play().is_helped);
        assert!(help(&mut player).play().is_helped && player.relaunch().play().is_helped);
        assert!(is_win_helped(player.jumps(rest)));
    }
}

#[test]
fn a_coach_that_showed_nothing_is_no_help() {
    let mut player = Player::at(TRIANGLE);
    player.with_coach().send(pick_up("e5")).work();
    let late = player.send(pick_up("a3")).task(|task| matches!(task, Task::Coach { .. }));
    let (first, rest) = PERFECT.split_once(' ').unwrap();
    assert_eq!(player.jumps(first).run_task(late).play().board.outlooks, []);
    assert!(!is_win_helped(player.jumps(rest)));
}

#[test]
fn what_was_learnt_from_a_review_or_a_solution_is_the_players_own() {
    let mut player = Player::at(TRIANGLE);
    assert!(!player.jumps(TWO_LEFT).visit::<ReviewView>(review(Round)).mistakes.is_empty());
    while player.may().undo {
        player.send(UNDO);
    }
    assert_eq!(player.visit::<SolutionView>(solution("[triangle]")).length, 13);
    assert!(!is_win_helped(player.jumps(PERFECT)));
}

#[test]
fn help_ends_with_its_round_and_comes_back_with_it() {
    for place in [EASY, TODAY, "collection/cross"] {
        let mut player = Player::at(place);
        let jumps = player.solve_elsewhere();
        assert!(!player.follow_hint().send(Restart).relaunch().play().is_helped);
        assert!(player.twin().send(UNDO).play().is_helped);
        assert_eq!(player.jumps(&jumps).result().facts[1], "Hints: 0", "{place}");
    }
}

#[test]
fn playing_on_from_a_solution_is_help_and_the_message_says_so() {
    let mut player = Player::at(TRIANGLE);
    assert!(!player.open(solution("[triangle]")).send(PlayFromHere).play().is_helped);
    player.open(solution("[triangle]")).send(GoTo { played: 12 }).send(PlayFromHere).play_out();
    assert!(player.play().is_helped);
    assert_says(player.result().share_message.as_ref().unwrap(), "with help");
    assert!(!player.send(Restart).play().is_helped);
}
