//! Every figure, against rounds whose sums are small enough to check by eye.

use marble_game::screens::statistics::StatisticsIntention::Reset;
use marble_game::statistics::{Figures, TrendPoint};

use crate::player::*;

/// A Perfect in 11 moves.
const LONGER: &str = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5 d4-b2 b5-b3 a4-a2 a1-a3-c3-a1";

#[test]
fn figures_count_hinted_rounds_but_take_no_best_from_them() {
    let mut player = Player::at(TRIANGLE);
    player.round(TWO_LEFT, 5).round(LONGER, 60).round(BRILLIANT, 40);
    player.hint().round(PERFECT, 10);
    player.round(TWO_LEFT, 1).round(LONGER, 50);
    // An abandoned board, and rounds on another board and at another level.
    player.jumps("a3-a1").send(Restart);
    player.choose("triangle/easy").follow_hints().choose(CHALLENGE).follow_hints();

    let seen = player.relaunch().statistics(TRIANGLE);
    let expected = Figures {
        rounds: 6,
        wins: 4,
        perfects: 3,
        fewest_marbles: Some(1),
        fewest_moves: Some(11),
        best_millis: Some(40_000),
        run: 1,
        longest_run: 3,
    };
    assert_eq!(seen.figures, expected);
    assert_eq!(seen.level.success_rate, Some(4.0 / 6.0));
    assert_eq!(column(&seen.ranking, |row| row.millis), [40_000, 50_000, 60_000]);
    assert_eq!(column(&seen.level.marbles_left, |bar| bar.rounds), [4, 2, 0, 0, 0, 0, 0, 0]);
    let rates = [0.0, 0.5, 2.0 / 3.0, 0.75, 0.6, 4.0 / 6.0];
    assert_eq!(column(&seen.level.trend.points, |point| point.rate), rates);
    assert_says(&seen.level.trend_caption, "after each round");
    assert_eq!(seen.history[5].ended.as_ref().unwrap(), "2026-12-25T12:00:05");

    let easy = player.statistics("triangle/easy").figures;
    assert_eq!((easy.rounds, easy.best_millis, easy.fewest_moves), (1, None, None));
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
    let seen = player.statistics(TRIANGLE);
    let fastest: Vec<_> = (1..=10).map(|seconds| seconds * 1000).collect();
    assert_eq!(column(&seen.ranking, |row| row.millis), fastest);
    assert_eq!(seen.level.trend.points[19], TrendPoint { round: 20, rate: 0.2 });
    assert_says(&seen.level.trend_caption, "your last 10 rounds");
    assert_eq!(player.history(TRIANGLE).len(), 20);
}

#[test]
fn a_result_says_which_records_it_sets() {
    let mut player = Player::at(TRIANGLE);
    for (line, seconds, record) in [
        (TWO_LEFT, 9, None),
        (BRILLIANT, 30, Some("Fewest marbles yet! It was 2.")),
        (LONGER, 30, Some("A record: 2 wins in a row!")),
        (TWO_LEFT, 1, None),
        (LONGER, 29, Some("Best time! It was 0:30.")),
    ] {
        player.send(Restart).record(line, seconds).relaunch();
        assert_eq!(player.status(), record.unwrap_or("No marble can jump."));
    }
}

#[test]
fn a_reset_erases_one_board_and_level_for_good() {
    let mut player = Player::at("triangle/easy");
    player.follow_hints().choose(TRIANGLE).jumps(PERFECT);
    player.open(statistics(TRIANGLE, 0)).send(Reset).close();
    assert_eq!((player.marbles(), player.relaunch().marbles()), (14, 14));
    assert_eq!(player.send(Restart).rounds(TRIANGLE), 0);
    assert_eq!(player.rounds("triangle/easy"), 1);
}
