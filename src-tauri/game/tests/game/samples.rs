//! Real files of each format version, which every later release must open whole.

use std::fs;
use std::path::Path;

use marble_engine::Line;
use marble_game::profile::Theme;
use marble_game::saves::SaveFile;
use marble_game::screens::collection::Shelf;
use marble_game::screens::editor::EditorView;
use marble_game::screens::lessons::LessonsView;
use marble_game::screens::transfer::{ExportKind, TransferView};
use serde_json::Value;

use crate::disk::{BOTH, Disk};
use crate::player::*;

const SAVES: [(SaveFile, &str); 4] = [
    (SaveFile::State, "state.json"),
    (SaveFile::Progress, "progress.jsonl"),
    (SaveFile::History, "history.jsonl"),
    (SaveFile::Group, "group.jsonl"),
];

fn sample(version: u32, name: &str) -> String {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    fs::read_to_string(samples.join(version.to_string()).join(name)).unwrap()
}

fn saves_of(version: u32) -> Disk {
    let mut disk = Disk::default();
    // Version 1 had no progress file.
    for (file, name) in SAVES.into_iter().filter(|it| version > 1 || it.0 != SaveFile::Progress) {
        disk.put(file, &BOTH, sample(version, name));
    }
    disk
}

fn assert_has_everything(player: &mut Player) {
    assert_eq!((player.notice(), player.view().settings.theme), ("", Theme::Dark));
    assert_eq!((player.marbles(), player.seconds()), (30, 42));
    assert_eq!(player.send(Resume).send(Redo).marbles(), 29);
    assert_eq!(player.choose(TRIANGLE).send(UNDO).marbles(), 12);
    for (place, marbles) in [("collection/plus", 8), ("lesson/three", 3), ("free", 2)] {
        assert_eq!(player.choose(place).marbles(), marbles, "{place}");
    }
    for helped in ["french/easy", "daily/2026-12-24"] {
        assert_eq!(player.choose(helped).send(Restart).play_out().result().facts[2], "with help");
    }

    let seen = player.statistics(TRIANGLE);
    assert_eq!(column(&seen.history, |row| &row.title), ["Brilliant", "Excellent", "Perfect"]);
    assert_eq!(column(&seen.history, |row| row.is_helped), [true, false, false]);
    let ranking = seen.group.unwrap().ranking;
    assert_eq!(column(&ranking, |row| row.player.as_deref()), [Some("Zoé B"), None]);
    assert_eq!(seen.figures.best_millis, Some(20_000));

    let streak = player.calendar().streak;
    assert_eq!((streak.days, streak.longest), (1, 1));
    assert!(player.visit::<LessonsView>(LESSONS).lessons[0].is_solved);
    assert_eq!(player.shelf(Shelf::Figures).puzzles[0].tile.stars.unwrap().count, 3);
    assert_eq!(player.shelf(Shelf::Kept).puzzles[0].tile.picture.goal, ["b4"]);
    assert_eq!(player.visit::<EditorView>(EDITOR).picture.marbles, ["d2", "d3", "c4"]);
    assert_eq!(player.visit::<TransferView>(TRANSFER).own_name.unwrap(), "Sample");
}

#[test]
fn the_saves_of_version_1_open_whole() {
    assert_has_everything(&mut Player::launch(saves_of(1)));
}

#[test]
fn the_saves_of_version_1_are_migrated_whole_wherever_a_kill_falls() {
    for writes in 0..8 {
        let disk = Disk { writes_left: Some(writes), ..saves_of(1) };
        assert_has_everything(Player::launch(disk).close().relaunch().close().relaunch());
    }
}

#[test]
fn a_backup_of_version_1_restores_everything() {
    let mut player = Player::new();
    assert_eq!(player.import(sample(1, "backup.json")), "Backup imported: 3 new rounds.");
    assert_has_everything(player.relaunch());
}

/// With today's codes, and without the version and the keys that give a round's puzzle.
fn in_current_words(value: Value) -> Value {
    let is_kept = |key: &str| !["version", "board", "target", "start", "puzzle"].contains(&key);
    let recoded = |text: String| Line::read_code(&text).map_or(text, |line| line.code());
    match value {
        Value::String(text) => recoded(text).into(),
        Value::Array(items) => items.into_iter().map(in_current_words).collect(),
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(key, _)| is_kept(key));
            kept.map(|(key, value)| match (key.as_str(), in_current_words(value)) {
                // A set, whose order means nothing.
                ("helped", Value::Array(mut codes)) => {
                    codes.sort_by_key(Value::to_string);
                    (key, codes.into())
                }
                (_, value) => (recoded(key), value),
            })
            .collect()
        }
        other => other,
    }
}

/// The samples of version 2 are those of version 1, played on until every new key had a value.
fn assert_has_everything_of_version_2(player: &mut Player) {
    let state_of = |backup: &str| {
        let mut state = serde_json::from_str::<Value>(backup).unwrap()["data"]["state"].take();
        // It names what was changed on one device, and so does not travel.
        state["changedSettings"].take();
        in_current_words(state)
    };
    assert_eq!(state_of(&player.backup()), state_of(&sample(2, "backup.json")));
    assert_has_everything(player);
    assert_eq!(player.choose("hexagon/challenge").play().board.picture.captured, 1);
    assert_eq!(player.send(UNDO).play().board.picture.captured, 3);
    assert_eq!(player.send(UNDO).play().board.picture.captured, 2);
    assert_eq!(player.rounds("triangle/easy"), 2);
}

#[test]
fn the_saves_of_version_2_open_whole() {
    assert_has_everything_of_version_2(&mut Player::launch(saves_of(2)));
}

#[test]
fn the_best_result_of_a_kept_puzzle_is_found_under_its_first_code() {
    let best = r#""MS1-0070-0442-0000-01JD-NM90":{"marbles":1,"offTarget":false,"hinted":false,"moves":1}"#;
    let line = format!(r#"{{"version":2,"sequence":999,"data":{{"bests":{{{best}}}}}}}"#);
    let mut disk = saves_of(2);
    disk.put(SaveFile::Progress, &BOTH, format!("{}{line}\n", sample(2, "progress.jsonl")));
    let tile = Player::launch(disk).relaunch().shelf(Shelf::Kept).puzzles.remove(0).tile;
    assert_eq!(tile.progress, "Perfect, 1 move");
}

#[test]
fn a_backup_of_version_2_restores_everything() {
    let mut player = Player::new();
    assert_eq!(player.import(sample(2, "backup.json")), "Backup imported: 6 new rounds.");
    assert_has_everything_of_version_2(player.relaunch());
}

#[test]
fn shared_results_of_version_1_are_imported() {
    assert_eq!(Player::new().import(sample(1, "results.json")), "Imported 2 rounds from Sample.");
}

#[test]
fn the_spreadsheet_keeps_its_columns() {
    let csv = Player::launch(saves_of(1)).export(ExportKind::Csv, None);
    assert_eq!(csv, sample(1, "history.csv"));
}
