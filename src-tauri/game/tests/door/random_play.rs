//! Any sequence of intentions and kills, against a plain account of what must be recorded.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::player::{Player, TRIANGLE, plain};

const CATEGORIES: [&str; 2] = [TRIANGLE, "triangle/easy"];

#[derive(Default)]
struct Account {
    /// The category of each round that must be in the history, and whether it must be hinted.
    recorded: BTreeMap<String, (Value, bool)>,
    hinted_rounds: BTreeSet<String>,
    hinted_starts: BTreeSet<String>,
    starts: BTreeMap<String, String>,
}

impl Account {
    fn record(&mut self, play: &Value) {
        let id = play["round"].as_str().unwrap();
        let is_hinted = self.hinted_rounds.contains(id);
        self.recorded.entry(id.into()).or_insert((play["category"].clone(), is_hinted));
    }

    fn follow(&mut self, before: &Value, kind: &str, after: &Value) {
        let is_win = before["picture"]["marbles"].as_array().unwrap().len() == 1;
        let is_over = !before["result"].is_null();
        if kind == "finish" || (kind == "restart" && is_win) || (kind == "new-puzzle" && is_over) {
            self.record(before);
        }
        let id = after["round"].as_str().unwrap();
        let start = self.starts.entry(id.into()).or_insert(after["picture"]["marbles"].to_string());
        if !after["status"]["verdict"].is_null() {
            self.hinted_rounds.insert(id.into());
            self.hinted_starts.extend((after["category"] != TRIANGLE).then(|| start.clone()));
        }
        // A round that was out of jumps before the help came owes it nothing.
        if after["result"].is_null() && self.hinted_starts.contains(start) {
            self.hinted_rounds.insert(id.into());
        }
        if after["result"]["grade"] == "perfect" {
            self.record(after);
        }
    }
}

fn step(player: &mut Player, choice: usize) -> &'static str {
    const KINDS: [&str; 11] = [
        "undo",
        "undo",
        "redo",
        "restart",
        "new-puzzle",
        "finish",
        "hint",
        "rewind",
        "pause",
        "resume",
        "resume",
    ];
    match choice % 40 {
        index @ 0..11 if player.try_to(plain(KINDS[index])).is_ok() => return KINDS[index],
        11 => player.relaunch(),
        12 => player.work(),
        13 => player.choose(CATEGORIES[choice / 40 % 2]),
        _ if player.may("jump") => {
            let jumps = player.play()["jumps"].as_array().unwrap().clone();
            player.jump(&jumps[choice / 40 % jumps.len()])
        }
        _ => player.wait(1),
    };
    ""
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(2), ..Default::default() })]

    #[test]
    fn no_round_is_recorded_twice_no_win_lost_and_no_hint_shed(
        choices in prop::collection::vec(0..4000_usize, 400),
    ) {
        let mut player = Player::at(CATEGORIES[1]);
        let mut account = Account::default();
        account.follow(player.play(), "", player.play());
        for choice in choices {
            let before = player.play().clone();
            let kind = step(&mut player, choice);
            account.follow(&before, kind, player.play());
        }
        player.relaunch();
        let mut history = Vec::new();
        for category in CATEGORIES {
            for page in 0..player.statistics(category)["pages"].as_u64().unwrap() {
                let rows = player.visit(json!({ "name": "statistics", "category": category, "page": page }));
                for row in rows["history"].as_array().unwrap() {
                    history.push((row["id"].as_str().unwrap().to_owned(), (json!(category), row["hinted"] == true)));
                }
            }
        }
        history.sort_by(|a, b| a.0.cmp(&b.0));
        prop_assert_eq!(history, Vec::from_iter(account.recorded));
    }
}
