//! Real files of each format version, which every later release must open whole.

use std::fs;
use std::path::Path;

use marble_game::{Export, SaveFile, Twin};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, TRIANGLE, column};

const SAVES: [(SaveFile, &str); 3] = [
    (SaveFile::State, "state.json"),
    (SaveFile::History, "history.jsonl"),
    (SaveFile::Group, "group.jsonl"),
];

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/1").join(name))
        .unwrap()
}

fn with_the_sample_saves() -> Player {
    let disk = Disk::default();
    for (file, name) in SAVES {
        disk.put(file, &[Twin::Main, Twin::Backup], sample(name));
    }
    Player::open(disk)
}

fn assert_has_everything(player: &mut Player) {
    assert_eq!((player.notice(), &player.view["settings"]["theme"]), ("", &json!("dark")));
    assert_eq!((player.marbles(), player.seconds()), (30, 42));
    assert_eq!(player.press("resume").press("redo").marbles(), 29);
    assert_eq!(player.choose(TRIANGLE).press("undo").marbles(), 12);
    for (place, marbles) in [("collection/plus", 8), ("lesson/three", 3), ("free", 2)] {
        assert_eq!(player.choose(place).marbles(), marbles, "{place}");
    }
    for helped in ["french/easy", "daily/2026-12-24"] {
        assert_eq!(
            player.choose(helped).press("restart").play_out().play()["result"]["facts"][2],
            "with help"
        );
    }

    let statistics = player.statistics(TRIANGLE);
    assert_eq!(
        column(&statistics["history"], "title"),
        json!(["Brilliant", "Excellent", "Perfect"])
    );
    assert_eq!(column(&statistics["history"], "hinted"), json!([true, false, false]));
    assert_eq!(column(&statistics["group"]["ranking"], "player"), json!(["Zoé B", null]));
    assert_eq!(statistics["figures"]["bestMillis"], 20_000);

    let mut look = |screen: Value, at: &str| player.visit(screen).pointer(at).cloned().unwrap();
    let shelf = |name| json!({ "name": "collection", "shelf": name, "page": null });
    assert_eq!(look(json!({ "name": "daily", "monthsBack": 0 }), "/run"), 1);
    assert_eq!(look(json!({ "name": "lessons" }), "/lessons/0/isSolved"), true);
    assert_eq!(look(shelf("figures"), "/puzzles/0/0/progress"), "Perfect, 5 moves");
    assert_eq!(look(shelf("kept"), "/kept/0/picture/target"), "b4");
    assert_eq!(look(json!({ "name": "editor" }), "/picture/marbles"), json!(["d2", "d3", "c4"]));
    assert_eq!(look(json!({ "name": "transfer" }), "/ownName"), "Sample");
}

#[test]
fn the_saves_of_version_1_open_whole() {
    assert_has_everything(&mut with_the_sample_saves());
}

#[test]
fn a_backup_of_version_1_restores_everything() {
    let mut player = Player::new();
    assert_eq!(player.import(sample("backup.json")), "Backup imported: 3 new rounds.");
    assert_has_everything(player.relaunch());
}

#[test]
fn shared_results_of_version_1_are_imported() {
    assert_eq!(Player::new().import(sample("results.json")), "Imported 2 rounds from Sample.");
}

#[test]
fn the_spreadsheet_keeps_its_columns() {
    assert_eq!(with_the_sample_saves().export(Export::Csv), sample("history.csv"));
}
