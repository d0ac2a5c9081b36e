//! The review of a round, and its exercise.

use marble_game::playing::Judgement;
use marble_game::round::Place;
use marble_game::screens::review::ReviewIntention::{
    self, CloseExercise, Compare, OpenExercise, Practise, TryJump,
};
use marble_game::screens::review::Source::Round;
use marble_game::screens::review::{Comparison, ExerciseView, ReviewView, Step};

use marble_game::views::Picture;

use crate::player::*;

const DEAD_END: &str = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";

fn try_jump(from: &str, to: &str) -> ReviewIntention {
    TryJump { from: from.into(), to: to.into() }
}

fn exercise(player: &Player) -> &ExerciseView {
    player.screen::<ReviewView>().exercise.as_ref().unwrap()
}

/// The review of the round in play, once the player has asked for the better jump at `step`.
fn with_answer(player: &mut Player, step: usize) -> ReviewView {
    let open = player.open(review(Round)).work().send(Compare { step });
    let seen = open.screen::<ReviewView>().clone();
    player.close();
    seen
}

#[test]
fn a_review_opens_on_the_losing_jump_and_shows_a_better_one_when_asked() {
    let mut player = Player::new();
    assert!(player.try_to(review(Round)).is_err());
    let seen: ReviewView = player.jumps(DEAD_END).visit(review(Round));
    assert_eq!((seen.mistakes, seen.opens_on), (vec![5], 5));
    let graph = column(&seen.steps, |step| step.best.as_ref().unwrap().marbles.unwrap());
    assert_eq!(graph, [1, 1, 1, 1, 1, 1, 26]);
    let asked = &seen.steps[5];
    assert_eq!((asked.mistake.as_ref().unwrap().from, &asked.better), ("d7", &None));
    assert_eq!(asked.sentences, ["Your jump (dashed) lost the game.", "It left no other."]);
    assert!(asked.spoken.ends_with("d7-d5") && seen.comparison.is_none());

    let seen = with_answer(&mut player, 5);
    assert_says(&seen.steps[5].spoken, "d7-d5. Better: b5-d5");
    assert_says(&seen.steps[0].sentences[0], "Jump 6");
    let Comparison { with_it, without_it, .. } = seen.comparison.unwrap();
    assert_eq!((with_it.outcome.as_str(), with_it.left.len()), ("26 marbles", 26));
    assert_eq!(without_it.sequel.last().unwrap().marbles, ["d4"]);

    let better = seen.steps[5].better.as_ref().unwrap();
    player.open(review(Round)).send(Practise { step: 5 });
    player.jump(better.from, better.to).follow_hints();
    assert_eq!((player.play().place, player.marbles()), (Place::Free, 1));
    assert_eq!(player.send(Restart).rounds(CHALLENGE), 0);
    assert_eq!(player.choose(CHALLENGE).marbles(), 26);
}

#[test]
fn the_graph_drops_at_every_mistake_and_the_one_that_lost_the_game_matters_most() {
    for stride in 1..8 {
        let mut player = Player::at(TRIANGLE);
        while player.may().jump {
            player.nth_jump(player.marbles() * stride / 3);
        }
        let left = player.marbles() as u32;
        let seen: ReviewView = player.visit(review(Round));
        let graph = column(&seen.steps, |step| {
            step.best.as_ref().map(|best| (best.marbles.unwrap(), best.depth)).unwrap()
        });
        assert_eq!((graph[0], graph[graph.len() - 1].0), ((1, 1.0), left));
        let drops = (1..graph.len()).filter(|&step| graph[step] != graph[step - 1]);
        assert_eq!(seen.mistakes, drops.map(|step| step - 1).collect::<Vec<_>>());
        assert!(graph[seen.opens_on].0 == 1 && (left == 1 || graph[seen.opens_on + 1].0 > 1));
    }
}

#[test]
fn a_review_points_at_its_reasons() {
    let mut player = Player::new();
    let mut steps = |text: &str| {
        let (puzzle, jumps) = text.split_at(text.find("] ").unwrap() + 2);
        player.paste(puzzle).jumps(jumps).visit::<ReviewView>(review(Round)).steps
    };
    let first = &steps("[english e1 d2 e2 f4 f5 / d4] e2-c2 f5-f3")[0];
    assert_eq!(first.flagged, ["e1"]);
    assert_says(first.sentences.last().unwrap(), "It cut off the marked marble");
    // After b4-d4, the marbles on d3 and d4 can go up to c2 or down to c5, but not both ways.
    let first = &steps("[english c2 d3 b4 c4 c5 / d4] b4-d4 d3-d5 c5-e5")[0];
    assert_eq!(first.flagged, ["c2", "c5"]);
    assert_says(first.sentences.last().unwrap(), "one of the two marked marbles at most");
    let first = &steps("[english d2 d3 / c3] d2-d4")[0];
    assert_eq!(first.flagged, ["d1", "a4", "d4", "g4", "d7"]);
    assert_says(first.sentences.last().unwrap(), "only end on a marked hole");
}

#[test]
fn the_exercise_takes_every_jump_that_keeps_the_best_finish_and_no_other() {
    let mut player = Player::at(TRIANGLE);
    let seen: ReviewView = player.jumps(TWO_LEFT).visit(review(Round));
    let mut judgements = Vec::new();
    for &step in &seen.mistakes {
        player.open(review(Round)).work().send(OpenExercise { step });
        for jump in exercise(&player).board.jumps.clone() {
            player.open(review(Round)).work().send(OpenExercise { step });
            let judgement =
                exercise(player.send(try_jump(jump.from, jump.to)).work()).board.judgement;
            judgements.extend(judgement);

            let mut twin = player.twin();
            twin.open(review(Round)).send(Practise { step }).jump(jump.from, jump.to);
            let best = seen.steps[step].best.as_ref().unwrap();
            let is_kept = twin.follow_hints().marbles() == best.marbles.unwrap() as usize
                && (best.depth > 1.0 || twin.play().board.picture.marbles == ["a1"]);
            assert_eq!(judgement, Some(if is_kept { Judgement::Right } else { Judgement::Wrong }));
        }
    }
    assert!(judgements.contains(&Judgement::Right) && judgements.contains(&Judgement::Wrong));
}

#[test]
fn the_exercise_explains_a_refusal_leaves_the_round_alone_and_can_be_played_on() {
    let mut player = Player::new();
    let seen = with_answer(player.jumps(DEAD_END), 5);
    let better = seen.steps[5].better.as_ref().unwrap();
    player.open(review(Round)).work();
    assert!(player.try_to(OpenExercise { step: 4 }).is_err());
    assert!(player.try_to(Compare { step: 4 }).is_err());
    assert!(player.try_to(try_jump("d7", "d5")).is_err());

    assert_eq!(
        exercise(player.send(OpenExercise { step: 5 })).board.mistake.as_ref().unwrap().from,
        "d7"
    );
    assert!(player.try_to(try_jump("z9", "d5")).is_err());
    assert_says(
        &exercise(player.send(try_jump("c1", "c3"))).board.status.text,
        "That hole is taken",
    );
    assert_says(
        &exercise(player.send(try_jump("d7", "d5"))).board.status.text,
        "loses the best finish",
    );
    let solved = exercise(player.send(try_jump(better.from, better.to)));
    assert_eq!(
        (solved.board.judgement, solved.board.picture.marbles.len()),
        (Some(Judgement::Right), 26)
    );
    assert!(player.try_to(try_jump("d7", "d5")).is_err());
    assert_eq!(player.send(CloseExercise).screen::<ReviewView>().exercise, None);

    player.send(OpenExercise { step: 5 }).send(try_jump(better.from, better.to));
    assert_eq!(
        player.send(Practise { step: 5 }).play().board.picture.last_move.last(),
        Some(better)
    );
    let round = player.choose(CHALLENGE).play();
    assert!(round.board.jumps.is_empty() && !round.is_helped);
}

#[test]
fn every_lost_round_on_the_cross_has_a_reason_that_points_at_the_board() {
    for stride in 1..=12 {
        let mut player = Player::new();
        while player.may().jump {
            player.nth_jump(player.marbles() * stride / 5);
        }
        let step = player.visit::<ReviewView>(review(Round)).opens_on;
        let ReviewView { steps, comparison, .. } = with_answer(&mut player, step);
        let Comparison { with_it, without_it, slow_jumps, sentence } = comparison.unwrap();
        let Step { flagged, sentences, .. } = &steps[step];
        assert!(!flagged.is_empty());
        assert_says(&sentences[1], "mark");
        assert_eq!(steps[step + 1].best.as_ref().unwrap().marbles, Some(with_it.left.len() as u32));
        if sentence.is_some() {
            let has_it = |picture: &Picture| picture.marbles.contains(&flagged[0]);
            assert!(with_it.sequel.iter().all(has_it));
            assert_eq!(without_it.sequel.iter().position(|it| !has_it(it)), Some(slow_jumps - 1));
        }
        assert_eq!(with_it.sequel.last().unwrap().marbles, with_it.left);
        assert_eq!(without_it.sequel.last().unwrap().marbles.len(), 1);
    }
}

#[test]
fn on_a_large_board_it_opens_on_the_first_drop() {
    let mut player = Player::at("wiegleb/challenge");
    let seen: ReviewView = player.play_out().visit(review(Round));
    assert!(seen.mistakes.len() > 2);
    assert_eq!(seen.opens_on, seen.mistakes[0]);
}

#[test]
fn a_win_over_par_shows_its_first_wasted_move() {
    let mut player = Player::at(TRIANGLE);
    let seen: ReviewView = player.jumps(PERFECT_OVER_PAR).visit(review(Round));
    // The marble that has just reached b5 should have gone on to b3.
    assert_eq!((seen.mistakes, seen.opens_on, seen.has_exercises), (vec![7], 7, false));
    assert_eq!(
        seen.steps[7].sentences[1],
        "After it you needed 11 moves or more. Longer chains by one marble do it in 10."
    );
    assert!(player.open(review(Round)).work().try_to(OpenExercise { step: 7 }).is_err());
    let seen = with_answer(player.close(), 7);
    assert_eq!(seen.steps[7].better.as_ref().map(|it| (it.from, it.to)), Some(("b5", "b3")));
    assert_eq!(seen.comparison.unwrap().without_it.outcome, "10 moves");

    let in_par: ReviewView = player.send(Restart).jumps(PERFECT).visit(review(Round));
    assert_eq!(in_par.steps[0].sentences, ["Every jump was right."]);
    // Hints leave Bergholt's line when the first jump does.
    player.choose(CHALLENGE).jumps("d2-d4 d5-d3").follow_hints();
    let too_large: ReviewView = player.visit(review(Round));
    assert_says(&too_large.steps[0].sentences[0], "shows how to win in 18");
}
