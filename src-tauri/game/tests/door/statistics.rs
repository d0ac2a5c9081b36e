//! Every figure, against rounds whose sums are small enough to check by eye.

use serde_json::json;

use crate::player::{BRILLIANT, PERFECT, Player, TRIANGLE, TWO_LEFT, column};

/// A Perfect in 11 moves.
const LONGER: &str = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5 d4-b2 b5-b3 a4-a2 a1-a3-c3-a1";

#[test]
fn figures_count_hinted_rounds_but_take_no_best_from_them() {
    let mut player = Player::at(TRIANGLE);
    player.round(TWO_LEFT, 5).round(LONGER, 60).round(BRILLIANT, 40);
    player.hint().round(PERFECT, 10);
    player.round(TWO_LEFT, 1).round(LONGER, 50);
    // An abandoned board, and rounds on another board and at another level.
    player.jumps("a3-a1").press("restart");
    player.choose("triangle/easy").follow_hints().choose("english/challenge").follow_hints();

    let statistics = player.relaunch().statistics(TRIANGLE);
    let expected = json!({
        "rounds": 6, "wins": 4, "perfects": 3, "fewestMarbles": 1, "fewestMoves": 11,
        "bestMillis": 40_000, "run": 1, "longestRun": 3,
    });
    assert_eq!(statistics["figures"], expected);
    assert_eq!(statistics["successRate"], 4.0 / 6.0);
    assert_eq!(column(&statistics["ranking"], "millis"), json!([40_000, 50_000, 60_000]));
    assert_eq!(column(&statistics["marblesLeft"], "rounds"), json!([4, 2, 0, 0, 0, 0, 0, 0]));
    let rates = json!([0.0, 0.5, 2.0 / 3.0, 0.75, 0.6, 4.0 / 6.0]);
    assert_eq!(column(&statistics["trend"]["points"], "rate"), rates);
    assert_eq!(statistics["history"][0]["jumps"], LONGER);
    assert_eq!(statistics["history"][5]["ended"], "2026-12-25T12:00:05");

    let easy = &player.statistics("triangle/easy")["figures"];
    assert_eq!(
        [&easy["rounds"], &easy["bestMillis"], &easy["fewestMoves"]],
        [&json!(1), &json!(null), &json!(null)]
    );
}

#[test]
fn the_ranking_keeps_the_ten_fastest_and_the_trend_slides() {
    let mut player = Player::at(TRIANGLE);
    for seconds in [7, 12, 3, 9, 1, 11, 5, 8, 2, 10, 6, 4] {
        player.round(PERFECT, seconds);
    }
    for _ in 0..8 {
        player.round(TWO_LEFT, 1);
    }
    let statistics = player.statistics(TRIANGLE);
    let fastest: Vec<_> = (1..=10).map(|seconds| seconds * 1000).collect();
    assert_eq!(column(&statistics["ranking"], "millis"), json!(fastest));
    assert_eq!(statistics["trend"]["points"][19], json!({ "round": 20, "rate": 0.2 }));
    assert_eq!(statistics["pages"], 2);
}

#[test]
fn a_result_says_which_records_it_sets() {
    let mut player = Player::at(TRIANGLE);
    let mut record = |line: &str, seconds| {
        let (first, rest) = line.split_once(' ').unwrap();
        if player.press("restart").jumps(first).wait(seconds).jumps(rest).may("finish") {
            player.press("finish");
        }
        player.relaunch().play()["result"]["record"].clone()
    };
    assert_eq!(record(TWO_LEFT, 9), json!(null));
    assert_eq!(record(BRILLIANT, 30), "New records: time, marbles");
    assert_eq!(record(LONGER, 30), "New records: moves, run of wins");
    assert_eq!(record(TWO_LEFT, 1), json!(null));
    assert_eq!(record(LONGER, 29), "New record: time");
}

#[test]
fn a_reset_erases_one_board_and_level_for_good() {
    let mut player = Player::at("triangle/easy");
    player.follow_hints().choose(TRIANGLE).jumps(PERFECT);
    player.send(json!({ "type": "reset-statistics", "category": TRIANGLE })).relaunch();
    assert_eq!(player.press("restart").rounds(TRIANGLE), 0);
    assert_eq!(player.rounds("triangle/easy"), 1);
}
