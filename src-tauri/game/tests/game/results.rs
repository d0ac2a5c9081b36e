//! What a result says, where it leads, and what a newcomer is shown.

use marble_engine::Par;
use marble_game::screens::play::PlayView;
use marble_game::screens::review::ReviewView;
use marble_game::screens::review::Source;
use marble_game::screens::statistics::StatisticsView;

use crate::player::*;

fn next(player: &Player) -> (String, &str) {
    let next = player.result().next.as_ref().expect("the result leads nowhere");
    (next.place.to_string(), &next.text)
}

#[test]
fn every_recorded_or_solved_result_leads_to_a_round_that_can_be_played() {
    let kept = Player::new().keep(SIX_MARBLES);
    for (from, to, text) in [
        (EASY, EASY, "New puzzle"),
        (TRIANGLE, CHALLENGE, "Next: English cross"),
        (TODAY, "lesson/first-jump", "Learn to play"),
        ("daily/2026-12-21", TODAY, "Today’s puzzle"),
        ("collection/3", "collection/4", "Next puzzle"),
        ("collection/2", "lesson/stranding", "Next lesson"),
        ("collection/heart", "collection/bridges-1", "Next chapter"),
        ("collection/sweeps-10", "endless", "Next: Without end"),
        ("endless", "endless", "New puzzle"),
        ("collection/120", TODAY, "Today’s puzzle"),
        (&kept, TODAY, "Today’s puzzle"),
        ("lesson/chains", "lesson/target", "Next lesson"),
        ("lesson/target", TODAY, "Today’s puzzle"),
        ("lesson/cross-guided", "lesson/cross-alone", "Next lesson"),
    ] {
        let mut player = Player::new();
        player.keep(SIX_MARBLES);
        player.choose(from).follow_hints();
        assert_eq!(next(&player), (to.into(), text), "{from}");
        assert_eq!(player.send(Next).play().place, place(to));
        assert!(player.may().jump && player.play().board.picture.last_move.is_empty(), "{from}");
    }
}

#[test]
fn a_lost_round_leads_to_its_mistake_until_it_is_recorded() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.jumps(TWO_LEFT).result().next, None);
    assert!(player.may().review && player.try_to(Next).is_err());
    assert_eq!(next(player.send(Finish)), (TRIANGLE.into(), "Try again"));
    assert_eq!((player.send(Next).marbles(), player.rounds(TRIANGLE)), (14, 1));
}

#[test]
fn going_on_leaves_a_round_in_progress_as_it_is() {
    let mut player = Player::new();
    player.nth_jump(0).choose(TRIANGLE).jumps(BRILLIANT).send(Next);
    assert_eq!((player.play().place, player.marbles()), (place(CHALLENGE), 31));
    assert_eq!(player.statistics(TRIANGLE).figures.wins, 1);
}

#[test]
fn three_wins_in_a_row_lead_to_the_next_level() {
    let mut player = Player::at("triangle/easy");
    for _ in 0..2 {
        assert_eq!(next(player.follow_hints()).1, "New puzzle");
        player.send(Next);
    }
    assert_eq!(next(player.follow_hints()), ("triangle/standard".into(), "Next: Standard"));
}

#[test]
fn a_new_record_says_what_it_beat_even_after_a_kill() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.record(PERFECT_OVER_PAR, 75).status(), "One marble, on the target.");
    player.send(Restart).record(PERFECT, 30).relaunch();
    assert_eq!(player.status(), "Fewest moves yet! It was 11.");
}

#[test]
fn a_result_is_headed_by_how_it_went_and_the_celebration_grows_with_the_feat() {
    let seen = |player: &mut Player| (player.result().title.clone(), player.result().feat);
    for (place, line, title, feat) in [
        (TRIANGLE, TWO_LEFT, "One marble too many", 0),
        (CHALLENGE, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5", "25 marbles too many", 0),
        ("collection/cross", "d3-b3 d5-d3 e3-c3 b3-d3-d1", "Brilliant", 1),
        (TRIANGLE, BRILLIANT, "Brilliant", 2),
        (TRIANGLE, PERFECT_OVER_PAR, "Perfect", 3),
        (TRIANGLE, PERFECT, "Perfect", 4),
    ] {
        assert_eq!(seen(Player::at(place).jumps(line)), (title.into(), feat), "{line}");
    }
    assert_eq!(seen(Player::at(TRIANGLE).hint().jumps(PERFECT)), ("Perfect, with help".into(), 1));

    let mut player = Player::new();
    let bergholt = Par::stored(player.code().parse().unwrap()).unwrap().line;
    assert_eq!(seen(player.jumps(&bergholt.to_string())), ("Perfect".into(), 5));
    assert_says(player.status(), "Bergholt’s unbeatable record");
    assert_eq!(player.result().replay.len(), 31);
}

#[test]
fn the_grade_of_a_loss_is_in_the_small_print() {
    let mut player = Player::at(TRIANGLE);
    assert_eq!(player.jumps(TWO_LEFT).result().facts, ["Grade: Excellent", "Undos: 0", "Hints: 0"]);
    assert_eq!(player.send(Finish).result().facts[3], "Recorded");
}

#[test]
fn the_board_has_the_whole_of_the_last_move_and_its_counters_agree_with_their_numbers() {
    let mut player = Player::at(TRIANGLE);
    let words = |play: &PlayView| format!("{} {}", play.marbles_word, play.moves_word);
    assert_eq!(words(player.jump("a3", "a1").play()), "marbles move");
    let play = player.send(Restart).jumps(PERFECT).play();
    assert_eq!(words(play), "marble moves");
    assert_eq!(column(&play.board.picture.last_move, |jump| jump.from), ["a1", "a3", "c3"]);
}

#[test]
fn par_shows_during_play_wherever_there_is_one() {
    let mut player = Player::new();
    assert_eq!(player.play().par, Some(18));
    assert!(player.choose(TODAY).work().play().par.is_some());
    assert_eq!(player.choose("lesson/first-jump").work().play().par, None);
    assert_eq!(player.paste("[english d2 d3 g4 / d4]").work().play().par, None);
}

#[test]
fn a_player_is_a_newcomer_until_the_first_jump() {
    let mut player = Player::new();
    assert!(player.play().ghost.is_some());
    assert!(player.choose(EASY).relaunch().play().is_newcomer);
    assert_eq!(player.play().ghost, None, "it might show a jump that loses");
    assert!(!player.nth_jump(0).send(UNDO).play().is_newcomer);
    assert!(!player.send(Restart).choose(TRIANGLE).relaunch().play().is_newcomer);
}

#[test]
fn the_first_lessons_are_offered_before_the_first_jump_and_after_a_loss_until_a_win() {
    let offer = |player: &Player| player.play().invitation.as_ref().map(|it| it.place.to_string());
    let mut player = Player::at(TRIANGLE);
    assert_eq!(offer(&player).unwrap(), "lesson/first-jump");
    assert_eq!(offer(player.nth_jump(0)), None);
    assert!(offer(Player::new().nth_jump(0)).is_some());
    assert_eq!(offer(Player::new().jumps("d2-d4 d5-d3 b4-d4 e4-c4")), None);
    assert_eq!(
        offer(player.send(Restart).jumps(TWO_LEFT).relaunch()).unwrap(),
        "lesson/first-jump"
    );
    assert_eq!(offer(player.choose("lesson/first-jump").follow_hints()), None);
    assert_eq!(offer(player.choose(TRIANGLE)).unwrap(), "lesson/chains");
    assert_eq!(offer(player.send(Restart).round(PERFECT, 9).jumps(TWO_LEFT)), None);
}

#[test]
fn the_statistics_open_on_what_was_played_and_list_nothing_else() {
    let opened = |player: &mut Player| {
        let seen: StatisticsView = player.visit(STATISTICS);
        (seen.subject.to_string(), column(&seen.subjects, |(_, title)| title.clone()).join(", "))
    };
    let mut player = Player::new();
    assert_eq!(opened(&mut player), (CHALLENGE.into(), "English cross · Challenge".into()));
    player.choose(TODAY).follow_hints().choose(CHALLENGE);
    assert_eq!(opened(&mut player), ("dailies".into(), "Daily puzzle".into()));
    player.choose(TRIANGLE).round(PERFECT, 9).choose("collection/1").follow_hints();
    let all = "Daily puzzle, Puzzles and lessons, Triangle · Challenge";
    assert_eq!(opened(player.choose(TRIANGLE)), (TRIANGLE.into(), all.into()));

    for subject in ["dailies", "puzzles", TRIANGLE] {
        let key = player.history(subject)[0].key;
        let watched: ReviewView = player.visit(review(Source::Result { key }));
        assert_eq!(watched.steps.last().unwrap().picture.marbles.len(), 1);
    }
}
