//! Daily puzzles, the collection, the editor and pasting.

use std::time::Duration;

use marble_game::Export;
use serde_json::{Value, json};

use crate::player::{PERFECT, Player, TRIANGLE, column, plain};

const TODAY: &str = "daily/2026-12-25";
const DAY: u64 = 24 * 3600;

fn calendar(player: &mut Player) -> Value {
    player.visit(json!({ "name": "daily", "monthsBack": 0 }))
}

fn shelf(player: &mut Player, shelf: &str) -> Value {
    player.visit(json!({ "name": "collection", "shelf": shelf, "page": null }))
}

fn draft(player: &mut Player, marbles: &str, target: Option<&str>) -> Value {
    let marbles: Vec<_> = marbles.split_whitespace().collect();
    player
        .send(json!({ "type": "draft", "board": "english", "marbles": marbles, "target": target }));
    player.work().view["screen"].clone()
}

#[test]
fn the_run_counts_days_solved_on_the_day() {
    let mut player = Player::at(TODAY);
    player.follow_hints().choose("daily/2026-12-24").follow_hints();
    let seen = calendar(&mut player);
    assert_eq!(
        (&seen["run"], &seen["solved"], &seen["days"][24]["isHinted"]),
        (&json!(1), &json!(2), &json!(true))
    );
    let states = column(&seen["days"], "state");
    assert_eq!(states.as_array().unwrap()[22..26], ["open", "solved-late", "solved", "closed"]);
    assert!(player.try_to(json!({ "type": "choose", "place": "daily/2026-12-26" })).is_err());

    assert_eq!(calendar(player.wait(DAY).relaunch())["run"], 1);
    assert_eq!(calendar(player.choose("daily/2026-12-26").follow_hints())["run"], 2);
    assert_eq!(calendar(player.wait(2 * DAY))["run"], 0);
    assert_eq!(player.rounds("english/standard") + player.rounds("english/challenge"), 0);
}

#[test]
fn midnight_travel_and_a_changed_date_lose_nothing() {
    let mut player = Player::at(TODAY);
    let jump = player.hint().play()["hint"].clone();
    let position = player.jump(&jump).play()["picture"].clone();
    player.wait(DAY).choose("daily/2026-12-26").follow_hints().relaunch();
    assert_eq!(player.choose(TODAY).play()["picture"], position);

    // West, to where it is still the 25th.
    player.send(json!({ "type": "show", "utcOffsetMinutes": -13 * 60 }));
    assert_eq!(calendar(player.follow_hints())["run"], 2);

    player.now.wall -= Duration::from_secs(400 * DAY);
    assert_eq!(calendar(player.relaunch().choose("daily/2026-12-26"))["solved"], 2);
}

#[test]
fn the_collection_keeps_a_round_for_each_puzzle_and_the_best_result() {
    let mut player = Player::new();
    player.jumps("d2-d4").choose("collection/plus").jumps("d3-d1").choose("collection/cross");
    let cross = |player: &mut Player| shelf(player, "figures")["puzzles"][0][0]["progress"].clone();
    player.jumps("d3-d1 d5-d3 d3-f3").press("finish");
    assert_eq!(cross(&mut player), "Very good, 2 moves");
    player.press("restart").jumps("d3-b3 d5-d3 e3-c3 b3-d3 d2-d4");
    assert_eq!(player.play()["next"], "collection/plus");
    player.press("restart").follow_hints().choose("collection/plus").relaunch();
    assert_eq!(cross(&mut player), "Perfect, 5 moves");
    assert_eq!(shelf(&mut player, "figures")["tally"], "1 of 6 solved");
    assert_eq!((player.marbles(), player.choose("english/challenge").marbles()), (8, 31));
    assert_eq!(player.rounds("english/challenge"), 0);
}

#[test]
fn the_editor_gives_a_verdict_and_plays_keeps_or_solves_the_position() {
    let mut player = Player::new();
    player.show(json!({ "name": "editor" }));
    for (marbles, target, verdict) in [
        ("", None, None),
        ("d2 d3", Some("c3"), Some("elsewhere")),
        ("d2 d5", None, Some("lost")),
        ("d2 d3 c4", Some("b4"), Some("target")),
    ] {
        assert_eq!(draft(&mut player, marbles, target)["verdict"], json!(verdict), "{marbles}");
    }
    let code = player.relaunch().visit(json!({ "name": "editor" }))["code"].clone();
    let watched =
        player.visit(json!({ "name": "review", "source": { "type": "draft" }, "solution": true }));
    assert_eq!(watched["steps"][2]["picture"]["marbles"], json!(["b4"]));

    player
        .send(json!({ "type": "keep", "code": code }))
        .send(json!({ "type": "keep", "code": code }));
    assert_eq!(column(&shelf(player.relaunch(), "kept")["kept"], "code"), json!([code]));
    assert_eq!(
        player.paste(code.as_str().unwrap()).jumps("d2-d4-b4").play()["result"]["grade"],
        "perfect"
    );
    assert_eq!(
        shelf(player.send(json!({ "type": "discard", "code": code })), "kept")["kept"],
        json!([])
    );
}

#[test]
fn a_pasted_round_is_never_the_players_result_and_displaces_nothing() {
    let mut sender = Player::at(TRIANGLE);
    sender.jumps(PERFECT).show(json!({ "name": "share", "source": { "type": "round" } }));
    for export in [Export::Code, Export::Jumps] {
        let mut player = Player::at(TRIANGLE);
        player.jumps("c3-a1").paste(&sender.export(export)).relaunch();
        assert_eq!(player.play()["result"]["grade"], "perfect");
        assert!(player.try_to(plain("finish")).is_err());
        player.press("undo").press("redo").press("restart").jumps(PERFECT);
        assert_eq!((player.rounds(TRIANGLE), player.choose(TRIANGLE).marbles()), (0, 13));
    }
    assert_eq!(Player::new().paste(&sender.export(Export::PuzzleCode)).marbles(), 14);
}

#[test]
fn a_bad_paste_says_why_and_changes_nothing() {
    let mut player = Player::new();
    for (text, words) in [
        ("d2-d4 f3-d3 d1-d3", "Jump 3 (d1-d3) is refused. That hole is taken."),
        ("hello", "neither a code nor a jump"),
        ("MS1-0000", "mistyped"),
        ("[english d4 / d4]", "no jump to play"),
        (&"d2-d4 ".repeat(4000), "the limit is 20 kB"),
    ] {
        assert!(player.paste(text).message().contains(words), "{}", player.message());
        assert_eq!(player.play()["place"], "english/challenge");
    }
}

#[test]
fn nothing_that_the_page_could_send_about_these_screens_causes_a_panic() {
    let mut player = Player::new();
    let open = |screen: Value| json!({ "type": "open", "screen": screen });
    for (intention, is_taken) in [
        (json!({ "type": "choose", "place": "free" }), false),
        (json!({ "type": "choose", "place": "daily/-009999-01-01" }), true),
        (json!({ "type": "practise", "step": 0 }), false),
        (json!({ "type": "keep", "code": "MS1" }), false),
        (json!({ "type": "draft", "board": "english", "marbles": [], "target": null }), false),
        (open(json!({ "name": "daily", "monthsBack": u16::MAX })), true),
        (open(json!({ "name": "collection", "shelf": "kept", "page": u32::MAX })), true),
        (open(json!({ "name": "share", "source": { "type": "result", "id": "0" } })), false),
        (open(json!({ "name": "share", "source": { "type": "challenge", "board": "go" } })), false),
        (open(json!({ "name": "editor" })), true),
        (json!({ "type": "draft", "board": "triangle", "marbles": ["g7"], "target": null }), false),
        (json!({ "type": "draft", "board": "triangle", "marbles": [], "target": "a1" }), true),
        (open(json!({ "name": "review", "source": { "type": "draft" }, "solution": false })), true),
        (open(json!({ "name": "review", "source": { "type": "draft" }, "solution": true })), true),
        (json!({ "type": "practise", "step": u32::MAX }), false),
    ] {
        assert_eq!(player.try_to(intention.clone()).is_ok(), is_taken, "{intention}");
        player.work();
    }
    assert_eq!(player.relaunch().notice(), "");
}

#[test]
fn on_a_board_too_large_to_search_a_lost_game_still_offers_a_way_back() {
    let mut player = Player::at("wiegleb/challenge");
    while player.may("jump") {
        let jumps = player.play()["jumps"].as_array().unwrap().clone();
        player.jump(&jumps[jumps.len() / 2]);
    }
    player.hint();
    assert!(player.status().ends_with("and perhaps later."), "{}", player.status());
    assert_eq!(player.press("rewind").follow_hints().marbles(), 1);
}
