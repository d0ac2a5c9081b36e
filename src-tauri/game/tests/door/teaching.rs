//! The coach, reviews, solutions and par, and how each counts as help.

use serde_json::{Value, json};

use crate::player::{BRILLIANT, PERFECT, Player, TRIANGLE, TWO_LEFT};

const EASY: &str = "english/easy";

fn review(source: Value) -> Value {
    json!({ "name": "review", "source": source, "solution": false })
}

fn solution(source: Value) -> Value {
    json!({ "name": "review", "source": source, "solution": true })
}

fn round() -> Value {
    json!({ "type": "round" })
}

fn coach<'a>(player: &'a mut Player, from: &str) -> &'a mut Player {
    player.configure("coach", json!(true)).send(json!({ "type": "coach", "from": from }))
}

/// Whether the one win at the triangle's Challenge is kept from best times and from exports.
fn is_helped(player: &mut Player) -> bool {
    if player.may("finish") {
        player.press("finish");
    }
    let statistics = player.relaunch().statistics(TRIANGLE);
    assert_eq!(statistics["figures"]["wins"], 1);
    let signs = [
        statistics["history"][0]["hinted"] == true,
        statistics["figures"]["bestMillis"].is_null(),
        statistics["ranking"] == json!([]),
        !player.share_as("Me").contains("a3-a1"),
    ];
    assert_eq!(signs, [signs[0]; 4]);
    signs[0]
}

/// The jumps of a solution to the puzzle in play, found on another device.
fn answer(player: &mut Player) -> String {
    let code = player.visit(json!({ "name": "share", "source": round() }))["code"].clone();
    let mut other = Player::new();
    other.paste(code.as_str().unwrap()).press("restart").follow_hints();
    let text = other
        .show(json!({ "name": "share", "source": round() }))
        .export(marble_game::Export::Jumps);
    text.split_once("] ").unwrap().1.to_owned()
}

#[test]
fn the_coach_is_off_at_first_and_what_it_shows_makes_the_round_hinted() {
    let mut player = Player::at(TRIANGLE);
    assert!(player.try_to(json!({ "type": "coach", "from": "a3" })).is_err());
    let marks = coach(&mut player, "a3").work().play()["outlooks"].clone();
    assert_eq!(marks, json!([[{ "from": "a3", "over": "a2", "to": "a1" }, "target"]]));
    assert!(is_helped(player.jumps(PERFECT)));
}

#[test]
fn a_coach_that_showed_nothing_is_no_help() {
    let mut player = Player::at(TRIANGLE);
    coach(&mut player, "e5").work();
    let late = coach(&mut player, "a3").game.take_job().unwrap();
    let (first, rest) = PERFECT.split_once(' ').unwrap();
    let view = player.jumps(first).game.complete(late.run(), Player::new().now);
    assert_eq!(player.see(view).play()["outlooks"], json!([]));
    assert!(!is_helped(player.jumps(rest)));
}

#[test]
fn a_review_names_the_losing_jump_and_a_better_one() {
    let mut player = Player::new();
    player.jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4");
    assert!(player.try_to(json!({ "type": "open", "screen": review(round()) })).is_err());
    let seen = player.jumps("d7-d5").visit(review(round()));
    assert_eq!(seen["slips"], json!([5]));
    assert!(
        seen["steps"][5]["text"]
            .as_str()
            .unwrap()
            .starts_with("The next jump, d7-d5, lost the game")
    );
    assert_eq!(seen["steps"][0]["text"], "Jump 6 lost the game.");

    player.show(review(round())).send(json!({ "type": "practise", "step": 5 })).close();
    player.jump(&seen["steps"][5]["better"]).follow_hints();
    assert_eq!((&player.play()["place"], player.marbles()), (&json!("free"), 1));
    assert_eq!(player.press("restart").rounds("english/challenge"), 0);
    assert_eq!(player.choose("english/challenge").marbles(), 26);
}

#[test]
fn a_review_shows_short_proofs_on_the_board() {
    let mut player = Player::new();
    let stranded = player.paste("[english e1 d2 e2 f4 f5 / d4] e2-c2 f5-f3").visit(review(round()));
    assert_eq!(stranded["steps"][1]["flagged"], json!(["e1"]));
    let class = player.paste("[english d2 d3 / c3] d2-d4").visit(review(round()));
    assert_eq!(class["steps"][0]["flagged"], json!(["d1", "a4", "d4", "g4", "d7"]));
}

#[test]
fn a_review_counts_as_a_hint_only_if_a_jump_is_then_undone() {
    let reviewed = || {
        let mut player = Player::at(TRIANGLE);
        player.jumps(BRILLIANT).visit(review(round()));
        player.relaunch();
        player
    };
    assert!(!is_helped(&mut reviewed()));
    let mut player = reviewed();
    assert_eq!(player.press("undo").press("redo").play()["result"]["facts"][2], "1 hint");
    assert!(is_helped(&mut player));
}

#[test]
fn at_challenge_a_restart_leaves_a_review_behind_but_bringing_the_round_back_does_not() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(TWO_LEFT).visit(review(round()));
    let mut twin = Player::open(player.disk.copy());
    assert!(!is_helped(player.press("restart").jumps(PERFECT)));
    twin.press("restart").press("undo");
    while twin.may("undo") {
        twin.press("undo");
    }
    assert!(is_helped(twin.jumps(PERFECT)));
}

#[test]
fn watching_a_solution_is_a_hint_for_a_round_in_progress_from_wherever_it_is_watched() {
    let challenge = json!({ "type": "challenge", "board": "triangle" });
    let (first, rest) = PERFECT.split_once(' ').unwrap();
    for source in [round(), challenge.clone()] {
        let mut player = Player::at(TRIANGLE);
        let seen = player.jumps(first).visit(solution(source));
        assert_eq!(seen["steps"][13]["text"], "A solution in 10 moves, the fewest possible.");
        assert!(is_helped(player.jumps(rest)));
    }
    let mut player = Player::at(TRIANGLE);
    player.visit(solution(challenge));
    assert!(!is_helped(player.jumps(PERFECT)));
}

#[test]
fn on_a_dealt_puzzle_every_kind_of_help_stays_with_the_start() {
    let helps: [fn(&mut Player); 6] = [
        |_| {},
        |player| drop(player.visit(solution(round()))),
        |player| drop(player.play_out().visit(review(round()))),
        |player| {
            let from = player.play()["jumps"][0]["from"].clone();
            coach(player, from.as_str().unwrap()).work();
        },
        |player| {
            if player.play_out().may("finish") {
                player.press("finish");
            }
            let id = player.press("restart").statistics(EASY)["history"][0]["id"].clone();
            player.visit(review(json!({ "type": "result", "id": id })));
        },
        |player| {
            let code = player.visit(json!({ "name": "share", "source": round() }))["code"].clone();
            player.paste(code.as_str().unwrap()).hint().choose(EASY);
        },
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut player = Player::at(EASY);
        let jumps = answer(&mut player);
        help(&mut player);
        player.relaunch().press("restart").jumps(&jumps);
        assert_eq!(player.statistics(EASY)["history"][0]["hinted"], number > 0, "{number}");
    }
}

#[test]
fn the_result_gives_par_and_says_fewest_only_of_what_is_proved() {
    for (place, par) in [
        ("english/challenge", "(fewest: 18)"),
        (TRIANGLE, "(fewest: 10)"),
        ("french/challenge", "(best known: 20)"),
        ("wiegleb/challenge", "(par: 26)"),
        ("collection/pyramid", "(fewest: 8)"),
        ("french/standard", "(fewest: "),
        ("daily/2026-12-20", "(fewest: "),
    ] {
        let facts = Player::at(place).follow_hints().work().play()["result"]["facts"][0].clone();
        assert!(facts.as_str().unwrap().contains(par), "{facts}");
    }
}

#[test]
fn a_dead_end_is_not_shown_as_beating_the_fewest_moves() {
    let mut player = Player::at("english/challenge");
    player.jumps("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").work();
    assert_eq!(player.play()["result"]["facts"][0], "6 moves (solvable in 18)");
}
