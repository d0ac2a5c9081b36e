//! Real files of each format version, which every later release must open whole.

use std::fs;
use std::path::Path;

use marble_game::profile::Theme;
use marble_game::saves::SaveFile;
use marble_game::screens::collection::Shelf;
use marble_game::screens::editor::EditorView;
use marble_game::screens::lessons::LessonsView;
use marble_game::screens::transfer::{ExportKind, TransferView};

use crate::disk::{BOTH, Disk};
use crate::player::*;

const SAVES: [(SaveFile, &str); 3] = [
    (SaveFile::State, "state.json"),
    (SaveFile::History, "history.jsonl"),
    (SaveFile::Group, "group.jsonl"),
];

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/1").join(name))
        .unwrap()
}

fn with_the_sample_saves() -> Disk {
    let mut disk = Disk::default();
    for (file, name) in SAVES {
        disk.put(file, &BOTH, sample(name));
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
    assert_eq!(player.shelf(Shelf::Kept).puzzles[0].tile.picture.target, Some("b4"));
    assert_eq!(player.visit::<EditorView>(EDITOR).picture.marbles, ["d2", "d3", "c4"]);
    assert_eq!(player.visit::<TransferView>(TRANSFER).own_name.unwrap(), "Sample");
}

#[test]
fn the_saves_of_version_1_open_whole() {
    assert_has_everything(&mut Player::launch(with_the_sample_saves()));
}

#[test]
fn the_saves_of_version_1_are_migrated_whole_wherever_a_kill_falls() {
    for writes in 0..8 {
        let disk = Disk { writes_left: Some(writes), ..with_the_sample_saves() };
        assert_has_everything(Player::launch(disk).close().relaunch().close().relaunch());
    }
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
    let csv = Player::launch(with_the_sample_saves()).export(ExportKind::Csv, None);
    assert_eq!(csv, sample("history.csv"));
}
