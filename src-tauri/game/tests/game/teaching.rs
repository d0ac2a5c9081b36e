//! What the coach, reviews and par show.

use marble_game::round::Place;
use marble_game::screens::Source::Round;
use marble_game::screens::review::ReviewIntention::Practise;
use marble_game::screens::review::ReviewView;
use marble_game::views::{JumpView, Verdict};

use crate::player::*;

#[test]
fn the_coach_is_off_at_first_and_then_marks_the_jumps_of_the_marble_in_hand() {
    let mut player = Player::at(TRIANGLE);
    assert!(player.try_to(pick_up("a3")).is_err());
    let marks = &player.with_coach().send(pick_up("a3")).work().play().outlooks;
    assert_eq!(marks, &[(JumpView { from: "a3", over: "a2", to: "a1" }, Verdict::Target)]);
}

#[test]
fn a_review_names_the_losing_jump_and_a_better_one() {
    let mut player = Player::new();
    player.jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4");
    assert!(player.try_to(review(Round)).is_err());
    let seen: ReviewView = player.jumps("d7-d5").visit(review(Round));
    assert_eq!(seen.mistakes, [5]);
    assert!(seen.steps[5].text.starts_with("The next jump, d7-d5, lost the game"));
    assert_eq!(seen.steps[0].text, "Jump 6 lost the game.");

    let better = seen.steps[5].better.as_ref().unwrap();
    player.open(review(Round)).send(Practise { step: 5 });
    player.jump(better.from, better.to).follow_hints();
    assert_eq!((player.play().place, player.marbles()), (Place::Free, 1));
    assert_eq!(player.send(Restart).rounds(CHALLENGE), 0);
    assert_eq!(player.choose(CHALLENGE).marbles(), 26);
}

#[test]
fn a_review_shows_short_proofs_on_the_board() {
    let mut player = Player::new();
    let mut steps = |text| player.paste(text).visit::<ReviewView>(review(Round)).steps;
    assert_eq!(steps("[english e1 d2 e2 f4 f5 / d4] e2-c2 f5-f3")[1].flagged, ["e1"]);
    assert_eq!(steps("[english d2 d3 / c3] d2-d4")[0].flagged, ["d1", "a4", "d4", "g4", "d7"]);
}

#[test]
fn the_result_gives_par_and_says_fewest_only_of_what_is_proved() {
    for (place, par) in [
        (CHALLENGE, "(fewest: 18)"),
        (TRIANGLE, "(fewest: 10)"),
        ("french/challenge", "(best known: 20)"),
        ("wiegleb/challenge", "(par: 23)"),
        ("collection/pyramid", "(fewest: 8)"),
        ("french/standard", "(fewest: "),
        ("daily/2026-12-20", "(fewest: "),
    ] {
        assert_says(&Player::at(place).follow_hints().work().result().facts[0], par);
    }
}

#[test]
fn a_dead_end_is_not_shown_as_beating_the_fewest_moves() {
    let mut player = Player::at(CHALLENGE);
    player.jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").work();
    assert_eq!(player.result().facts[0], "6 moves (solvable in 18)");
}
