//! What a result says, where it leads, and what a newcomer is shown.

use marble_game::Source;
use marble_game::screens::review::ReviewView;
use marble_game::screens::statistics::StatisticsView;

use crate::player::*;

fn next(player: &Player) -> (String, &str) {
    let next = player.result().next.as_ref().expect("the result leads nowhere");
    (next.place.to_string(), &next.text)
}

fn offers(player: &Player) -> Vec<String> {
    column(&player.result().offers, |offer| offer.place.to_string())
}

#[test]
fn every_recorded_or_solved_result_leads_to_a_round_that_can_be_played() {
    let kept = Player::new().keep(SIX_MARBLES);
    for (from, to, text) in [
        (EASY, EASY, "New puzzle"),
        (TRIANGLE, CHALLENGE, "Next: English cross"),
        (TODAY, "collection/1", "Next: Collection"),
        ("daily/2026-12-21", TODAY, "Today’s puzzle"),
        ("collection/1", "collection/2", "Next puzzle"),
        ("collection/120", TODAY, "Today’s puzzle"),
        (&kept, TODAY, "Today’s puzzle"),
        ("lesson/cross-guided", "lesson/cross-alone", "Next lesson"),
    ] {
        let mut player = Player::new();
        player.keep(SIX_MARBLES);
        player.choose(from).follow_hints();
        assert_eq!(next(&player), (to.into(), text), "{from}");
        assert_eq!(player.send(Next).play().place, place(to));
        assert!(player.may().jump && player.play().board.last_jump.is_none(), "{from}");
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
    assert_eq!(player.record(PERFECT_OVER_PAR, 75).result().praise, [""; 0]);
    assert!(!player.result().is_in_par);
    player.send(Restart).record(PERFECT, 30).relaunch();
    assert!(player.result().is_in_par);
    assert_eq!(player.result().praise[0], "In par: it cannot be done in fewer moves.");
    for beaten in ["It was 1:15.", "Your best was 11.", "2 wins in a row! Your best was 1."] {
        assert_says(&player.result().praise[1], beaten);
    }
}

#[test]
fn par_shows_during_play_wherever_there_is_one() {
    let mut player = Player::new();
    assert_eq!(player.play().par, Some(18));
    assert_says(player.nth_jump(0).status(), "Par is the number of moves to aim for");
    assert_eq!(player.nth_jump(0).status(), "30 marbles left.");
    assert!(player.choose(TODAY).work().play().par.is_some());
    assert_eq!(player.choose("lesson/first-jump").work().play().par, None);
    assert_eq!(player.paste("[english d2 d3 g4 / d4]").work().play().par, None);
}

#[test]
fn the_marbles_that_can_jump_are_shown_until_the_first_jump() {
    let mut player = Player::new();
    assert!(player.choose(EASY).relaunch().play().is_newcomer);
    assert!(!player.nth_jump(0).send(UNDO).play().is_newcomer);
    assert!(!player.send(Restart).choose(TRIANGLE).relaunch().play().is_newcomer);
}

#[test]
fn only_the_first_lost_challenge_offers_the_lessons_and_an_easy_puzzle() {
    let mut player = Player::at(TRIANGLE);
    let offered = ["lesson/first-jump", "triangle/easy"];
    assert_eq!(offers(player.jumps(TWO_LEFT).relaunch()), offered);
    assert_eq!(offers(player.send(Restart).relaunch().jumps(TWO_LEFT)), [""; 0]);
    assert_eq!(offers(player.choose(CHALLENGE).play_out()), [""; 0]);
    assert_eq!(offers(Player::at(TRIANGLE).round(PERFECT, 9).jumps(TWO_LEFT)), [""; 0]);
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
