//! What counts as help, and that the player is always told.

use marble_game::Source::{self, Draft, Round};
use marble_game::screens::editor::EditorView;
use marble_game::screens::review::ReviewView;
use marble_game::screens::share::{Form, ShareView};
use marble_game::tasks::Task;

use crate::player::*;

type Errand = fn(&mut Player);

/// Whether the one win at the triangle's Challenge is kept from best times and from exports.
fn is_win_helped(player: &mut Player) -> bool {
    let seen = player.finish_if_offered().relaunch().statistics(TRIANGLE);
    assert_eq!(seen.figures.wins, 1);
    let signs = [
        player.play().is_helped,
        seen.history[0].is_helped,
        seen.figures.best_millis.is_none(),
        seen.ranking.is_empty(),
        !player.share_as("Me").contains("a3-a1"),
    ];
    assert_eq!(signs, [signs[0]; 5]);
    signs[0]
}

fn watch(player: &mut Player, source: Source) {
    assert!(player.visit::<ReviewView>(solution(source)).steps.len() > 1, "no solution is shown");
}

fn see_a_mistake(player: &mut Player, source: Source) {
    assert!(!player.visit::<ReviewView>(review(source)).mistakes.is_empty());
}

fn challenge(board: &str) -> Source {
    Source::Challenge { board: board.into() }
}

/// Plays the puzzle, by whichever jumps it takes, to a dead end.
fn lose(player: &mut Player) -> &mut Player {
    for turn in 0..20 {
        while player.may().jump {
            player.nth_jump(turn);
        }
        if player.marbles() > 1 {
            return player;
        }
        player.send(Restart);
    }
    panic!("the puzzle cannot be lost");
}

#[test]
fn a_hint_the_coach_and_the_rounds_own_solution_are_help_and_the_board_shows_it() {
    let helps: [Errand; 3] = [
        |player| _ = player.hint(),
        |player| _ = player.with_coach().send(pick_up("c3")).work(),
        |player| {
            assert!(player.visit::<ShareView>(share(Round)).solution_counts_as_help);
            let seen: ReviewView = player.visit(solution(Round));
            assert_eq!(seen.steps[13].text, "A solution in 10 moves, the fewest possible.");
        },
    ];
    let (first, rest) = PERFECT.split_once(' ').unwrap();
    for help in helps {
        let mut player = Player::at(TRIANGLE);
        assert!(!player.jumps(first).play().is_helped);
        help(&mut player);
        assert!(player.play().is_helped && player.relaunch().play().is_helped);
        assert!(!player.visit::<ShareView>(share(Round)).solution_counts_as_help);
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
fn a_review_counts_as_a_hint_only_if_a_jump_is_then_undone_and_undo_says_so_first() {
    let mut player = Player::at(TRIANGLE);
    let before = player.jumps(BRILLIANT).play();
    assert!(!before.undo_counts_as_help && !before.review_counts_as_help);
    see_a_mistake(&mut player, Round);
    let after = player.relaunch().play();
    assert!(after.undo_counts_as_help && !after.is_helped);
    assert!(!is_win_helped(&mut player.twin()));

    assert!(player.send(UNDO).play().is_helped);
    assert_eq!(player.send(Redo).result().facts[2], "1 hint");
    assert!(is_win_helped(&mut player));
}

#[test]
fn at_challenge_a_restart_leaves_a_review_behind_but_bringing_the_round_back_does_not() {
    let mut player = Player::at(TRIANGLE);
    see_a_mistake(player.jumps(TWO_LEFT), Round);
    let mut twin = player.twin();
    assert!(!is_win_helped(player.send(Restart).jumps(PERFECT)));
    twin.send(Restart).send(UNDO);
    while twin.may().undo {
        twin.send(UNDO);
    }
    assert!(is_win_helped(twin.jumps(PERFECT)));
}

#[test]
fn undo_says_first_that_it_brings_back_a_round_whose_start_has_had_help_since() {
    let mut player = Player::at(EASY);
    assert!(!player.nth_jump(0).send(Restart).play().undo_counts_as_help);
    assert!(player.hint().play().undo_counts_as_help);
    assert!(player.send(UNDO).play().is_helped);
}

#[test]
fn a_held_undo_never_counts_as_help_unannounced() {
    let mut player = Player::at(TRIANGLE);
    player.paste("a3-a1").jumps("c3-a3").paste(TWO_LEFT);
    see_a_mistake(&mut player, Round);
    assert!(player.may().bring_back && !player.play().undo_counts_as_help);
    assert!(player.try_to(HELD_UNDO).is_err());
}

#[test]
fn a_solution_watched_elsewhere_leaves_a_challenge_alone() {
    let errands: [(&str, Errand); 7] = [
        (CHALLENGE, |player| watch(player, challenge("english"))),
        (TRIANGLE, |player| watch(player, challenge("triangle"))),
        (CHALLENGE, |player| {
            assert!(!player.visit::<EditorView>(EDITOR).solution_counts_as_help);
            watch(player, Draft);
        }),
        (CHALLENGE, |player| watch(player.choose("lesson/cross-alone"), Round)),
        (TRIANGLE, |player| watch(player.choose("lesson/triangle"), Round)),
        (CHALLENGE, |player| {
            let code = player.copy(Form::PuzzleCode);
            watch(player.paste(&code), Round);
        }),
        (TRIANGLE, |player| {
            let result = player.send(Restart).round(PERFECT, 5).latest_result(TRIANGLE);
            watch(player.nth_jump(0), result);
        }),
    ];
    for (number, (place, errand)) in errands.into_iter().enumerate() {
        let mut player = Player::at(place);
        errand(player.nth_jump(0));
        assert!(!player.choose(place).play().is_helped, "{number}");
        assert_eq!(player.play_out().result().facts[2], "no hints", "{number}");
    }
    let mut player = Player::at(TRIANGLE);
    watch(&mut player, challenge("triangle"));
    assert!(!is_win_helped(player.jumps(PERFECT)));
}

#[test]
fn on_a_dealt_puzzle_every_kind_of_help_says_so_first_and_stays_with_the_start() {
    let helps: [Errand; 7] = [
        |_| {},
        |player| {
            assert!(player.visit::<ShareView>(share(Round)).solution_counts_as_help);
            watch(player, Round);
            assert!(player.play().is_helped);
        },
        |player| {
            assert!(lose(player).play().review_counts_as_help);
            see_a_mistake(player, Round);
        },
        |player| {
            let from = player.play().board.jumps[0].from;
            player.with_coach().send(pick_up(from)).work();
        },
        |player| {
            let row = lose(player).send(Finish).send(Restart).statistics(EASY).history.remove(0);
            assert!(row.review_counts_as_help);
            see_a_mistake(player, Source::Result { key: row.key });
        },
        |player| {
            let code = player.copy(Form::Code);
            player.paste(&code).hint().choose(EASY);
        },
        |player| {
            let start = draft_of(&player.play().board.picture);
            assert!(player.send(EDITOR).send(start).screen::<EditorView>().solution_counts_as_help);
            watch(player, Draft);
            assert!(player.play().is_helped);
        },
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut player = Player::at(EASY);
        let jumps = player.solve_elsewhere();
        help(&mut player);
        assert_eq!(player.relaunch().send(Restart).play().is_helped, number > 0, "{number}");
        let seen = player.jumps(&jumps).statistics(EASY);
        assert_eq!(seen.history[0].is_helped, number > 0, "{number}");
    }
}

#[test]
fn turning_between_a_review_and_a_solution_says_first_that_it_is_help() {
    let mut player = Player::at(EASY);
    lose(&mut player);
    for address in [review(Round), solution(Round)] {
        let seen: &ReviewView = player.send(address).screen();
        assert!(seen.is_pending && seen.has_round && seen.turning_counts_as_help);
    }
    assert!(!player.work().screen::<ReviewView>().turning_counts_as_help);
}

#[test]
fn a_review_that_found_no_mistake_is_no_help() {
    let places = [(EASY, false), (EASY, true), (TODAY, false), ("collection/cross", false)];
    for (place, is_from_history) in places {
        let mut player = Player::at(place);
        let jumps = player.solve_elsewhere();
        assert!(!player.jumps(&jumps).play().review_counts_as_help);
        let source = if is_from_history { player.latest_result(place) } else { Round };
        assert!(player.visit::<ReviewView>(review(source)).mistakes.is_empty());
        assert!(!player.send(Restart).play().is_helped, "{place}");
        assert_eq!(player.jumps(&jumps).result().facts[2], "no hints", "{place}");
    }
}
